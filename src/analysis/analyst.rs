//! Move values and best lines, from the table engine.

use super::{Evaluation, MoveValue};
use crate::{
    game::{Board, Pool},
    solver::{
        Control, SolveError,
        table::{ReuseTable, Subsets, Table},
    },
};

/// Keeps the table's memory from one question to the next. Each method is given what the one
/// before it has found, and trusts it.
pub struct Analyst {
    control: Control,
    table: Table,
    reuse: ReuseTable,
}

/// The passes that the lengths of all moves usually take. It only scales the progress.
pub const LENGTH_PASSES: u64 = 4;

impl Analyst {
    pub fn new(control: &Control) -> Self {
        Self { control: control.clone(), table: Table::new(control), reuse: ReuseTable::default() }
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
        if !root.rules.reuse() {
            return self.table.lost(root, None, asked);
        }
        Ok(asked
            .iter()
            .map(|&board| !board.rules.variant().mover_wins_in(self.reuse.moves_left(board)))
            .collect())
    }

    /// The picks that win or, with a deadline, those that keep the game on the mover's side of it.
    fn good_picks(&mut self, board: Board, deadline: Option<u32>) -> Result<Pool, SolveError> {
        let children: Vec<Board> = board.children().collect();
        let lost = if deadline.is_some() {
            self.table.lost(board, deadline, &children)
        } else {
            self.lost(board, &children)
        };
        Ok(board.free().select(lost?))
    }

    /// Starts a stage of progress that is about this many passes over the board's table.
    pub fn plan(&self, board: Board, passes: u64) {
        if !board.rules.reuse() {
            self.control.plan(passes * Subsets::of(board).units());
        }
    }

    pub fn evaluate(&mut self, board: Board, winning: Pool) -> Result<Evaluation, SolveError> {
        let winner = board.winner(winning);
        if board.foregone().is_some() {
            return Ok(Evaluation {
                winner,
                length: winner.player().map(|_| board.moves),
                moves: Vec::new(),
            });
        }
        self.plan(board, LENGTH_PASSES);
        let mut moves = self.values(board, winning, true, false)?;
        let fastest_win = moves.iter().map(|value| value.length).min();
        moves.extend(self.values(board, board.free().minus(winning), false, false)?);
        moves.sort_by_key(|value| value.pick);
        let length = fastest_win.or(moves.iter().map(|value| value.length).max());
        Ok(Evaluation { winner, length, moves })
    }

    /// The move of best play, which is quicker to find than the value of every move.
    pub fn best(&mut self, board: Board, winning: Pool) -> Result<Option<MoveValue>, SolveError> {
        if winning.is_empty() {
            return Ok(self.evaluate(board, winning)?.best());
        }
        Ok(self.values(board, winning, true, true)?.into_iter().min_by_key(|value| value.length))
    }

    /// The best play that starts with `first`.
    pub fn line(&mut self, board: Board, first: MoveValue) -> Result<Vec<u8>, SolveError> {
        let (mut line, mut at) = (vec![first.pick], board.after(first.pick));
        // Each move halves the table, so the whole line costs one pass.
        self.plan(board, 1);
        while !at.is_over() {
            self.control.check()?;
            let left = first.length - at.moves;
            let best = if at.rules.reuse() {
                at.free().iter().find(|&pick| self.reuse.moves_left(at.after(pick)) + 1 == left)
            } else if at.mover() == first.winner {
                self.good_picks(at, Some(left))?.smallest()
            } else if left > 2 {
                // The loser outlasts a win two moves sooner.
                self.good_picks(at, Some(left - 2))?.smallest()
            } else {
                at.free().smallest()
            };
            let pick = best.expect("some pick keeps to the length of best play");
            line.push(pick);
            at = at.after(pick);
        }
        Ok(line)
    }

    /// The values of picks that all win or all lose. The deadline rises until every pick is
    /// accounted for or, with `fastest_only`, until one is.
    fn values(
        &mut self,
        board: Board,
        mut picks: Pool,
        mover_wins: bool,
        fastest_only: bool,
    ) -> Result<Vec<MoveValue>, SolveError> {
        let winner = if mover_wins { board.mover() } else { board.mover().other() };
        let value = |pick, left: u32| MoveValue { pick, winner, length: board.moves + left };
        if board.rules.reuse() {
            return Ok(picks
                .iter()
                .map(|pick| value(pick, 1 + self.reuse.moves_left(board.after(pick))))
                .collect());
        }
        let mut found = Vec::new();
        let mut earliest = 0;
        while let Some(bound) = picks.iter().map(|pick| soonest_end(board, pick, mover_wins)).min()
        {
            let deadline = bound.max(earliest);
            let good = self.good_picks(board, Some(deadline))?;
            let ended = picks.filter(|pick| good.contains(pick) == mover_wins);
            found.extend(ended.iter().map(|pick| value(pick, deadline)));
            if fastest_only && !found.is_empty() {
                break;
            }
            picks = picks.minus(ended);
            earliest = deadline + 2;
        }
        Ok(found)
    }
}

/// A lower bound on the moves left, `pick` included. The loser can always take the smallest
/// number, and against that no sum grows faster than when the winner takes the largest.
fn soonest_end(board: Board, pick: u8, mover_wins: bool) -> u32 {
    let (mut free, mut needed) = (board.free().without(pick), board.needed() - i64::from(pick));
    let (mut moves, mut winner_moved_last) = (1, mover_wins);
    while needed > 0 {
        let next = if winner_moved_last { free.smallest() } else { free.largest() };
        let Some(next) = next else { break };
        (free, needed) = (free.without(next), needed - i64::from(next));
        (moves, winner_moved_last) = (moves + 1, !winner_moved_last);
    }
    moves + u32::from(winner_moved_last == board.rules.misere())
}
