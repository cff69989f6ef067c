//! The answers that Practice builds on. Each is there, or else tells which question to ask, so one
//! function both finds what to show and what is still needed for it.

use crate::{
    analysis::{
        Evaluation,
        practice::Course,
        strategy::{Guide, Lookahead},
    },
    game::{Board, Pool},
    state::{Guidance, State},
    work::{Question, answer},
};

pub type Pending<T> = Result<T, Box<Question>>;

macro_rules! pending {
    ($state:expr, $question:expr, $kind:ident) => {{
        let question = $question;
        answer!($state.work, question, $kind).ok_or_else(|| Box::new(question))
    }};
}

pub fn winning_picks(state: &State, board: Board) -> Pending<Pool> {
    pending!(state, Question::WinningPicks(board), WinningPicks).copied()
}

pub fn evaluation(state: &State, board: Board) -> Pending<&Evaluation> {
    pending!(state, Question::Evaluation(board), Evaluation)
}

pub fn lookahead(state: &State, board: Board) -> Pending<&Lookahead> {
    Ok(pending!(state, Question::Lookahead(board), Lookahead)?)
}

pub fn guide(state: &State, board: Board) -> Pending<Option<&Guide>> {
    match Guidance::of(state, board, None) {
        Guidance::Waiting(question) => Err(Box::new(question)),
        Guidance::Found(guide) => Ok(Some(guide)),
        Guidance::NotFound(_) => Ok(None),
    }
}

/// The guide that wins from the start of the game.
pub fn games_guide(state: &State) -> Pending<Option<&Guide>> {
    guide(state, Board::new(state.rules()))
}

pub fn course(state: &State) -> Pending<&Course> {
    let question = Question::Course(Board::new(state.rules()), games_guide(state)?.cloned());
    Ok(pending!(state, question, Course)?)
}

pub fn longest_defence<'a>(state: &'a State, board: Board, guide: &Guide) -> Pending<&'a [u8]> {
    Ok(pending!(state, Question::LongestDefence(board, guide.clone()), Line)?)
}

/// This pick, and best play after it.
pub fn line_after(state: &State, board: Board, pick: u8) -> Pending<&[u8]> {
    Ok(pending!(state, Question::Line(board, Some(pick)), Line)?)
}

pub fn safe_sums(state: &State) -> Pending<&[bool]> {
    Ok(pending!(state, Question::SafeSums(state.rules()), SafeSums)?)
}
