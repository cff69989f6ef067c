//! Why a slip loses, and the game that shows it.

use super::pending::{self, Pending};
use crate::{
    analysis::strategy::Refutation,
    game::{Board, limits},
    session::Moves,
};

/// Only a game with reuse is longer, and its rounds are all alike.
const REPLAYED_MOVES: usize = limits::MAX as usize;

/// `board` is the one before the slip. It waits for the plainest reason, so that none is replaced
/// while it is being read.
pub fn refutation(moves: Moves<'_>, board: Board, slip: u8) -> Pending<Refutation> {
    let tried = board.after(slip);
    if let Some(question) = moves.refutation_question(tried) {
        return Err(question);
    }
    if let Some(refutation) = moves.refutation(tried) {
        return Ok(refutation);
    }
    let best = pending::evaluation(moves, tried)?.best().expect("the game goes on");
    Ok(Refutation::Reply(best.pick))
}

/// The slip, and the moves that punish it against the longest defence.
pub fn replay(moves: Moves<'_>, board: Board, slip: u8) -> Pending<Vec<u8>> {
    let tried = board.after(slip);
    let mut line = vec![slip];
    match refutation(moves, board, slip)? {
        Refutation::ReachedTotal => {}
        Refutation::Guide { reply, guide } => {
            line.push(reply);
            line.extend(pending::longest_defence(moves, tried.after(reply), &guide)?);
        }
        Refutation::Finish(reply) | Refutation::Trap(reply) | Refutation::Reply(reply) => {
            line.extend(pending::line_after(moves, tried, reply)?);
        }
    }
    line.truncate(REPLAYED_MOVES);
    Ok(line)
}
