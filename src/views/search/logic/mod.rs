//! The Search view: a recorded search, replayed step by step.

mod options;
mod shown;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

pub use self::{options::SearchOptions, shown::Steps};
pub use crate::formats::choices::{Panel, Picture};
use crate::{
    analysis::trace::{Trace, curve},
    formats::screen::{StoredScreen, unless_default},
    game::{Board, Position, Rules, limits},
    session::{Reveal, Screen, State, View},
    solver::Method,
    views::logic::ViewLogic,
    work::{AnyQuestion, ask},
};

/// The speeds at which the search can run, in steps a second.
pub const SPEEDS: [u16; 9] = [1, 2, 5, 10, 30, 100, 1000, 10_000, 50_000];

#[derive(Default)]
pub struct SearchState {
    /// The search that is replayed.
    pub start: Position,
    pub method: Method,
    pub step: usize,
    /// Whether the steps advance by themselves.
    pub running: bool,
    /// When the last such step was due.
    clock: Option<Instant>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SearchAction {
    SetOptions(SearchOptions),
    /// Goes to this step, or to the last if there are fewer.
    GoTo(usize),
    ToggleRunning,
    /// Searches this game from its opening.
    SearchGame(Rules),
}

#[allow(clippy::needless_pass_by_value, reason = "every view takes its action whole")]
pub(crate) fn apply(state: &mut State, action: SearchAction) {
    let last_step = trace(state).map(|trace| trace.last_step());
    let search = &mut state.search;
    match action {
        SearchAction::SetOptions(options) => state.screen.search = options,
        SearchAction::GoTo(step) => {
            let Some(last_step) = last_step else { return };
            search.step = step.min(last_step);
            search.running = false;
        }
        SearchAction::ToggleRunning => {
            let Some(last_step) = last_step else { return };
            if search.step == last_step {
                search.step = 0;
            }
            search.running = !search.running;
            search.clock = None;
        }
        SearchAction::SearchGame(rules) => search_game(state, rules),
    }
}

fn search_game(state: &mut State, rules: Rules) {
    state.screen.search.from_play = false;
    state.set_rules(rules);
}

/// Opens the view on why the sum is no key in this game.
pub(crate) fn show_twins(state: &mut State, rules: Rules) {
    state.screen.view = View::Search;
    state.screen.search.picture = Picture::Twins;
    search_game(state, rules);
}

/// Where the search on a screen starts.
fn start_of(screen: &Screen) -> Position {
    let game = &screen.games.current;
    let moves = if !screen.search.from_play {
        0
    } else if game.board().is_over() {
        // A finished game has nothing to search, so its last turn is shown.
        game.cursor().saturating_sub(1)
    } else {
        game.cursor()
    };
    game.line().rewound(moves)
}

fn trace_question(state: &State) -> ask::Trace {
    ask::Trace { start: state.search.start.clone(), method: state.search.method }
}

fn trace(state: &State) -> Option<&Arc<Trace>> {
    state.work.answer(&trace_question(state))?.as_ref().ok()
}

pub(crate) struct SearchLogic;

impl ViewLogic for SearchLogic {
    fn questions(&self, state: &State) -> Vec<AnyQuestion> {
        let rules = state.rules();
        let mut questions = vec![trace_question(state).into()];
        if rules.max() > limits::SEARCH_MAX {
            return questions;
        }
        match state.screen.search.picture {
            Picture::Tree => {}
            Picture::Twins => questions.push(ask::Twins { rules }.into()),
            Picture::Counts => {
                let style = state.search.method.style;
                questions.push(ask::Calls { board: state.search.start.board(), style }.into());
                for other in curve(rules) {
                    questions.push(ask::Calls { board: Board::new(other), style }.into());
                }
            }
        }
        questions
    }

    /// Another search begins at its first step.
    fn follow(&self, state: &mut State) {
        let start = start_of(&state.screen);
        let method = state.screen.search.method();
        if start != state.search.start || method != state.search.method {
            state.search = SearchState { start, method, ..SearchState::default() };
        }
        if state.screen.view != View::Search {
            state.search.running = false;
        }
        // A lesson can name a step before the search is recorded.
        if let Some(trace) = trace(state) {
            state.search.step = state.search.step.min(trace.last_step());
        }
    }

    fn answers_hidden(&self, state: &mut State) {
        state.search.step = 0;
        state.search.running = false;
    }

    /// Takes the steps that are due.
    fn tick(&self, state: &mut State, now: Instant) -> Option<Duration> {
        if !state.search.running {
            return None;
        }
        let last_step = trace(state)?.last_step();
        let period = Duration::from_secs(1) / u32::from(state.prefs.steps_per_second.max(1));
        let search = &mut state.search;
        let clock = search.clock.get_or_insert(now);
        let due = now.saturating_duration_since(*clock).div_duration_f64(period) as u32;
        *clock += period * due;
        search.step = last_step.min(search.step + due as usize);
        search.running = search.step < last_step;
        Some((*clock + period).saturating_duration_since(now))
    }

    fn read_options(&self, stored: &StoredScreen, screen: &mut Screen) {
        screen.search = SearchOptions::read(stored);
    }

    fn write_options(&self, screen: &Screen, stored: &mut StoredScreen) {
        screen.search.write(stored);
    }

    // A place is a step.

    fn write_place(&self, state: &State, stop: &mut StoredScreen) {
        stop.game = Some(state.search.start.clone());
        stop.from = unless_default(state.search.step as u32);
    }

    fn has_places(&self, stop: &Screen) -> bool {
        stop.search.picture == Picture::Tree
    }

    /// A search has no known end until it is recorded.
    fn last_place(&self, state: &State, stop: &Screen) -> usize {
        let question = ask::Trace { start: start_of(stop), method: stop.search.method() };
        match state.work.answer(&question) {
            Some(Ok(trace)) => trace.last_step(),
            _ => usize::MAX,
        }
    }

    fn show_place(&self, state: &mut State, place: usize) {
        state.search.step = place;
        state.search.running = false;
    }

    fn shows_stage(&self, stop: &Screen, stage: Reveal) -> bool {
        match stop.search.picture {
            Picture::Tree => false,
            Picture::Counts => stage == Reveal::Moves,
            Picture::Twins => stage == Reveal::Verdict,
        }
    }
}
