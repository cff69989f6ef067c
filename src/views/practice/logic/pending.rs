//! The answers that Practice builds on. Each is there, or else tells which question to ask, so one
//! function both finds what to show and what is still needed for it.

use crate::{
    analysis::{
        Evaluation,
        practice::Course,
        strategy::{Guide, Lookahead},
    },
    game::{Board, Pool},
    session::{AboutMoves, Guidance, Moves},
    work::{AnyQuestion, ask},
};

pub type Pending<T> = Result<T, AnyQuestion>;

fn pending<Q: AboutMoves>(moves: Moves<'_>, question: Q) -> Pending<&Q::Answer> {
    moves.answer(&question).ok_or_else(|| question.into())
}

pub fn winning_picks(moves: Moves<'_>, board: Board) -> Pending<Pool> {
    pending(moves, ask::WinningPicks { board }).copied()
}

pub fn evaluation(moves: Moves<'_>, board: Board) -> Pending<&Evaluation> {
    pending(moves, ask::Evaluation { board })
}

pub fn lookahead(moves: Moves<'_>, board: Board) -> Pending<&Lookahead> {
    pending(moves, ask::Lookahead { board })
}

pub fn guide(moves: Moves<'_>, board: Board) -> Pending<Option<&Guide>> {
    match Guidance::of(moves, board) {
        Guidance::Waiting(question) => Err(question),
        Guidance::Found(guide) => Ok(Some(guide)),
        Guidance::NotFound(_) => Ok(None),
    }
}

/// The guide that wins from the start of the game.
pub fn games_guide(moves: Moves<'_>) -> Pending<Option<&Guide>> {
    guide(moves, moves.session().start())
}

pub fn course(moves: Moves<'_>) -> Pending<&Course> {
    let question =
        ask::Course { start: moves.session().start(), guide: games_guide(moves)?.cloned() };
    pending(moves, question)
}

pub fn longest_defence<'a>(moves: Moves<'a>, board: Board, guide: &Guide) -> Pending<&'a [u8]> {
    Ok(pending(moves, ask::LongestDefence { board, guide: guide.clone() })?)
}

/// Best play, after this pick if one is given.
pub fn line(moves: Moves<'_>, board: Board, pick: Option<u8>) -> Pending<&[u8]> {
    Ok(pending(moves, ask::Line { board, pick })?)
}

pub fn safe_sums(moves: Moves<'_>) -> Pending<&[bool]> {
    Ok(pending(moves, ask::SafeSums { rules: moves.session().rules() })?)
}
