//! Every game without reuse, as one kind of table.

use std::sync::OnceLock;

use super::{
    kernel::{BLOCK_BITS, GROUP_BITS},
    plan::Plan,
};
use crate::game::{Board, Pool, limits};

/// The subsets of a pool, in the game where whoever brings the free numbers down to the slack loses.
///
/// The slack is the sum of the free numbers, less what is still needed. No move changes it, and it
/// does not depend on max, so one table answers every position with that slack among its subsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subsets {
    pub pool: Pool,
    pub slack: i32,
    /// Of this many of the largest numbers, the table knows only how many are free.
    ///
    /// While any number above the slack is free the game goes on, so it does not matter which.
    /// That makes a tight game's table small, however many numbers it has.
    pub counted: usize,
}

/// A table over more numbers than this is filled by several threads. Smaller ones are filled by
/// the caller's thread, which leaves the caller free to run many side by side.
const ONE_THREAD_NUMBERS: usize = 24;

impl Subsets {
    /// The table for a board whose total is within reach.
    pub fn of(board: Board) -> Self {
        Self::new(Self::pool_of(board), (board.free().sum() - board.needed()) as i32)
    }

    pub(super) fn new(pool: Pool, slack: i32) -> Self {
        // Within a block, every number has a bit of its own.
        let counted =
            pool.iter().skip(BLOCK_BITS).filter(|&number| i32::from(number) > slack).count();
        Self { pool, slack, counted }
    }

    /// The same table with a bit for every number.
    pub(super) fn plain(self) -> Self {
        Self { counted: 0, ..self }
    }

    /// How many of the numbers have a bit of their own.
    pub fn indexed(self) -> usize {
        self.pool.len() - self.counted
    }

    /// The subset that stands for a board.
    ///
    /// Where reaching the total wins, the largest free number is left out. The mover can finish
    /// exactly when the others add up to no more than the slack, so whoever brings *those* down to
    /// the slack loses. Taking the largest leaves the same others as taking the next largest.
    #[inline]
    pub(super) fn pool_of(board: Board) -> Pool {
        let free = board.free();
        match free.largest() {
            Some(largest) if !board.rules().misere() => free.without(largest),
            _ => free,
        }
    }

    pub fn takes_all_threads(self) -> bool {
        self.pool.len() > ONE_THREAD_NUMBERS
    }

    /// The memory that a pass holds at its peak.
    pub fn bytes(self) -> u64 {
        Plan::new(self).bytes() as u64
    }

    /// About [`Self::bytes`] for a large table, and far quicker to tell: a quarter of it is alive.
    pub fn rough_bytes(self) -> u64 {
        let bits = self.units() << GROUP_BITS;
        bits / 8 / 4
    }

    /// The work of a pass: how many groups of positions hold an unfinished game.
    pub fn units(self) -> u64 {
        // A sweep asks about the pools 1 to n for every slack, so their counts are kept.
        static WHOLE_POOLS: [OnceLock<Vec<u64>>; limits::MAX as usize + 1] =
            [const { OnceLock::new() }; _];
        let at = |by_slack: &[u64]| by_slack.get(self.slack as usize).copied().unwrap_or(0) + 1;
        let indexed = self.indexed();
        let with_none_counted = if self.pool == Pool::up_to(self.pool.len() as u8) {
            at(WHOLE_POOLS[indexed].get_or_init(|| live_groups(Pool::up_to(indexed as u8))))
        } else {
            at(&live_groups(self.pool.iter().take(indexed).collect()))
        };
        // With a counted number free, no game is over.
        let all_groups = 1 << indexed.saturating_sub(GROUP_BITS);
        with_none_counted + self.counted as u64 * all_groups
    }
}

/// For each slack, the groups whose fullest position adds up to more.
fn live_groups(pool: Pool) -> Vec<u64> {
    // First count the groups by the sum of their fullest position. The numbers within a group are
    // in every such sum, and each further number is in half of them.
    let mut by_sum = vec![0; pool.sum() as usize + 1];
    let inner_sum: usize = pool.iter().take(GROUP_BITS).map(usize::from).sum();
    by_sum[inner_sum] = 1;
    for number in pool.iter().skip(GROUP_BITS).map(usize::from) {
        for sum in (number..by_sum.len()).rev() {
            by_sum[sum] += by_sum[sum - number];
        }
    }

    let mut above: u64 = by_sum.iter().sum();
    let mut by_slack = Vec::with_capacity(by_sum.len());
    for count in by_sum {
        above -= count;
        by_slack.push(above);
    }
    by_slack
}
