//! Why a slip loses, and the game that shows it.

use super::pending::{self, Pending};
use crate::{analysis::strategy::Refutation, game::Board, session::Moves};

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

/// The moves that are `tried` from `board`, which begin with a slip and end with a move of the user.
/// After them come the computer's answer and the rest of the game, against the longest defence.
pub fn replay(moves: Moves<'_>, board: Board, tried: &[u8]) -> Pending<Vec<u8>> {
    let mut line = tried.to_vec();
    let Some((&last, earlier)) = tried.split_last() else { return Ok(line) };
    let before = earlier.iter().fold(board, |board, &pick| board.after(pick));
    let here = before.after(last);
    if here.is_over() {
        return Ok(line);
    }

    let refutation = refutation(moves, board, tried[0])?;
    let mut reply = None;
    if earlier.is_empty() {
        reply = refutation.reply();
    } else if let Refutation::Guide { guide, .. } = &refutation {
        reply = guide.reply(before, last).map(|reply| reply.pick);
    }
    if let Refutation::Guide { guide, .. } = &refutation
        && let Some(reply) = reply
    {
        line.push(reply);
        line.extend(pending::longest_defence(moves, here.after(reply), guide)?);
    } else {
        line.extend(pending::line(moves, here, reply)?);
    }
    Ok(line)
}
