//! The state itself, and the questions that it wants answered.

use std::{
    ops::RangeInclusive,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

use super::{
    Computer, Desk, Games, Layer, Lesson, Notice, Outline, Picture, Record, Replay, Reveal,
    Settings, Stop, Survey, View, play::computer::Cue,
};
use crate::{
    analysis::{
        Cell, Detail,
        formula::Conjecture,
        trace::{Trace, curve},
    },
    formats,
    game::{Board, Position, Rules, limits},
    solver::{Budget, Method},
    text::Language,
    work::{
        AUTOMATIC_ROWS, Answer, Change, Folders, Halt, Lane, Need, Question, Rows, Scheduler,
        Spawner, Status, StorageError, Submission, Writer, answer,
    },
};

/// What the command line asks of the window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<Position>,
    pub view: Option<View>,
    pub lesson: Option<Lesson>,
    pub budget: Budget,
    /// For this run, in place of the setting.
    pub language: Option<Language>,
    pub system_language: Language,
    /// Cells that are solved already, so that many states can share one sweep.
    pub solved: Vec<Cell>,
}

/// What outlasts a restart, in the settings file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    #[serde(flatten)]
    pub games: Games,
    #[serde(flatten)]
    pub settings: Settings,
    #[serde(flatten)]
    pub desk: Desk,
    /// The lesson that the user is making.
    #[serde(default, skip_serializing_if = "Lesson::is_blank")]
    pub lesson: Lesson,
}

/// A lesson in progress.
pub struct Teaching {
    pub lesson: Lesson,
    pub stop: usize,
    pub stage: usize,
    /// The user's own games and settings. They are what is saved, and come back at the end.
    pub(super) own: (Games, Settings),
    /// The screen as the lesson last left it.
    pub(super) screen: Stop,
}

/// Views read the public fields, and change them only by returning actions.
pub struct State {
    pub games: Games,
    pub settings: Settings,
    pub notice: Option<Notice>,
    pub teaching: Option<Teaching>,
    /// The lesson that the user is making, and its earlier states.
    pub own_lesson: Lesson,
    pub lesson_history: Vec<Lesson>,
    pub computer: Computer,
    pub replay: Replay,
    pub outline: Outline,
    /// A board, and the pick whose line is shown there in place of the best one.
    pub(super) preview: Option<(Board, u8)>,
    pub desk: Desk,
    /// The language that the command line has asked for, until the user chooses one.
    pub flagged_language: Option<Language>,
    system_language: Language,
    pub submission: Option<Submission>,
    /// The file of a class whose report is open.
    pub paper: Option<usize>,
    /// The large rows that are asked for and not done yet, and whether their work is paused.
    pub requested: Option<(Rows, bool)>,
    /// Like `preview`, but it stays when the pointer leaves.
    pub(super) pinned: Option<(Board, u8)>,
    pub(super) survey: Option<Survey>,
    pub(super) work: Scheduler,
    saved: Saved,
    /// Why the settings file must be left alone.
    unread: Option<StorageError>,
    writer: Option<Writer<Saved>>,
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
        let (mut saved, mut backup, mut unread) = (Saved::default(), None, None);
        if let Some(Folders { config, cache }) = &folders {
            match formats::settings::load(config) {
                Ok(loaded) => (saved, backup) = loaded,
                Err(error) => unread = Some(StorageError::Unread(config.clone(), (&error).into())),
            }
            let exports = saved.settings.folder.as_deref().map(Path::new);
            exports.into_iter().chain([&**config, cache]).for_each(formats::remove_stale_drafts);
        }
        let cells = folders.iter().flat_map(Folders::saved_cells).chain(launch.solved);
        let mut state = Self {
            games: saved.games.clone(),
            settings: saved.settings.clone(),
            notice: backup.map(Notice::SettingsReset),
            teaching: None,
            own_lesson: saved.lesson.clone(),
            lesson_history: Vec::new(),
            computer: Computer::default(),
            replay: Replay::default(),
            outline: Outline::default(),
            preview: None,
            desk: saved.desk,
            flagged_language: launch.language,
            system_language: launch.system_language,
            submission: None,
            paper: None,
            requested: None,
            pinned: None,
            survey: None,
            work: Scheduler::new(spawner.clone(), cells),
            saved,
            unread,
            writer: folders.map(|folders| Writer::new(folders, &spawner)),
        };
        if let Some(position) = launch.game {
            state.settings.view =
                if position.played().is_empty() { View::Explore } else { View::Play };
            state.open(Record::new(position));
        }
        state.settings.view = launch.view.unwrap_or(state.settings.view);
        state.cue(Cue::Opened);
        launch.lesson.into_iter().for_each(|lesson| state.teach(lesson));
        state.reconcile();
        state
    }

    pub fn rules(&self) -> Rules {
        self.games.current.rules()
    }

    /// The board that the view is about: the start in Explore, and else the one in Play.
    pub fn board(&self) -> Board {
        if self.settings.view == View::Explore {
            Board::new(self.rules())
        } else {
            self.games.current.board()
        }
    }

    /// The pick whose line is in view, unless that is the best line.
    pub fn preview(&self) -> Option<u8> {
        self.pointed()
            .or(self.pinned.filter(|&(board, _)| board == self.board()).map(|(_, pick)| pick))
    }

    /// The pick whose tile is pointed at.
    pub fn pointed(&self) -> Option<u8> {
        self.preview.filter(|&(board, _)| board == self.board()).map(|(_, pick)| pick)
    }

    /// Whether a person may move now: on their own turn, or for a computer that is paused.
    pub fn accepts_picks(&self) -> bool {
        self.computer.is_paused() || self.settings.play.is_person(self.games.current.cursor())
    }

    /// These rows of the current map, in as much detail as its layer and its formulas need.
    pub fn rows(&self, maxes: RangeInclusive<u8>) -> Rows {
        let lengths = self.settings.map.layer == Layer::Length
            || self.survey.as_ref().and_then(Survey::active).is_some_and(Conjecture::needs_length);
        Rows::new(
            maxes,
            self.rules().variant(),
            if lengths { Detail::Length } else { Detail::Winner },
        )
    }

    pub fn status(&self, lane: Lane) -> Option<Status<'_>> {
        self.work.status(lane)
    }

    /// Whether the view's board waits for consent to its time and memory.
    pub fn awaits_consent(&self) -> bool {
        self.question(Lane::Table).and_then(Question::board) == Some(self.board())
            && matches!(self.status(Lane::Table), Some(Status::Halted(Halt::Costly(_))))
    }

    /// The question that a lane's status is about.
    pub fn question(&self, lane: Lane) -> Option<&Question> {
        self.work.question(lane)
    }

    pub fn time_for(&self, need: Need) -> Option<Duration> {
        self.work.time_for(need.units?)
    }

    /// Whether the current view is waiting for work, the map aside.
    pub fn is_solving(&self) -> bool {
        self.work.is_running(Lane::Table) || self.work.is_running(Lane::Search)
    }

    pub fn is_busy(&self) -> bool {
        self.is_solving() || self.work.is_running(Lane::Map) || self.is_surveying()
    }

    fn is_surveying(&self) -> bool {
        self.survey.as_ref().is_some_and(|survey| !survey.is_done())
    }

    pub fn spawner(&self) -> &Spawner {
        &self.work.spawner
    }

    /// Why something is not being saved, for as long as that lasts.
    pub fn storage_errors(&self) -> Vec<StorageError> {
        self.unread
            .iter()
            .cloned()
            .chain(self.writer.iter().flat_map(Writer::storage_errors))
            .collect()
    }

    /// Takes in the jobs' news and lets time pass. Returns how soon time alone will change
    /// something, if it will.
    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        if let Some(slow_cells) = self.work.poll() {
            if !slow_cells.is_empty() {
                self.save(Change::Cells(slow_cells));
            }
            self.reconcile();
        } else if self.is_surveying() {
            self.reconcile();
        }
        let board = (self.settings.view == View::Play).then(|| self.board());
        let wait = self.computer.wait(board, self.settings.play, now);
        if wait == Some(Duration::ZERO) {
            return self.move_computer().then(|| self.reconcile()).and(wait);
        }
        let trace = self.trace().filter(|_| self.replay.running).cloned();
        wait.or(
            trace.map(|trace| self.replay.tick(&trace, self.settings.search.steps_per_second, now))
        )
    }

    /// What the view needs, the most urgent first.
    fn questions(&self) -> Vec<Question> {
        let (rules, board, Replay { start, method, .. }) =
            (self.rules(), self.board(), &self.replay);
        let can_search = rules.max() <= limits::SEARCH_MAX;
        let solving =
            [Question::WinningPicks(board), Question::Evaluation(board), self.line_question()];
        let mut wanted = Vec::new();
        match self.settings.view {
            View::Explore => wanted
                .extend(solving.into_iter().chain(can_search.then_some(Question::Search(rules)))),
            View::Play => {
                // The lookahead's pass finds the winning picks too, and a lost computer needs it.
                wanted.extend(
                    (!self.settings.play.is_person(board.moves as usize))
                        .then_some(Question::Lookahead(board)),
                );
                wanted.extend(solving);
                // The later a board, the smaller its table.
                let boards: Vec<Board> = self.games.current.line().boards().collect();
                wanted.extend(boards.into_iter().rev().map(Question::Evaluation));
            }
            View::Strategy => wanted = self.outline.questions(&self.work),
            View::Search => {
                wanted.push(Question::Trace(start.clone(), *method));
                let boards = [start.board()].into_iter().chain(curve(rules).map(Board::new));
                let counts = boards
                    .filter(|_| can_search && self.settings.search.picture() == Picture::Counts);
                wanted.extend(
                    (self.settings.search.picture() == Picture::Twins && can_search)
                        .then_some(Question::Twins(rules)),
                );
                wanted.extend(counts.map(|board| Question::Calls(board, method.style)));
            }
            View::Check => wanted.extend(self.submission.clone().map(Question::Marks)),
        }
        // The classic rows are a question of their own, so that they are whole at once.
        let automatic =
            if rules.reuse() { vec![1..=limits::MAX] } else { vec![1..=20, 21..=AUTOMATIC_ROWS] };
        let automatic =
            automatic.into_iter().map(|maxes| Rows::new(maxes, rules.variant(), Detail::Length));
        let requested = self.requested.clone().filter(|(_, paused)| !paused).map(|(rows, _)| rows);
        wanted.extend(automatic.chain(requested).map(Question::Rows));
        wanted
    }

    /// The line in view. The best pick's is the best line, and is not found twice.
    pub(super) fn line_question(&self) -> Question {
        let is_other = |&pick: &u8| {
            answer!(self.work, Question::Evaluation(self.board()), Evaluation).is_some_and(|all| {
                all.value_of(pick).is_some_and(|value| Some(value) != all.best())
            })
        };
        Question::Line(self.board(), self.preview().filter(is_other))
    }

    pub(super) fn recording(&self) -> Option<&Answer> {
        self.work.answer(&Question::Trace(self.replay.start.clone(), self.replay.method))
    }

    pub(super) fn trace(&self) -> Option<&Arc<Trace>> {
        if let Answer::Trace(trace) = self.recording()? { Some(trace) } else { None }
    }

    /// Makes all that follows from the user's choices agree with them: the work and the disk too.
    pub(super) fn reconcile(&mut self) {
        self.flagged_language.or(self.desk.language).unwrap_or(self.system_language).adopt();
        if let Some(teaching) = &mut self.teaching {
            teaching.lesson.follow_language();
        }
        let (view, search) = (self.settings.view, self.settings.search);
        if self.settings.reveal < Reveal::Moves {
            self.games.current.forget_unseen();
        }
        self.replay.running &= view == View::Search;

        // A finished game has nothing to search, so its last turn is shown.
        let game = &self.games.current;
        let moves = game.cursor().saturating_sub(game.board().is_over().into());
        let start = game.line().rewound(if search.from_play { moves } else { 0 });
        self.outline.follow(game.board());
        self.replay.follow(start, Method::new(search.style, search.memo));
        self.replay.step =
            self.replay.step.min(self.trace().map_or(usize::MAX, |trace| trace.last_step()));

        let (cells, formulas) = (self.work.cells(), &self.settings.formulas);
        let subject = formulas
            .open
            .then(|| (formulas.filter.clone(), formulas.claim.clone(), self.rules().variant()));
        Survey::follow(&mut self.survey, subject, cells);
        if self.is_surveying() {
            self.spawner().wake();
        }
        // A request keeps its games, and follows the layer.
        let requested = self
            .requested
            .take()
            .map(|(rows, paused)| (Rows { detail: self.rows(1..=1).detail, ..rows }, paused));
        self.requested = requested.filter(|(rows, _)| cells.missing(rows).next().is_some());

        self.work.want(&self.questions());
        let (games, settings) = self
            .teaching
            .as_ref()
            .map_or((&self.games, &self.settings), |Teaching { own, .. }| (&own.0, &own.1));
        if self.unread.is_none()
            && (games, settings, &self.own_lesson, self.desk)
                != (&self.saved.games, &self.saved.settings, &self.saved.lesson, self.saved.desk)
        {
            self.saved = Saved {
                games: games.clone(),
                settings: settings.clone(),
                desk: self.desk,
                lesson: self.own_lesson.clone(),
            };
            self.save(Change::Settings(self.saved.clone()));
        }
    }

    pub(super) fn save(&self, change: Change<Saved>) {
        if let Some(writer) = &self.writer {
            writer.send(change);
        }
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        self.computer.follow(cue, &self.games.current, self.settings.play);
    }

    /// Makes the computer's move, if it is its turn and the board is evaluated.
    pub(super) fn move_computer(&mut self) -> bool {
        let board = self.games.current.board();
        let Some(evaluation) = answer!(self.work, Question::Evaluation(board), Evaluation) else {
            return false;
        };
        let ahead = answer!(self.work, Question::Lookahead(board), Lookahead).map(Arc::as_ref);
        let pick =
            self.computer.choose(board, evaluation, ahead, self.settings.play.seat(board.mover()));
        pick.is_some_and(|pick| self.games.current.play(&[pick]).is_ok())
    }

    pub(super) fn open(&mut self, game: Record) {
        if game.rules() != self.rules() && self.settings.reveal != Reveal::Everything {
            self.settings.reveal = Reveal::Nothing;
        }
        self.games.open(game);
        (self.preview, self.pinned) = (None, None);
        self.cue(Cue::Opened);
    }

    /// Opens Play with a line from the board, ready to step through.
    pub(super) fn present(&mut self, line: &[u8]) {
        self.games.current.suggest(line);
        self.settings.view = View::Play;
        self.cue(Cue::Presented);
    }
}
