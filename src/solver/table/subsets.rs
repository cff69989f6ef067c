//! Every game without reuse, as one kind of table.

use std::sync::OnceLock;

use super::{kernel::GROUP_BITS, plan::Plan};
use crate::game::{Board, Pool, limits};

/// The subsets of a pool, in the game where whoever brings the free numbers down to the slack loses.
///
/// The slack is the sum of the free numbers, less what is still needed. No move changes it, and it
/// does not depend on max, so one table answers every position with that slack among its subsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subsets {
    pub pool: Pool,
    pub slack: i32,
}

/// A table over more numbers than this is filled by several threads. Smaller ones are filled by
/// the caller's thread, which leaves the caller free to run many side by side.
const ONE_THREAD_NUMBERS: usize = 24;

impl Subsets {
    /// The table for a board whose total is within reach.
    pub fn of(board: Board) -> Self {
        Self { pool: Self::pool_of(board), slack: (board.free().sum() - board.needed()) as i32 }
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
            Some(largest) if !board.rules.misere() => free.without(largest),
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
        if self.pool == Pool::up_to(self.pool.len() as u8) {
            at(WHOLE_POOLS[self.pool.len()].get_or_init(|| live_groups(self.pool)))
        } else {
            at(&live_groups(self.pool))
        }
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
