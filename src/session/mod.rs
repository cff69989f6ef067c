//! What all views share: the document, how much is revealed, the preferences, the notice, and the
//! answers. It knows no view, and nothing of egui.
//!
//! A view's page gets `&Session`, which gives answers only through [`Revealed`]. Its update gets
//! `&mut Session`, which gives the hidden ones too.

mod adviser;
mod history;
mod moving;
mod notice;
mod revealed;
mod slips;
mod undo;

use std::{mem, sync::Arc, time::Duration};

use self::undo::Histories;
pub use self::{
    history::Direction,
    notice::Notice,
    revealed::{AboutMoves, Map, Moves, Revealed, Verdict, Verdicts},
    slips::Slip,
    undo::By,
};
use crate::{
    analysis::Cell,
    document::{Document, Game, Reveal},
    formats::settings::Prefs,
    game::{Board, Rules},
    launch::Launch,
    text::Language,
    work::{
        AnyQuestion, Cells, Change, Estimator, Halt, Lane, MapNews, Need, Reader, Rows, Scheduler,
        Spawner, Status, is_slow,
    },
};

pub struct Session {
    pub prefs: Prefs,
    pub reveal: Reveal,
    pub notice: Option<Notice>,
    /// `None` unless a lesson is in progress.
    pub lesson: Option<InLesson>,
    /// Whether the projector has the controls in sight. See [`Self::is_quiet`].
    pub shows_menu: bool,
    /// Whether it only draws a handout. Then nothing is worked out ahead, in case it is wanted.
    pub is_on_paper: bool,
    /// Those of the map that are not done yet. They can take hours, so they outlast any screen.
    pub requested_rows: Option<Rows>,

    /// Whether going back to a game's settings brings the unfinished game back.
    pub(crate) resumes_games: bool,

    /// A position that Practice has laid over the user's own game. It is neither saved nor undone.
    dealt: Option<Game>,
    /// Only [`Self::change`] changes it.
    document: Document,
    /// It goes up with every change of the document, or of the dealt game.
    revision: u64,
    histories: Histories,

    /// What the command line has asked for, until the user chooses another.
    flagged_language: Option<Language>,
    system_language: Language,

    work: Scheduler,
    cells: Cells,
    /// The games that a formula has chosen on the map, by max and then total.
    family: Arc<[Rules]>,
    estimator: Estimator,
    /// What the views have not been told yet.
    events: Vec<Event>,
    /// What has been computed, and not yet handed to the disk.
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
    /// The window has opened on the game that it was closed with.
    Restored,
    /// Another game is on screen, or the same one afresh.
    GameOpened,
    /// The user has gone to another position of the game.
    Stepped,
    /// Less is revealed than before.
    AnswersHidden,
    /// The user has asked for the next stage of the answer.
    StageRevealed,
}

impl Session {
    pub(crate) fn new(launch: &Launch, document: Document, spawner: Spawner) -> Self {
        let mut cells = Cells::default();
        for &cell in &launch.solved {
            cells.insert(cell);
        }
        for &game in &launch.rated {
            cells.insert_difficulty(game);
        }
        Self {
            prefs: Prefs::default(),
            reveal: Reveal::default(),
            notice: None,
            lesson: None,
            shows_menu: false,
            is_on_paper: false,
            requested_rows: None,
            resumes_games: true,
            dealt: None,
            document,
            revision: 0,
            histories: Histories::default(),
            flagged_language: launch.language,
            system_language: launch.system_language,
            work: Scheduler::new(spawner),
            cells,
            family: Arc::default(),
            estimator: Estimator::default(),
            events: vec![Event::Restored],
            unsaved: Vec::new(),
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn rules(&self) -> Rules {
        self.game().rules()
    }

    /// The game on screen.
    pub fn game(&self) -> &Game {
        self.dealt.as_ref().unwrap_or(&self.document.games.current)
    }

    /// Where the game stands.
    pub fn board(&self) -> Board {
        self.game().board()
    }

    /// The board before any move.
    pub fn start(&self) -> Board {
        Board::new(self.rules())
    }

    // What is shown, and how

    /// The language that the user or the command line has chosen. `None` follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        self.flagged_language.or(self.prefs.language)
    }

    pub fn set_language(&mut self, language: Option<Language>) {
        self.prefs.language = language;
        self.flagged_language = None;
    }

    pub(crate) fn adopt_language(&self) {
        self.chosen_language().unwrap_or(self.system_language).adopt();
    }

    /// Whether a class is looking on, who are to see the game and the question, and no controls.
    pub fn is_quiet(&self) -> bool {
        self.prefs.projector && !self.shows_menu
    }

    pub fn set_projector(&mut self, is_on: bool) {
        self.prefs.projector = is_on;
        self.shows_menu = false;
        // The class must not read the teacher's notes.
        if let Some(lesson) = &mut self.lesson {
            lesson.shows_notes = false;
        }
    }

    pub fn set_reveal(&mut self, reveal: Reveal) {
        if reveal < self.reveal {
            self.announce(Event::AnswersHidden);
        }
        self.reveal = reveal;
    }

    /// For a lesson's stop. Whatever the views have uncovered before it is covered again, even if no less
    /// is revealed than was.
    pub(crate) fn reveal_afresh(&mut self, reveal: Reveal) {
        if reveal != Reveal::Everything {
            self.announce(Event::AnswersHidden);
        }
        self.reveal = reveal;
    }

    /// Whether a lesson's text takes the place of the views.
    pub fn shows_text(&self) -> bool {
        self.lesson.is_some_and(|lesson| lesson.shows_text)
    }

    pub(crate) fn leave_text(&mut self) {
        if let Some(lesson) = &mut self.lesson {
            lesson.shows_text = false;
        }
    }

    pub(crate) fn set_family(&mut self, games: Arc<[Rules]>) {
        self.family = games;
    }

    pub(crate) fn announce(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        mem::take(&mut self.events)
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
        self.question(Lane::Table).and_then(|question| question.board) == Some(board)
    }

    /// Whether this board waits for consent to its time and memory.
    pub fn awaits_consent(&self, board: Board) -> bool {
        self.is_asking_about(board)
            && matches!(self.status(Lane::Table), Some(Status::Halted(Halt::Costly(_))))
    }

    pub fn time_for(&self, need: Need) -> Option<Duration> {
        self.estimator.time_for(need.units?)
    }

    /// Whether the current view is waiting for work, the map aside.
    pub fn is_solving(&self) -> bool {
        self.work.is_running(Lane::Table) || self.work.is_running(Lane::Search)
    }

    pub fn is_sweeping(&self) -> bool {
        self.work.is_running(Lane::Map)
    }

    pub fn spawner(&self) -> &Spawner {
        &self.work.spawner
    }

    // Steering the work

    /// Stops the work that the current view is waiting for.
    pub fn stop(&mut self) {
        self.work.stop();
    }

    /// Starts again what was stopped or has failed.
    pub fn retry(&mut self, lane: Lane) {
        self.work.retry(lane);
    }

    /// Consents to the time and memory that this lane's work waits for.
    pub fn allow(&mut self, lane: Lane) {
        self.work.allow(lane);
    }

    /// Forgets the rows of the map that are computed on request, and the difficulties, on the disk too.
    pub fn forget_slow_rows(&mut self) {
        self.requested_rows = None;
        self.work.clear(Lane::Map);
        self.cells.forget_slow();
        self.unsaved.push(Change::ClearCells);
    }

    // For whoever holds the session

    /// Takes in the jobs' news.
    pub(crate) fn poll(&mut self) {
        for news in self.work.poll() {
            match news {
                MapNews::Cells(cells) => self.add_cells(cells),
                MapNews::Difficulty(game) => {
                    self.cells.insert_difficulty(game);
                    if !game.rules.reuse() {
                        self.unsaved.push(Change::Difficulty(game));
                    }
                }
                MapNews::Pace(seconds) => self.estimator.seconds_per_unit = Some(seconds),
            }
        }
    }

    fn add_cells(&mut self, mut cells: Vec<Cell>) {
        for &cell in &cells {
            self.cells.insert(cell);
        }
        cells.retain(|cell| is_slow(cell.rules));
        if !cells.is_empty() {
            self.unsaved.push(Change::Cells(cells));
        }
    }

    pub(crate) fn begin_reading(&mut self, reader: Reader) {
        self.work.begin_reading(reader);
    }

    /// Starts the work for what has been read and was missing, and stops all other work.
    pub(crate) fn end_reading(&mut self) {
        self.work.end_reading();
        self.work.work_on_wanted(&self.cells, self.rules());
    }

    pub(crate) fn take_unsaved(&mut self) -> Vec<Change> {
        mem::take(&mut self.unsaved)
    }
}
