//! The moves that threw a win away.

use std::{collections::HashSet, ops::Range};

use super::{Game, Moves};
use crate::{
    game::{Board, Pool, Position},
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
    /// Those among these moves of a line, as far as they are judged.
    pub fn slips(self, line: &Position, moves: Range<usize>) -> Vec<Slip> {
        let mut slips = Vec::new();
        for (before, pick) in moves_of(line, moves) {
            let would_have_won = self.winning_picks(before).unwrap_or_default();
            if !would_have_won.is_empty() && !would_have_won.contains(pick) {
                slips.push(Slip { before, pick, would_have_won });
            }
        }
        slips
    }

    pub fn has_judged(self, line: &Position, moves: Range<usize>) -> bool {
        moves_of(line, moves).into_iter().all(|(board, _)| self.winning_picks(board).is_some())
    }
}

impl Game {
    /// What it takes to judge these moves of every line, the current one first. The later a board, the
    /// smaller its table, so each line is judged from its end.
    pub fn slip_questions(&self, moves: &Range<usize>) -> Vec<AnyQuestion> {
        let mut boards = HashSet::new();
        let mut questions = Vec::new();
        for line in [self.line()].into_iter().chain(&self.lines()) {
            for (board, _) in moves_of(line, moves.clone()).into_iter().rev() {
                if boards.insert(board) {
                    questions.push(ask::WinningPicks { board }.into());
                }
            }
        }
        questions
    }
}

/// Each with the board that it is made on.
fn moves_of(line: &Position, moves: Range<usize>) -> Vec<(Board, u8)> {
    let all = line.boards().zip(line.played().iter().copied());
    all.take(moves.end).skip(moves.start).collect()
}
