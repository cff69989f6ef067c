//! What the user is doing. It changes only by an [`Action`] and by [`State::tick`], and knows
//! nothing of egui, so all of it can be tested without a window.
//!
//! Each view has a folder, with its options, its actions and its `ViewLogic`. [`State`] holds the
//! views and routes to them. No view knows another: a way from one into another is a [`Link`].
//!
//! After each change the state tells the scheduler which questions it wants answered. The answers
//! reach the window through [`Shown`] alone.

mod action;
mod games;
pub(crate) mod guidance;
mod link;
mod notice;
pub(crate) mod pacer;
mod prefs;
mod record;
mod screen;
pub(crate) mod shown;

use std::time::{Duration, Instant};

use strum::VariantArray;

pub use self::{
    action::Action,
    games::Games,
    guidance::Guidance,
    link::Link,
    notice::Notice,
    prefs::{Prefs, PrefsAction, UserPattern, WindowSize},
    record::Record,
    screen::Screen,
    shown::{Map, Moves, Shown, Verdict, Verdicts},
};
use self::{prefs::Languages, screen::PickOnBoard};
use crate::{
    app::store::{Saved, Store},
    game::{Board, Position, Rules},
    lessons,
    text::Language,
    views::{
        check::logic as check,
        explore::logic as explore,
        logic::{GameChange, logic},
        play::logic as play,
        practice::logic as practice,
        search::logic as search,
        strategy::logic as strategy,
    },
    work::{
        AnyQuestion, Change, Folders, Halt, Lane, Need, Scheduler, Spawner, Status, StorageError,
    },
};
pub use crate::{
    formats::choices::{Reveal, Theme, View},
    launch::Launch,
};

/// The window reads the public fields, and changes them only by actions.
pub struct State {
    pub prefs: Prefs,
    pub screen: Screen,
    pub notice: Option<Notice>,
    pub lessons: lessons::Lessons,

    pub explore: explore::ExploreState,
    pub play: play::PlayState,
    pub strategy: strategy::StrategyState,
    pub practice: practice::PracticeState,
    pub search: search::SearchState,
    pub check: check::CheckState,

    /// The tile under the pointer, or with the focus.
    pointed: Option<PickOnBoard>,
    languages: Languages,
    pub(crate) work: Scheduler,
    pub(crate) store: Store,
}

impl State {
    /// Without `folders`, nothing is read from disk or saved. `wake` is called, from any thread,
    /// when there is news for [`Self::tick`].
    pub fn new(
        launch: Launch,
        folders: Option<Folders>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let spawner = Spawner::new(launch.budget, wake);
        let mut cells = folders.as_ref().map(Folders::saved_cells).unwrap_or_default();
        cells.extend(launch.solved);
        let mut store = Store::open(folders, &spawner);
        let Saved { prefs, screen, lesson } = store.saved().clone();
        let mut state = Self {
            prefs,
            screen,
            notice: store.take_backup().map(Notice::SettingsReset),
            lessons: lessons::Lessons::new(lesson),
            explore: explore::ExploreState::default(),
            play: play::PlayState::default(),
            strategy: strategy::StrategyState::default(),
            practice: practice::PracticeState::default(),
            search: search::SearchState::default(),
            check: check::CheckState::default(),
            pointed: None,
            languages: Languages { flagged: launch.language, system: launch.system_language },
            work: Scheduler::new(spawner, cells),
            store,
        };
        if let Some(position) = launch.game {
            let has_moves = !position.played().is_empty();
            state.screen.view = if has_moves { View::Play } else { View::Explore };
            state.open(Record::new(position));
        }
        if let Some(view) = launch.view {
            state.screen.view = view;
        }
        state.announce(GameChange::Opened);
        if let Some(lesson) = launch.lesson {
            lessons::apply(&mut state, lessons::LessonAction::Teach(lesson));
        }
        state.reconcile();
        state
    }

    pub fn apply(&mut self, action: impl Into<Action>) {
        match action.into() {
            Action::SetRules(rules) => self.set_rules(rules),
            Action::SetView(view) => {
                self.screen.view = view;
                self.notice = None;
                self.lessons.leave_text();
            }
            Action::SetReveal(reveal) => self.set_reveal(reveal),
            Action::Point(pick) => self.pointed = pick.map(|pick| self.screen.on_board(pick)),
            Action::Notify(notice) => self.notice = notice,
            Action::Stop => self.work.stop(),
            Action::Retry => {
                for lane in [Lane::Table, Lane::Search, Lane::Map] {
                    self.work.retry(lane);
                }
            }
            Action::Allow(lane) => self.work.allow(lane),
            Action::Prefs(action) => prefs::apply(self, action),
            Action::Link(link) => link::follow(self, link),
            Action::Lessons(action) => lessons::apply(self, action),
            Action::Explore(action) => explore::apply(self, action),
            Action::Play(action) => play::apply(self, action),
            Action::Strategy(action) => strategy::apply(self, action),
            Action::Practice(action) => practice::apply(self, action),
            Action::Search(action) => search::apply(self, action),
            Action::Check(action) => check::apply(self, action),
        }
        self.reconcile();
    }

    /// Takes in the jobs' news and lets time pass. Returns how soon time alone will change
    /// something, if it will.
    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        if let Some(slow_cells) = self.work.poll() {
            if !slow_cells.is_empty() {
                self.store.send(Change::Cells(slow_cells));
            }
            self.reconcile();
        } else if self.has_work_between_frames() {
            self.reconcile();
        }
        logic(self.screen.view).tick(self, now)
    }

    pub fn rules(&self) -> Rules {
        self.screen.rules()
    }

    /// The game on screen.
    pub fn game(&self) -> &Record {
        &self.screen.games.current
    }

    /// The board that the current view is about.
    pub fn board(&self) -> Board {
        self.screen.board()
    }

    pub fn shown(&self) -> Shown<'_> {
        Shown::of(self)
    }

    /// The pick whose tile is pointed at.
    pub fn pointed(&self) -> Option<u8> {
        self.pointed?.pick_on(&self.screen)
    }

    /// The pick whose line is in view in place of the best one.
    pub fn preview(&self) -> Option<u8> {
        self.pointed().or(self.screen.opening())
    }

    /// The language that the user or the command line has chosen. `None` follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        self.languages.flagged.or(self.prefs.language)
    }

    pub fn status(&self, lane: Lane) -> Option<Status<'_>> {
        self.work.status(lane)
    }

    /// The question that a lane's status is about.
    pub fn question(&self, lane: Lane) -> Option<&AnyQuestion> {
        self.work.question(lane)
    }

    /// Whether the table engine's status is about the view's board, and not about an earlier one.
    pub fn is_asking_about_board(&self) -> bool {
        self.question(Lane::Table).and_then(AnyQuestion::board) == Some(self.board())
    }

    /// Whether the view's board waits for consent to its time and memory.
    pub fn awaits_consent(&self) -> bool {
        self.is_asking_about_board()
            && matches!(self.status(Lane::Table), Some(Status::Halted(Halt::Costly(_))))
    }

    pub fn time_for(&self, need: Need) -> Option<Duration> {
        self.work.time_for(need.units?)
    }

    /// Whether the current view is waiting for work, the map aside.
    pub fn is_solving(&self) -> bool {
        self.work.is_running(Lane::Table) || self.work.is_running(Lane::Search)
    }

    pub fn is_busy(&self) -> bool {
        self.is_solving() || self.work.is_running(Lane::Map) || self.has_work_between_frames()
    }

    pub fn spawner(&self) -> &Spawner {
        &self.work.spawner
    }

    /// Why something is not being saved, for as long as that lasts.
    pub fn storage_errors(&self) -> Vec<StorageError> {
        self.store.errors()
    }

    pub(crate) fn has_work_between_frames(&self) -> bool {
        View::VARIANTS.iter().any(|&view| logic(view).has_work_between_frames(self))
    }

    pub(crate) fn set_rules(&mut self, rules: Rules) {
        if rules != self.rules() {
            self.notice = None;
            self.open(self.screen.games.resumed(rules));
        }
    }

    pub(crate) fn set_reveal(&mut self, reveal: Reveal) {
        if reveal < self.screen.reveal {
            for &view in View::VARIANTS {
                logic(view).answers_hidden(self);
            }
        }
        self.screen.reveal = reveal;
    }

    /// Puts another game on screen, and the current one on the shelf.
    pub(crate) fn open(&mut self, game: Record) {
        // While answers are being hidden, a new game arrives unanswered.
        if game.rules() != self.rules() && self.screen.reveal != Reveal::Everything {
            self.screen.reveal = Reveal::Nothing;
        }
        self.screen.games.open(game);
        self.lessons.leave_text();
        self.pointed = None;
        self.announce(GameChange::Opened);
    }

    pub(crate) fn open_at_start(&mut self, rules: Rules) {
        self.open(Record::new(Position::new(rules)));
    }

    /// Puts this many moves of the game on the board, or all of them if it has fewer.
    pub(crate) fn go_to_move(&mut self, moves: usize) {
        self.screen.games.current.go_to(moves);
        self.announce(GameChange::Stepped);
    }

    pub(crate) fn announce(&mut self, change: GameChange) {
        for &view in View::VARIANTS {
            logic(view).game_changed(self, change);
        }
    }

    /// Makes all that follows from the user's choices agree with them: the work and the disk too.
    pub(crate) fn reconcile(&mut self) {
        self.chosen_language().unwrap_or(self.languages.system).adopt();
        self.lessons.follow_language();
        self.screen.drop_outdated();
        if self.pointed().is_none() {
            self.pointed = None;
        }
        for &view in View::VARIANTS {
            logic(view).follow(self);
        }
        if self.has_work_between_frames() {
            self.spawner().wake();
        }

        let mut questions = logic(self.screen.view).questions(self);
        for &view in View::VARIANTS {
            questions.extend(logic(view).background_questions(self));
        }
        self.work.want(&questions);

        let own_screen = self.lessons.screen_set_aside().unwrap_or(&self.screen);
        self.store.save(&self.prefs, own_screen, &self.lessons.own);
    }
}
