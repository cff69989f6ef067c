//! The answers that Practice builds on. Each is there, or else tells which question to ask, so one
//! function both finds what to show and what is still needed for it.

use crate::{
    analysis::{
        Evaluation,
        practice::Course,
        strategy::{Guide, Lookahead},
    },
    game::{Board, Pool},
    session::{Guidance, State},
    work::{AnyQuestion, Question, ask},
};

pub type Pending<T> = Result<T, AnyQuestion>;

fn pending<Q: Question>(state: &State, question: Q) -> Pending<&Q::Answer> {
    state.work.answer(&question).ok_or_else(|| question.into())
}

pub fn winning_picks(state: &State, board: Board) -> Pending<Pool> {
    pending(state, ask::WinningPicks { board }).copied()
}

pub fn evaluation(state: &State, board: Board) -> Pending<&Evaluation> {
    pending(state, ask::Evaluation { board })
}

pub fn lookahead(state: &State, board: Board) -> Pending<&Lookahead> {
    pending(state, ask::Lookahead { board })
}

pub fn guide(state: &State, board: Board) -> Pending<Option<&Guide>> {
    match Guidance::of(state, board, None) {
        Guidance::Waiting(question) => Err(question),
        Guidance::Found(guide) => Ok(Some(guide)),
        Guidance::NotFound(_) => Ok(None),
    }
}

/// The guide that wins from the start of the game.
pub fn games_guide(state: &State) -> Pending<Option<&Guide>> {
    guide(state, Board::new(state.rules()))
}

pub fn course(state: &State) -> Pending<&Course> {
    let question =
        ask::Course { start: Board::new(state.rules()), guide: games_guide(state)?.cloned() };
    pending(state, question)
}

pub fn longest_defence<'a>(state: &'a State, board: Board, guide: &Guide) -> Pending<&'a [u8]> {
    Ok(pending(state, ask::LongestDefence { board, guide: guide.clone() })?)
}

/// This pick, and best play after it.
pub fn line_after(state: &State, board: Board, pick: u8) -> Pending<&[u8]> {
    Ok(pending(state, ask::Line { board, pick: Some(pick) })?)
}

pub fn safe_sums(state: &State) -> Pending<&[bool]> {
    Ok(pending(state, ask::SafeSums { rules: state.rules() })?)
}
