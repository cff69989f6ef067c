use egui::Key;

use super::logic::{StrategyAction, Sums, sum_count};
use crate::{
    session::{Action, State, View},
    views::common::command::{
        Command, Request, act, act_if, bare,
        common::{self, REVEAL_LESS, REVEAL_MORE, leave_to_view},
        ctrl,
    },
};

pub const TAB: Command =
    Command::new("strategy", &[ctrl(Key::Num3)], |_| act(Action::SetView(View::Strategy)));

pub const ALL: &[Command] = &[BACK, FORWARD, FIRST, LAST, REDO, UNDO, ANSWERS];

// A clicker goes through the sums, and on into the stages of the answer.

const BACK: Command = Command {
    repeats: |state| has_nothing_to_reveal(state) && state.strategy.coloured > 0,
    ..common::back(back)
};

pub const FORWARD: Command = Command { repeats: has_nothing_to_reveal, ..common::forward(forward) };

pub const FIRST: Command = common::first(|state| {
    let has_marks = state.strategy.coloured > 0 || Sums::of(state)?.has_guesses();
    act_if(has_marks, StrategyAction::Colour(0))
});

pub const LAST: Command = common::last(|state| {
    let all = sum_count(state.board());
    act_if(state.strategy.coloured < all, StrategyAction::Colour(all))
});

pub const UNDO: Command =
    common::undo(|state| act_if(state.game().cursor() > 0, StrategyAction::Undo));

const REDO: Command = common::redo(|state| {
    act_if(state.game().cursor() < state.game().moves(), StrategyAction::Redo)
});

/// Gives the first row the focus.
pub const ANSWERS: Command = Command::new("answers", &[bare(Key::ArrowDown)], leave_to_view);

fn back(state: &State) -> Option<Request> {
    let coloured = state.strategy.coloured;
    if coloured > 0 {
        act(StrategyAction::Colour(coloured - 1))
    } else if state.shown().everything {
        None
    } else {
        (REVEAL_LESS.request)(state)
    }
}

fn forward(state: &State) -> Option<Request> {
    let coloured = state.strategy.coloured;
    if coloured < sum_count(state.board()) {
        act(StrategyAction::Colour(coloured + 1))
    } else if state.shown().moves.is_some() {
        None
    } else {
        (REVEAL_MORE.request)(state)
    }
}

/// While a class is guessing, a held key must not run through the answers.
fn has_nothing_to_reveal(state: &State) -> bool {
    state.shown().moves.is_some()
}
