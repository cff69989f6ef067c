//! Move values and best lines, from the table engine.

use serde::Serialize;

use crate::{
    game::{Player, Pool, Position, Winner},
    solver::{
        Control, SolveError,
        table::{ReuseTable, Table},
    },
};

/// What one legal pick leads to, with best play after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MoveValue {
    /// The number picked.
    pub pick: u8,
    /// Who wins after it.
    pub winner: Player,
    /// The moves in the whole game, those already played included.
    pub length: u32,
}

/// What a position and each of its moves are worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evaluation {
    /// Who wins with best play.
    pub winner: Winner,
    /// The moves in the whole game with best play, or `None` if nobody can win.
    pub length: Option<u32>,
    /// Every legal pick in ascending order. Empty once the game is over, or if nobody can win.
    pub moves: Vec<MoveValue>,
}

impl Evaluation {
    /// The move of best play: the fastest win or the slowest loss, and then the smallest number.
    #[must_use]
    pub fn best(&self) -> Option<MoveValue> {
        // The length fixes the winner, since the winner makes the last move.
        self.moves.iter().copied().find(|value| Some(value.length) == self.length)
    }

    pub(crate) fn picks_won_by(&self, player: Player) -> Pool {
        let won = self.moves.iter().filter(|value| value.winner == player);
        won.map(|value| value.pick).fold(Pool::default(), Pool::with)
    }
}

/// Answers questions with the table engine.
///
/// It keeps its memory from one question to the next. Drop it when done, since other work on the
/// same [`Budget`](crate::solver::Budget) may be waiting for that memory.
pub struct Solver {
    control: Control,
    pub(super) table: Table,
    reuse: ReuseTable,
    /// The winning picks of the last position, so that lengths need not repeat a verdict's pass.
    last: Option<((Pool, i64), Pool)>,
}

/// The passes that the lengths of all moves usually take. It only scales the progress.
const LENGTH_PASSES: u64 = 4;

impl Solver {
    /// A solver that obeys `control` and reports to it.
    #[must_use]
    pub fn new(control: &Control) -> Self {
        let (table, reuse) = (Table::new(control), ReuseTable::new(0));
        Self { control: control.clone(), table, reuse, last: None }
    }

    /// Who wins with best play.
    ///
    /// # Errors
    /// If memory is short or the work is stopped.
    pub fn winner(&mut self, position: &Position) -> Result<Winner, SolveError> {
        let mover_wins = !self.winning_picks(position)?.is_empty();
        Ok(position.foregone().unwrap_or(Winner::of(position.mover(), mover_wins)))
    }

    /// The winner and length of the position and of each move.
    ///
    /// # Errors
    /// If memory is short or the work is stopped.
    pub fn evaluate(&mut self, position: &Position) -> Result<Evaluation, SolveError> {
        let winner = self.winner(position)?;
        let played = position.played().len() as u32;
        if position.foregone().is_some() {
            let length = winner.player().map(|_| played);
            return Ok(Evaluation { winner, length, moves: Vec::new() });
        }
        let winning = self.winning_picks(position)?;
        self.control.plan(LENGTH_PASSES * Table::pass_units(position.free()));
        let mut moves = Vec::new();
        for (picks, mover_wins) in [(winning, true), (position.free().minus(winning), false)] {
            let winner = if mover_wins { position.mover() } else { position.mover().other() };
            let found = self.moves_left(position, picks, mover_wins, false)?;
            moves.extend(found.into_iter().map(|(pick, left)| MoveValue {
                pick,
                winner,
                length: played + left,
            }));
        }
        moves.sort_by_key(|value| value.pick);
        let lengths =
            moves.iter().filter(|value| winner == value.winner.into()).map(|value| value.length);
        let length = if winning.is_empty() { lengths.max() } else { lengths.min() };
        Ok(Evaluation { winner, length, moves })
    }

    /// The best play that starts with `first`, one of this position's [`Evaluation::moves`].
    /// The line is empty if `first` is not legal here.
    ///
    /// # Errors
    /// If memory is short or the work is stopped.
    pub fn line(&mut self, position: &Position, first: MoveValue) -> Result<Vec<u8>, SolveError> {
        let Some(mut at) = position.play([first.pick]).ok() else { return Ok(Vec::new()) };
        // Each move halves the table, so the whole line costs one pass.
        self.control.plan(Table::pass_units(position.free()));
        while at.foregone().is_none() {
            self.control.check()?;
            let left = first.length.saturating_sub(at.played().len() as u32);
            let best = if at.rules().reuse() {
                at.free().iter().find(|&pick| self.reuse_left(&at, pick) == left)
            } else {
                // The winner keeps to the length. The loser outlasts a win two moves sooner.
                let deadline = if left % 2 == 1 { left } else { left.saturating_sub(2) };
                self.table.good_picks(at.free(), at.needed(), Some(deadline))?.smallest()
            };
            let Some(pick) = best.or(at.free().smallest()) else { break };
            at.push(pick);
        }
        Ok(at.played()[position.played().len()..].to_vec())
    }

    /// The picks after which the player to move still wins.
    pub(crate) fn winning_picks(&mut self, position: &Position) -> Result<Pool, SolveError> {
        self.control.check()?;
        let key @ (free, needed) = (position.free(), position.needed());
        if position.foregone().is_some() {
            return Ok(Pool::default());
        }
        if position.rules().reuse() {
            let winning = free.iter().filter(|&pick| self.reuse_left(position, pick) % 2 == 1);
            return Ok(winning.fold(Pool::default(), Pool::with));
        }
        if let Some((_, winning)) = self.last.filter(|(last, _)| *last == key) {
            return Ok(winning);
        }
        self.control.plan(Table::pass_units(free));
        let winning = self.table.good_picks(free, needed, None)?;
        self.last = Some((key, winning));
        Ok(winning)
    }

    /// The length of an unfinished game from its start, given its winning openings.
    pub(crate) fn length(&mut self, start: &Position, winning: Pool) -> Result<u32, SolveError> {
        let mover_wins = !winning.is_empty();
        let picks = if mover_wins { winning } else { start.free() };
        let found = self.moves_left(start, picks, mover_wins, mover_wins)?;
        let lengths = found.into_iter().map(|(_, left)| left);
        Ok(if mover_wins { lengths.min() } else { lengths.max() }.unwrap_or(0))
    }

    /// The moves left, the pick included, for picks that all win or all lose. The deadline rises
    /// until every pick is accounted for or, with `fastest_only`, until one is.
    fn moves_left(
        &mut self,
        position: &Position,
        mut picks: Pool,
        mover_wins: bool,
        fastest_only: bool,
    ) -> Result<Vec<(u8, u32)>, SolveError> {
        if position.rules().reuse() {
            return Ok(picks.iter().map(|pick| (pick, self.reuse_left(position, pick))).collect());
        }
        let mut found = Vec::new();
        let mut earliest = 0;
        while let Some(bound) =
            picks.iter().map(|pick| soonest_end(position, pick, mover_wins)).min()
        {
            let deadline = bound.max(earliest);
            let good = self.table.good_picks(position.free(), position.needed(), Some(deadline))?;
            let ended = picks.filter(|pick| good.contains(pick) == mover_wins);
            found.extend(ended.iter().map(|pick| (pick, deadline)));
            if fastest_only && !found.is_empty() {
                break;
            }
            picks = picks.minus(ended);
            earliest = deadline + 2;
        }
        Ok(found)
    }

    fn reuse_left(&mut self, position: &Position, pick: u8) -> u32 {
        if self.reuse.max() != position.rules().max() {
            self.reuse = ReuseTable::new(position.rules().max());
        }
        1 + self.reuse.moves_left(position.needed() - i64::from(pick))
    }
}

/// A lower bound on the moves left, `pick` included. The loser can always take the smallest
/// number, and against that no sum grows faster than when the winner takes the largest.
fn soonest_end(position: &Position, pick: u8, mover_wins: bool) -> u32 {
    let (mut free, mut needed) =
        (position.free().without(pick), position.needed() - i64::from(pick));
    let (mut moves, mut winner_moved_last) = (1, mover_wins);
    while needed > 0 {
        let next = if winner_moved_last { free.smallest() } else { free.largest() };
        let Some(next) = next else { break };
        (free, needed) = (free.without(next), needed - i64::from(next));
        (moves, winner_moved_last) = (moves + 1, !winner_moved_last);
    }
    moves + u32::from(!winner_moved_last)
}
