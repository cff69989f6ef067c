use egui::Key;

use super::logic::{Strategy, StrategyAction, sum_count};
use crate::{
    session::Session,
    views::common::command::{Command, Request, act, bare},
};

pub const ALL: &[Command<Strategy>] = &[BACK, FORWARD];

// A clicker goes through the sums, and on into the stages of the answer.

const BACK: Command<Strategy> = Command {
    repeats: |view, session| has_nothing_to_reveal(view, session) && view.coloured > 0,
    ..Command::new("last-sum", &[bare(Key::PageUp)], back)
};

pub const FORWARD: Command<Strategy> = Command {
    repeats: has_nothing_to_reveal,
    ..Command::new("next-sum", &[bare(Key::PageDown)], forward)
};

fn back(view: &Strategy, session: &Session) -> Option<Request<StrategyAction>> {
    let coloured = view.coloured;
    if coloured > 0 {
        act(StrategyAction::Colour(coloured - 1))
    } else if session.revealed().everything {
        None
    } else {
        (Command::REVEAL_LESS.request)(view, session)
    }
}

fn forward(view: &Strategy, session: &Session) -> Option<Request<StrategyAction>> {
    let coloured = view.coloured;
    if coloured < sum_count(session.board()) {
        act(StrategyAction::Colour(coloured + 1))
    } else if session.revealed().moves.is_some() {
        None
    } else {
        (Command::REVEAL_MORE.request)(view, session)
    }
}

/// While a class is guessing, a held key must not run through the answers.
fn has_nothing_to_reveal(_: &Strategy, session: &Session) -> bool {
    session.revealed().moves.is_some()
}
