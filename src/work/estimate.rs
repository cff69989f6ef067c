//! What the rest of some rows would take.

use std::time::Duration;

use super::{Cells, Rows};
use crate::{
    analysis::sweep::cost,
    game::{Board, Rules},
    solver::{Budget, table::Subsets},
};

/// All but `left_out` is about the games that fit the memory budget.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// The share of the work, from 0 to 1.
    pub done: f32,
    /// It is known once this machine has been timed.
    pub time_left: Option<Duration>,
    /// For the largest table that is still to come.
    pub bytes: u64,
    /// How many games are missing, and how many of those are past the budget.
    pub games: usize,
    pub left_out: usize,
}

impl Estimate {
    pub(super) fn of(
        rows: &Rows,
        cells: &Cells,
        budget: &Budget,
        time_for: impl Fn(u64) -> Option<Duration>,
    ) -> Self {
        let bytes = |rules: Rules| Subsets::of(Board::new(rules)).rough_bytes();
        let fits = |&rules: &Rules| budget.afford(bytes(rules)).is_ok();
        let games = cells.missing(rows).count();
        let fitting: Vec<Rules> = cells.missing(rows).filter(fits).collect();
        let work_left = cost(fitting.iter().copied(), rows.detail);
        let all_work = cost(rows.games().filter(fits), rows.detail);
        Self {
            done: 1.0 - work_left as f32 / all_work.max(1) as f32,
            time_left: time_for(work_left),
            bytes: fitting.iter().map(|&rules| bytes(rules)).max().unwrap_or(0),
            games,
            left_out: games - fitting.len(),
        }
    }
}
