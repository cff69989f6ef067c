//! The Explore view: the start of one game, and the map of all games.

mod counts;
mod options;
mod patterns;
mod rows;
mod shown;
mod survey;

use std::ops::RangeInclusive;

pub use self::{
    counts::{Counted, RowCount},
    options::{ExploreOptions, Formulas, MapOptions, MapPicture},
    patterns::built_in_pattern,
    rows::{RowRequest, covered_rows, detailed_rows},
    survey::Survey,
};
pub use crate::formats::choices::{Alignment, Layer, Parity};
use crate::{
    formats::screen::StoredScreen,
    game::{Board, Rules, limits},
    session::{Reveal, Screen, State, UserPattern, View, shown::board_questions},
    views::logic::ViewLogic,
    work::{AnyQuestion, ask},
};

#[derive(Default)]
pub struct ExploreState {
    /// The large rows that are asked for and not done yet.
    pub requested: Option<RowRequest>,
    /// How the formulas fare, while their fields are open.
    survey: Option<Survey>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExploreAction {
    SetMap(MapOptions),
    SetAxisFormula(String),
    /// Selects this game, and keeps the line after this opening in view.
    SelectOpening(Rules, u8),

    /// The user has typed in the fields, which now hold this.
    TypePattern(UserPattern),
    /// Opens the fields with a known, a saved or an earlier pattern.
    ChoosePattern(UserPattern),
    /// Opens the fields for the user's own formulas.
    WritePattern,
    ClosePattern,
    /// Saves what the fields hold under this name.
    SavePattern(String),
    DeletePattern(String),

    /// Asks for the games that the conjecture may cover and that are not computed.
    RequestCovered,
    /// Asks for the rows with these values of max, in place of any asked for before.
    RequestRows(RangeInclusive<u8>),
    PauseRows(bool),
    CancelRows,
    ClearRows,
}

pub(crate) fn apply(state: &mut State, action: ExploreAction) {
    match action {
        ExploreAction::SetMap(options) => state.screen.explore.map = options,
        ExploreAction::SetAxisFormula(formula) => state.screen.explore.formulas.axis = formula,
        ExploreAction::SelectOpening(rules, pick) => {
            state.set_rules(rules);
            state.screen.choose_opening(Some(pick));
        }
        ExploreAction::TypePattern(pattern) => patterns::type_in(state, pattern),
        ExploreAction::ChoosePattern(pattern) => patterns::choose(state, pattern),
        ExploreAction::WritePattern => patterns::write_own(state),
        ExploreAction::ClosePattern => state.screen.explore.formulas.open = false,
        ExploreAction::SavePattern(name) => patterns::save(state, name),
        ExploreAction::DeletePattern(name) => {
            state.prefs.patterns.remove(&name);
        }
        ExploreAction::RequestCovered => rows::request_covered(state),
        ExploreAction::RequestRows(maxes) => rows::request_whole(state, &maxes),
        ExploreAction::PauseRows(is_paused) => {
            if let Some(request) = &mut state.explore.requested {
                request.is_paused = is_paused;
            }
        }
        ExploreAction::CancelRows => state.explore.requested = None,
        ExploreAction::ClearRows => rows::clear(state),
    }
}

pub(crate) struct ExploreLogic;

impl ViewLogic for ExploreLogic {
    fn questions(&self, state: &State) -> Vec<AnyQuestion> {
        let mut questions = Vec::from(board_questions(state));
        if state.rules().max() <= limits::SEARCH_MAX {
            questions.push(ask::Search { rules: state.rules() }.into());
        }
        questions
    }

    /// The map fills while the user is elsewhere, so that it is whole when they come back.
    fn background_questions(&self, state: &State) -> Vec<AnyQuestion> {
        rows::wanted(state).into_iter().map(AnyQuestion::from).collect()
    }

    fn board(&self, screen: &Screen) -> Board {
        Board::new(screen.rules())
    }

    fn follow(&self, state: &mut State) {
        if state.screen.view != View::Explore {
            state.screen.forget_opening(View::Explore);
        }
        survey::follow(state);
        rows::follow(state);
    }

    fn has_work_between_frames(&self, state: &State) -> bool {
        state.explore.survey.as_ref().is_some_and(|survey| !survey.is_done())
    }

    fn read_options(&self, stored: &StoredScreen, screen: &mut Screen) {
        screen.explore = ExploreOptions::read(stored);
    }

    fn write_options(&self, screen: &Screen, stored: &mut StoredScreen) {
        screen.explore.write(stored);
    }

    fn shows_stage(&self, _: &Screen, _: Reveal) -> bool {
        true
    }
}
