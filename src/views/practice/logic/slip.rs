//! Why a slip loses, and the game that shows it.

use super::pending::{self, Pending};
use crate::{
    analysis::strategy::Refutation,
    game::{Board, limits},
    session::{Moves, State, guidance::refutation_question},
};

/// Only a game with reuse is longer, and its rounds are all alike.
const REPLAYED_MOVES: usize = limits::MAX as usize;

/// `board` is the one before the slip. It waits for the plainest reason, so that none is replaced
/// while it is being read.
pub fn refutation(state: &State, board: Board, slip: u8) -> Pending<Refutation<'_>> {
    let tried = board.after(slip);
    if let Some(question) = refutation_question(state, tried) {
        return Err(question);
    }
    if let Some(refutation) = (Moves { state }).refutation(tried, None) {
        return Ok(refutation);
    }
    let best = pending::evaluation(state, tried)?.best().expect("the game goes on");
    Ok(Refutation::Reply(best.pick))
}

/// The slip, and the moves that punish it against the longest defence.
pub fn replay(state: &State, board: Board, slip: u8) -> Pending<Vec<u8>> {
    let tried = board.after(slip);
    let mut moves = vec![slip];
    match refutation(state, board, slip)? {
        Refutation::ReachedTotal => {}
        Refutation::Guide { reply, guide } => {
            moves.push(reply);
            moves.extend(pending::longest_defence(state, tried.after(reply), guide)?);
        }
        Refutation::Finish(reply) | Refutation::Trap(reply) | Refutation::Reply(reply) => {
            moves.extend(pending::line_after(state, tried, reply)?);
        }
    }
    moves.truncate(REPLAYED_MOVES);
    Ok(moves)
}
