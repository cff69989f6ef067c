//! What the state asks of every view.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use super::{
    check::logic as check, explore::logic as explore, play::logic as play,
    practice::logic as practice, search::logic as search, strategy::logic as strategy,
};
use crate::{
    formats::screen::StoredScreen,
    game::Board,
    session::{Reveal, Screen, State, View},
    work::AnyQuestion,
};

pub fn logic(view: View) -> &'static dyn ViewLogic {
    match view {
        View::Explore => &explore::ExploreLogic,
        View::Play => &play::PlayLogic,
        View::Strategy => &strategy::StrategyLogic,
        View::Practice => &practice::PracticeLogic,
        View::Search => &search::SearchLogic,
        View::Check => &check::CheckLogic,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameChange {
    /// Another game is on screen, or the same one afresh.
    Opened,
    /// The user has gone to another position of the game.
    Stepped,
}

/// A view overrides what it needs. It changes only the shared parts of the state, and its own.
pub trait ViewLogic {
    /// What it needs while it is on screen, the most urgent first.
    fn questions(&self, state: &State) -> Vec<AnyQuestion>;

    /// What it needs whichever view is on screen.
    fn background_questions(&self, _: &State) -> Vec<AnyQuestion> {
        Vec::new()
    }

    /// The board that it is about.
    fn board(&self, screen: &Screen) -> Board {
        screen.games.current.board()
    }

    /// Brings its own state up to date after any change, whichever view is on screen.
    fn follow(&self, _: &mut State) {}

    /// Whether [`Self::follow`] has stopped early to keep a frame short, and wants to go on.
    fn has_work_between_frames(&self, _: &State) -> bool {
        false
    }

    fn game_changed(&self, _: &mut State, _: GameChange) {}

    /// Less is revealed than before, so it takes back what the user has uncovered step by step.
    fn answers_hidden(&self, _: &mut State) {}

    /// Lets time pass while it is on screen. Returns how soon time alone will change something.
    fn tick(&self, _: &mut State, _now: Instant) -> Option<Duration> {
        None
    }

    /// Takes its options from a file's keys, for a lesson's stop and for the settings alike.
    fn read_options(&self, _: &StoredScreen, _: &mut Screen) {}

    /// Sets the keys of those of its options that do not have their default.
    fn write_options(&self, _: &Screen, _: &mut StoredScreen) {}

    // A lesson's stop goes through a view's places first, and then through the answers. A place is
    // whatever the view steps through, such as the moves of a game.

    /// Sets the game and the places of a stop that is made from the present screen.
    fn write_place(&self, state: &State, stop: &mut StoredScreen) {
        stop.game = Some(state.game().line().rewound(0));
    }

    fn has_places(&self, _stop: &Screen) -> bool {
        false
    }

    /// The places that a stop goes through if it names none.
    fn usual_places(&self, _stop: &Screen) -> RangeInclusive<usize> {
        0..=0
    }

    fn last_place(&self, _: &State, _stop: &Screen) -> usize {
        0
    }

    /// Goes to a place of the stop that has just been put on screen.
    fn show_place(&self, _: &mut State, _place: usize) {}

    /// Whether revealing this stage changes the page. A lesson skips the stages that do not.
    fn shows_stage(&self, _stop: &Screen, _: Reveal) -> bool {
        false
    }
}
