//! The moves of the game's line that threw a win away.

use std::ops::Range;

use super::Moves;
use crate::{
    game::{Board, Pool},
    work::{AnyQuestion, ask},
};

/// A move that turned a won position into a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub before: Board,
    pub pick: u8,
    pub would_have_won: Pool,
}

impl Moves<'_> {
    /// Those among these moves of the line, as far as they are judged.
    pub fn slips(self, moves: Range<usize>) -> Vec<Slip> {
        let mut slips = Vec::new();
        for (before, pick) in self.line_moves(moves) {
            let would_have_won = self.winning_picks(before).unwrap_or_default();
            if !would_have_won.is_empty() && !would_have_won.contains(pick) {
                slips.push(Slip { before, pick, would_have_won });
            }
        }
        slips
    }

    pub fn has_judged(self, moves: Range<usize>) -> bool {
        self.line_moves(moves).into_iter().all(|(board, _)| self.winning_picks(board).is_some())
    }

    /// What [`Self::slips`] needs. The later a board, the smaller its table, so the last comes first.
    pub fn slip_questions(self, moves: Range<usize>) -> Vec<AnyQuestion> {
        let boards = self.line_moves(moves).into_iter().rev();
        boards.map(|(board, _)| ask::WinningPicks { board }.into()).collect()
    }

    /// Each with the board that it is made on.
    fn line_moves(self, moves: Range<usize>) -> Vec<(Board, u8)> {
        let line = self.session().game().line();
        let all = line.boards().zip(line.played().iter().copied());
        all.take(moves.end).skip(moves.start).collect()
    }
}
