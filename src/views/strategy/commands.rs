use egui::Key;

use super::logic::{Strategy, StrategyAction, Sums, sum_count};
use crate::{
    session::Session,
    views::common::command::{Command, Request, act, act_if, bare},
};

pub const ALL: &[Command<Strategy>] = &[BACK, FORWARD, FIRST, LAST, REDO, UNDO, ANSWERS];

// A clicker goes through the sums, and on into the stages of the answer.

const BACK: Command<Strategy> = Command {
    repeats: |view, session| has_nothing_to_reveal(view, session) && view.coloured > 0,
    ..Command::back(back)
};

pub const FORWARD: Command<Strategy> =
    Command { repeats: has_nothing_to_reveal, ..Command::forward(forward) };

pub const FIRST: Command<Strategy> = Command::first(|view, _| {
    let has_marks = view.coloured > 0 || Sums::of(view)?.has_guesses();
    act_if(has_marks, StrategyAction::Colour(0))
});

pub const LAST: Command<Strategy> = Command::last(|view, session| {
    let all = sum_count(session.board());
    act_if(view.coloured < all, StrategyAction::Colour(all))
});

pub const UNDO: Command<Strategy> =
    Command::undo(|_, session| act_if(session.game().cursor() > 0, StrategyAction::Undo));

const REDO: Command<Strategy> = Command::redo(|_, session| {
    act_if(session.game().cursor() < session.game().moves(), StrategyAction::Redo)
});

/// Gives the first row the focus.
pub const ANSWERS: Command<Strategy> =
    Command::new("answers", &[bare(Key::ArrowDown)], |_, _| act(StrategyAction::FocusRows));

fn back(view: &Strategy, session: &Session) -> Option<Request<StrategyAction>> {
    let coloured = view.coloured;
    if coloured > 0 {
        act(StrategyAction::Colour(coloured - 1))
    } else if session.shown().everything {
        None
    } else {
        (Command::REVEAL_LESS.request)(view, session)
    }
}

fn forward(view: &Strategy, session: &Session) -> Option<Request<StrategyAction>> {
    let coloured = view.coloured;
    if coloured < sum_count(session.board()) {
        act(StrategyAction::Colour(coloured + 1))
    } else if session.shown().moves.is_some() {
        None
    } else {
        (Command::REVEAL_MORE.request)(view, session)
    }
}

/// While a class is guessing, a held key must not run through the answers.
fn has_nothing_to_reveal(_: &Strategy, session: &Session) -> bool {
    session.shown().moves.is_some()
}
