//! The Search view: a recorded search, replayed step by step.

mod options;

use std::{
    cell::RefCell,
    sync::Arc,
    time::{Duration, Instant},
};

pub use self::options::SearchOptions;
use super::Memory;
pub use crate::formats::choices::{Panel, Picture};
use crate::{
    analysis::trace::{Comparison, Trace, curve},
    formats::{
        screen::{StoredScreen, unless_default},
        settings::StoredSettings,
    },
    game::{Board, Position, Rules, limits},
    session::{Event, Game, Link, Moves, Reveal, Session},
    solver::Method,
    views::common::logic::{Logic, Outline, PlaceRange, Stored},
    work::{
        AnyQuestion,
        ask::{self, TooLarge},
    },
};

/// The speeds at which the search can run, in steps a second.
pub const SPEEDS: [u16; 9] = [1, 2, 5, 10, 30, 100, 1000, 10_000, 50_000];

#[derive(Default)]
pub struct Search {
    pub options: SearchOptions,
    /// Where the search that is replayed starts.
    pub start: Position,
    method: Method,
    pub step: usize,
    /// Whether the steps advance by themselves.
    pub running: bool,
    /// When the last such step was due.
    clock: Option<Instant>,
    /// It needs no stage, since the page shows it only as far as the user has stepped.
    recording: Option<Result<Arc<Trace>, TooLarge>>,
    /// Two boards with the same sum and opposite winners, or none if none were found. Who wins
    /// which has a stage.
    pub twins: Option<Vec<Board>>,
    /// The search of the stop that is being edited, and its last step once that is known.
    measured: Option<ask::LastStep>,
    measured_end: Option<usize>,
    pub(super) memory: RefCell<Memory>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SearchAction {
    SetOptions(SearchOptions),
    /// Goes to this step, or to the last if there are fewer.
    GoTo(usize),
    ToggleRunning,
    /// Lets the tree follow the current call, or leaves it where the user has put it.
    ToggleFollowing,
    /// Searches this game from its opening.
    SearchGame(Rules),
}

impl Search {
    pub(crate) fn apply(&mut self, session: &mut Session, action: SearchAction) {
        let last_step = self.trace().map(|trace| trace.last_step());
        match action {
            SearchAction::SetOptions(options) => self.options = options,
            SearchAction::GoTo(step) => {
                let Some(last_step) = last_step else { return };
                self.step = step.min(last_step);
                self.running = false;
            }
            SearchAction::ToggleRunning => {
                let Some(last_step) = last_step else { return };
                if self.step == last_step {
                    self.step = 0;
                }
                self.running = !self.running;
                self.clock = None;
            }
            SearchAction::ToggleFollowing => {
                let camera = &mut self.memory.get_mut().camera;
                camera.is_roaming = !camera.is_roaming;
            }
            SearchAction::SearchGame(rules) => self.search_game(session, rules),
        }
    }

    pub fn trace(&self) -> Option<&Arc<Trace>> {
        self.recording.as_ref()?.as_ref().ok()
    }

    pub fn too_large(&self) -> Option<&TooLarge> {
        self.recording.as_ref()?.as_ref().err()
    }

    /// The calls from a board, in the present style.
    pub fn calls(&self, moves: Moves<'_>, board: Board) -> Option<Comparison> {
        moves.answer(&ask::Calls { board, style: self.method.style }).copied()
    }

    fn search_game(&mut self, session: &mut Session, rules: Rules) {
        self.options.from_play = false;
        session.set_rules(rules);
    }

    fn trace_question(&self) -> ask::Trace {
        ask::Trace { start: self.start.clone(), method: self.method }
    }

    fn rewind(&mut self) {
        self.step = 0;
        self.running = false;
    }
}

/// Where the search of a game starts.
fn start_of(game: &Game, options: SearchOptions) -> Position {
    let moves = if !options.from_play {
        0
    } else if game.board().is_over() {
        // A finished game has nothing to search, so its last turn is shown.
        game.cursor().saturating_sub(1)
    } else {
        game.cursor()
    };
    game.line().rewound(moves)
}

fn search_of(stop: &StoredScreen) -> ask::Trace {
    let options = SearchOptions::read(stop);
    ask::Trace { start: start_of(&Game::new(stop.position()), options), method: options.method() }
}

impl Logic for Search {
    fn questions(&self, session: &mut Session) -> Vec<AnyQuestion> {
        let rules = session.rules();
        let mut questions = vec![self.trace_question().into()];
        if rules.max() > limits::SEARCH_MAX {
            return questions;
        }
        match self.options.picture {
            Picture::Tree => {}
            Picture::Twins => questions.push(ask::Twins { rules }.into()),
            Picture::Counts => {
                let style = self.method.style;
                questions.push(ask::Calls { board: self.start.board(), style }.into());
                for other in curve(rules) {
                    questions.push(ask::Calls { board: Board::new(other), style }.into());
                }
            }
        }
        questions
    }

    fn background_questions(&self, _: &Session) -> Vec<AnyQuestion> {
        self.measured.iter().cloned().map(AnyQuestion::from).collect()
    }

    /// Another search begins at its first step.
    fn follow(&mut self, session: &mut Session, is_on_screen: bool) {
        let start = start_of(session.game(), self.options);
        if start != self.start || self.options.method() != self.method {
            self.start = start;
            self.method = self.options.method();
            self.rewind();
        }
        if !is_on_screen {
            self.running = false;
        }
        let moves = session.all_moves();
        self.recording = moves.answer(&self.trace_question()).cloned();
        self.measured_end = self.measured.as_ref().and_then(|question| *moves.answer(question)?);
        let twins = moves.answer(&ask::Twins { rules: self.start.rules() });
        self.twins = twins.map(|twins| twins.iter().flatten().map(|&(board, _)| board).collect());
        // A lesson can name a step before the search is recorded.
        if let Some(trace) = self.trace() {
            self.step = self.step.min(trace.last_step());
        }
    }

    fn notice(&mut self, _: &Session, event: Event) {
        if event == Event::AnswersHidden {
            self.rewind();
        }
    }

    fn arrive(&mut self, session: &mut Session, link: Link) {
        if let Link::ShowTwins(rules) = link {
            self.options.picture = Picture::Twins;
            self.search_game(session, rules);
        }
    }

    /// Takes the steps that are due.
    fn tick(&mut self, session: &mut Session, now: Instant) -> Option<Duration> {
        if !self.running {
            return None;
        }
        let last_step = self.trace()?.last_step();
        let period = Duration::from_secs(1) / u32::from(session.prefs.steps_per_second.max(1));
        let clock = self.clock.get_or_insert(now);
        let due = now.saturating_duration_since(*clock).div_duration_f64(period) as u32;
        *clock += period * due;
        self.step = last_step.min(self.step + due as usize);
        self.running = self.step < last_step;
        Some((*clock + period).saturating_duration_since(now))
    }
}

/// A place is a step.
impl Stored for Search {
    fn read_options(&mut self, stored: &StoredScreen) {
        self.options = SearchOptions::read(stored);
    }

    fn write_options(&self, stored: &mut StoredScreen) {
        self.options.write(stored);
    }

    fn read_settings(&mut self, stored: &StoredSettings) {
        self.options.from_play = stored.search_from_play;
    }

    fn write_settings(&self, stored: &mut StoredSettings) {
        stored.search_from_play = self.options.from_play;
    }

    fn write_stop(&self, _: &Session, stop: &mut StoredScreen) {
        stop.game = Some(self.start.clone());
        stop.from = unless_default(self.step as u32);
    }

    fn show_stop(&mut self, _: &mut Session, _: &StoredScreen, place: usize) {
        self.step = place;
        self.running = false;
    }

    fn place(&self) -> usize {
        self.step
    }

    fn return_to(&mut self, place: usize) {
        self.step = place;
    }

    fn measure(&mut self, stop: &StoredScreen) {
        self.measured = Some(ask::LastStep(search_of(stop)));
        self.measured_end = None;
    }

    fn outline(&self, stop: &StoredScreen) -> Outline {
        let options = SearchOptions::read(stop);
        let revealing = |stage| Outline { stages: vec![stage], ..Outline::default() };
        match options.picture {
            Picture::Counts => revealing(Reveal::Moves),
            Picture::Twins => revealing(Reveal::Verdict),
            Picture::Tree => {
                let search = search_of(stop);
                // A search has no known end until it is recorded.
                let mut last = usize::MAX;
                if let Some(trace) = self.trace()
                    && self.trace_question() == search
                {
                    last = trace.last_step();
                } else if let Some(end) = self.measured_end
                    && self.measured == Some(ask::LastStep(search))
                {
                    last = end;
                }
                Outline {
                    places: Some(PlaceRange { usual: 0..=0, last, first_number: 1 }),
                    ..Outline::default()
                }
            }
        }
    }
}
