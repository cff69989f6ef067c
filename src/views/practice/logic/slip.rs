//! Why a slip loses, and the game that shows it.

use crate::{analysis::strategy::Refutation, game::Board, session::Moves, work::ask};

/// `board` is the one before the slip. It waits for the plainest reason, so that none is replaced
/// while it is being read.
pub fn refutation(moves: Moves<'_>, board: Board, slip: u8) -> Option<Refutation> {
    let tried = board.after(slip);
    if Refutation::at_sight(tried).is_none() && moves.guide(tried).is_none() {
        return None;
    }
    moves.refutation(tried)
}

/// The moves that are `tried` from `board`, which begin with a slip and end with a move of the user.
/// After them come the computer's answer and the rest of the game, against the longest defence.
pub fn replay(moves: Moves<'_>, board: Board, tried: &[u8]) -> Option<Vec<u8>> {
    let mut line = tried.to_vec();
    let Some((&last, earlier)) = tried.split_last() else { return Some(line) };
    let before = earlier.iter().fold(board, |board, &pick| board.after(pick));
    let here = before.after(last);
    if here.is_over() {
        return Some(line);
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
        let defence = ask::LongestDefence { board: here.after(reply), guide: guide.clone() };
        line.extend(moves.answer(&defence)?);
    } else {
        line.extend(moves.line(here, reply)?);
    }
    Some(line)
}
