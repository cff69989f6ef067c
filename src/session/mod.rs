//! What all views share: the game and its lines, how much is revealed, the preferences, the notice,
//! and the answers. It knows no view, and nothing of egui.
//!
//! A view's page gets `&Session`, which gives answers only through [`Revealed`]. Its logic gets
//! `&mut Session`, which gives the hidden ones too.

mod action;
#[path = "../document/game.rs"]
mod game;
#[path = "../document/games.rs"]
mod games;
mod guidance;
mod link;
mod moving;
mod notice;
mod prefs;
mod revealed;
mod slips;

use std::{mem, time::Duration};

use self::prefs::Languages;
pub use self::{
    action::Action,
    game::Game,
    games::Games,
    guidance::Guidance,
    link::Link,
    moving::GameAction,
    notice::{Loss, Notice, WorkPart},
    prefs::{CompletedLevel, Prefs, PrefsAction, UserPattern, WindowSize},
    revealed::{AboutMoves, Map, Moves, Revealed, Verdict, Verdicts},
    slips::Slip,
};
pub use crate::formats::choices::{Reveal, Theme, ViewId};
use crate::{
    game::{Board, Position, Rules},
    launch::Launch,
    text::Language,
    work::{AnyQuestion, Change, Halt, Lane, Need, Scheduler, Spawner, Status, ask},
};

pub struct Session {
    pub prefs: Prefs,
    pub games: Games,
    pub reveal: Reveal,
    pub notice: Option<Notice>,
    /// `None` unless a lesson is in progress.
    pub lesson: Option<InLesson>,
    /// Whether it only draws a handout. Then nothing is worked out ahead, in case it is wanted.
    pub is_on_paper: bool,

    languages: Languages,
    work: Scheduler,
    /// What the views have not been told yet.
    events: Vec<Event>,
    /// What has not been handed to the disk yet.
    unsaved: Vec<Change>,
}

#[derive(Clone, Copy)]
pub struct InLesson {
    /// Counted from 0.
    pub stop: usize,
    /// Whether a stop that is text alone lies over the views. Opening a view or a game takes it away.
    pub shows_text: bool,
    pub shows_notes: bool,
}

/// What every view is told of, whichever has caused it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// Another game is on screen, or the same one afresh.
    GameOpened,
    /// The user has gone to another position of the game.
    Stepped,
    /// Less is revealed than before.
    AnswersHidden,
}

impl Session {
    pub(crate) fn new(launch: &Launch, spawner: Spawner) -> Self {
        Self {
            prefs: Prefs::default(),
            games: Games::default(),
            reveal: Reveal::default(),
            notice: None,
            lesson: None,
            is_on_paper: false,
            languages: Languages { flagged: launch.language, system: launch.system_language },
            work: Scheduler::new(spawner, &launch.solved, &launch.rated),
            events: Vec::new(),
            unsaved: Vec::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.game().rules()
    }

    /// The game on screen.
    pub fn game(&self) -> &Game {
        &self.games.current
    }

    /// Where the game stands.
    pub fn board(&self) -> Board {
        self.game().board()
    }

    /// The board before any move.
    pub fn start(&self) -> Board {
        Board::new(self.rules())
    }

    /// The language that the user or the command line has chosen. `None` follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        self.languages.flagged.or(self.prefs.language)
    }

    /// Whether a lesson's text takes the place of the views.
    pub fn shows_text(&self) -> bool {
        self.lesson.is_some_and(|lesson| lesson.shows_text)
    }

    // How the work is going

    pub fn status(&self, lane: Lane) -> Option<Status<'_>> {
        self.work.status(lane)
    }

    /// The question that a lane's status is about.
    pub fn question(&self, lane: Lane) -> Option<&AnyQuestion> {
        self.work.question(lane)
    }

    /// Whether the table engine's status is about this board, and not about an earlier one.
    pub fn is_asking_about(&self, board: Board) -> bool {
        self.question(Lane::Table).and_then(AnyQuestion::board) == Some(board)
    }

    /// Whether this board waits for consent to its time and memory.
    pub fn awaits_consent(&self, board: Board) -> bool {
        self.is_asking_about(board)
            && matches!(self.status(Lane::Table), Some(Status::Halted(Halt::Costly(_))))
    }

    pub fn time_for(&self, need: Need) -> Option<Duration> {
        self.work.time_for(need.units?)
    }

    /// Whether the current view is waiting for work, the map aside.
    pub fn is_solving(&self) -> bool {
        self.work.is_running(Lane::Table) || self.work.is_running(Lane::Search)
    }

    pub fn has_finished(&self, difficulty: &ask::Difficulty) -> bool {
        self.work.answer(difficulty).is_some()
    }

    pub fn is_sweeping(&self) -> bool {
        self.work.is_running(Lane::Map)
    }

    pub fn spawner(&self) -> &Spawner {
        &self.work.spawner
    }

    // Changes that a view's logic can make

    pub(crate) fn set_rules(&mut self, rules: Rules) {
        if rules != self.rules() {
            self.notice = None;
            self.open(self.games.resumed(rules));
        }
    }

    /// Puts another game on screen, and the current one on the shelf.
    pub(crate) fn open(&mut self, game: Game) {
        // While answers are being hidden, a new game arrives unanswered.
        if game.rules() != self.rules() && self.reveal != Reveal::Everything {
            self.reveal = Reveal::Nothing;
        }
        self.games.open(game);
        self.leave_text();
        self.announce(Event::GameOpened);
    }

    /// Puts the games back as they were before some change.
    pub(crate) fn put_back(&mut self, games: Games) {
        if games == self.games {
            return;
        }
        let is_other_game = games.current.rules() != self.rules();
        if is_other_game && self.reveal != Reveal::Everything {
            self.reveal = Reveal::Nothing;
        }
        self.games = games;
        self.announce(if is_other_game { Event::GameOpened } else { Event::Stepped });
    }

    pub(crate) fn open_at_start(&mut self, rules: Rules) {
        self.open(Game::new(Position::new(rules)));
    }

    /// Puts this many moves of the game on the board, or all of them if it has fewer.
    pub(crate) fn go_to_move(&mut self, moves: usize) {
        self.games.current.go_to(moves);
        self.announce(Event::Stepped);
    }

    pub(crate) fn announce(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(crate) fn leave_text(&mut self) {
        if let Some(lesson) = &mut self.lesson {
            lesson.shows_text = false;
        }
    }

    pub(crate) fn retry(&mut self, lane: Lane) {
        self.work.retry(lane);
    }

    /// Forgets the rows of the map that are computed on request, on the disk too.
    pub(crate) fn forget_slow_rows(&mut self) {
        self.work.forget_slow_rows();
        self.unsaved.push(Change::ClearCells);
    }

    // For whoever holds the session

    /// Takes in the jobs' news, and returns whether there was any.
    pub(crate) fn poll(&mut self) -> bool {
        let Some(changes) = self.work.poll() else { return false };
        self.unsaved.extend(changes);
        true
    }

    /// Adopts the language, and drops the moves that would give a hidden answer away.
    pub(crate) fn follow_choices(&mut self) {
        self.chosen_language().unwrap_or(self.languages.system).adopt();
        if self.reveal < Reveal::Moves {
            self.games.current.forget_suggestions();
        }
    }

    pub(crate) fn want(&mut self, questions: &[AnyQuestion]) {
        self.work.want(questions);
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        mem::take(&mut self.events)
    }

    pub(crate) fn take_unsaved(&mut self) -> Vec<Change> {
        mem::take(&mut self.unsaved)
    }
}
