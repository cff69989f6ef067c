//! The moves that threw a win away, for any view that tells them.

use std::ops::Range;

use super::Moves;
use crate::game::{Board, Pool, Position};

/// A move that turned a won position into a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub before: Board,
    pub pick: u8,
    pub would_have_won: Pool,
}

impl Moves<'_> {
    /// Those among these moves of a line, as far as they are judged.
    pub fn slips(self, line: &Position, moves: Range<usize>) -> Vec<Slip> {
        let mut slips = Vec::new();
        // The later a board, the smaller its table, so a line is judged from its end.
        for (before, pick) in moves_of(line, moves).into_iter().rev() {
            let would_have_won = self.winning_picks(before).unwrap_or_default();
            if !would_have_won.is_empty() && !would_have_won.contains(pick) {
                slips.push(Slip { before, pick, would_have_won });
            }
        }
        slips.reverse();
        slips
    }

    /// Whether [`Self::slips`] has them all.
    pub fn has_judged(self, line: &Position, moves: Range<usize>) -> bool {
        let known = self.without_asking();
        moves_of(line, moves).into_iter().all(|(board, _)| known.winning_picks(board).is_some())
    }
}

/// Each with the board that it is made on.
fn moves_of(line: &Position, moves: Range<usize>) -> Vec<(Board, u8)> {
    let all = line.boards().zip(line.played().iter().copied());
    all.take(moves.end).skip(moves.start).collect()
}
