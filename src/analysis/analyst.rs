//! Move values and best lines, from the table engine.

use super::{Evaluation, MoveValue};
use crate::{
    game::{Board, Player, Pool, Winner},
    solver::{
        Control, SolveError,
        table::{ReuseTable, SubsetTable, Subsets},
    },
};

/// Answers questions about boards, and keeps the table's memory from one to the next.
///
/// The questions build on each other: winning picks, then move values, then a line. A method that
/// takes an earlier answer does not check it.
pub struct Analyst {
    control: Control,
    table: SubsetTable,
    reuse: ReuseTable,
}

/// The passes that the lengths of all moves usually take. It only scales the progress.
pub const LENGTH_PASSES: u64 = 4;

/// Which picks [`Analyst::values`] must find the length of.
#[derive(Clone, Copy, PartialEq)]
enum LengthsOf {
    AllPicks,
    FastestPicks,
}

impl Analyst {
    pub fn new(control: &Control) -> Self {
        Self {
            control: control.clone(),
            table: SubsetTable::new(control),
            reuse: ReuseTable::default(),
        }
    }

    /// The picks after which the player to move still wins.
    pub fn winning_picks(&mut self, board: Board) -> Result<Pool, SolveError> {
        self.control.check()?;
        if board.foregone().is_some() {
            return Ok(Pool::default());
        }
        self.plan(board, 1);
        self.good_picks(board, None)
    }

    /// For each of `asked`, whether its mover loses. They follow `root`, or share its table.
    pub fn lost(&mut self, root: Board, asked: &[Board]) -> Result<Vec<bool>, SolveError> {
        if !root.rules().reuse() {
            return self.table.lost(root, None, asked);
        }
        let variant = root.rules().variant();
        Ok(asked
            .iter()
            .map(|&board| !variant.mover_wins_in(self.reuse.moves_left(board)))
            .collect())
    }

    /// The picks that win or, with a deadline, those that win in time if the mover is the one
    /// who must, and else those that hold out past it.
    fn good_picks(&mut self, board: Board, deadline: Option<u32>) -> Result<Pool, SolveError> {
        let children: Vec<Board> = board.children().collect();
        let lost = if deadline.is_some() {
            self.table.lost(board, deadline, &children)?
        } else {
            self.lost(board, &children)?
        };
        Ok(board.free().select(lost))
    }

    /// Starts a stage of progress that is about this many passes over the board's table.
    pub fn plan(&self, board: Board, passes: u64) {
        if !board.rules().reuse() {
            self.control.plan(passes * Subsets::of(board).units());
        }
    }

    pub fn evaluate(&mut self, board: Board, winning: Pool) -> Result<Evaluation, SolveError> {
        let winner = board.winner(winning);
        if board.foregone().is_some() {
            let length = if winner == Winner::Nobody { None } else { Some(board.moves()) };
            return Ok(Evaluation { winner, length, moves: Vec::new() });
        }
        self.plan(board, LENGTH_PASSES);
        let losing = board.free().minus(winning);
        let wins = self.values(board, winning, board.mover(), LengthsOf::AllPicks)?;
        let losses = self.values(board, losing, board.mover().other(), LengthsOf::AllPicks)?;
        let fastest_win = wins.iter().map(|value| value.length).min();
        let slowest_loss = losses.iter().map(|value| value.length).max();
        let mut moves = [wins, losses].concat();
        moves.sort_by_key(|value| value.pick);
        Ok(Evaluation { winner, length: fastest_win.or(slowest_loss), moves })
    }

    /// The move of best play, which is quicker to find than the value of every move.
    pub fn best(&mut self, board: Board, winning: Pool) -> Result<Option<MoveValue>, SolveError> {
        if winning.is_empty() {
            return Ok(self.evaluate(board, winning)?.best());
        }
        let wins = self.values(board, winning, board.mover(), LengthsOf::FastestPicks)?;
        Ok(wins.into_iter().min_by_key(|value| value.length))
    }

    /// The best play that starts with `first`.
    pub fn line(&mut self, board: Board, first: MoveValue) -> Result<Vec<u8>, SolveError> {
        // Each move halves the table, so the whole line costs one pass.
        self.plan(board, 1);
        let mut line = vec![first.pick];
        let mut board = board.after(first.pick);
        while !board.is_over() {
            self.control.check()?;
            let pick = self.next_in_line(board, first.winner, first.length - board.moves())?;
            line.push(pick);
            board = board.after(pick);
        }
        Ok(line)
    }

    /// The smallest pick of best play, where `winner` is known to win in `left` more moves.
    fn next_in_line(&mut self, board: Board, winner: Player, left: u32) -> Result<u8, SolveError> {
        let pick = if board.rules().reuse() {
            board.free().iter().find(|&pick| self.reuse.moves_left(board.after(pick)) + 1 == left)
        } else if board.mover() == winner {
            self.good_picks(board, Some(left))?.smallest()
        } else if left > 2 {
            // The loser's best picks are those that survive a deadline one round earlier.
            self.good_picks(board, Some(left - 2))?.smallest()
        } else {
            board.free().smallest()
        };
        Ok(pick.expect("some pick keeps to the length of best play"))
    }

    /// The values of picks after each of which `winner` wins.
    ///
    /// The table holds no lengths. So it is filled with ever later deadlines, and the length of a
    /// pick is the first deadline that the winner can meet after it.
    fn values(
        &mut self,
        board: Board,
        picks: Pool,
        winner: Player,
        wanted: LengthsOf,
    ) -> Result<Vec<MoveValue>, SolveError> {
        let value = |pick, left: u32| MoveValue { pick, winner, length: board.moves() + left };
        let mut found = Vec::new();
        if board.rules().reuse() {
            for pick in picks {
                found.push(value(pick, 1 + self.reuse.moves_left(board.after(pick))));
            }
            return Ok(found);
        }
        let mover_wins = winner == board.mover();
        let mut open = picks;
        let mut earliest = 0;
        while let Some(bound) = open.iter().map(|pick| soonest_end(board, pick, winner)).min() {
            let deadline = bound.max(earliest);
            let good = self.good_picks(board, Some(deadline))?;
            let ended = open.filter(|pick| good.contains(pick) == mover_wins);
            found.extend(ended.iter().map(|pick| value(pick, deadline)));
            if wanted == LengthsOf::FastestPicks && !found.is_empty() {
                break;
            }
            open = open.minus(ended);
            // One player can only win on every other move.
            earliest = deadline + 2;
        }
        Ok(found)
    }
}

/// A lower bound on the moves left, `pick` included. The loser can always take the smallest
/// number, and against that no sum grows faster than when the winner takes the largest.
fn soonest_end(board: Board, pick: u8, winner: Player) -> u32 {
    let mut free = board.free().without(pick);
    let mut needed = board.needed() - i64::from(pick);
    let mut moves = 1;
    let mut winner_moved_last = winner == board.mover();
    while needed > 0 {
        let next = if winner_moved_last { free.smallest() } else { free.largest() };
        let Some(next) = next else { break };
        free = free.without(next);
        needed -= i64::from(next);
        moves += 1;
        winner_moved_last = !winner_moved_last;
    }
    // The last move is the winner's, or the loser's where reaching the total loses.
    let ends_on_wrong_side = winner_moved_last == board.rules().misere();
    if ends_on_wrong_side { moves + 1 } else { moves }
}
