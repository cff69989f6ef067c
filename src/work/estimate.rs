//! What the rest of some rows would take.

use std::{
    cell::RefCell,
    collections::HashMap,
    time::{Duration, Instant},
};

use super::{Cells, Rows};
use crate::{
    analysis::sweep::cost,
    game::{Board, Rules},
    solver::{Budget, table::Subsets},
};

/// An estimate takes a millisecond, which is too much for every frame.
const ESTIMATE_LASTS: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Estimator {
    /// How long this machine takes for a unit of a sweep's work, once it has been timed.
    pub seconds_per_unit: Option<f64>,
    recent: RefCell<HashMap<Rows, DatedEstimate>>,
}

#[derive(Clone, Copy)]
struct DatedEstimate {
    made: Instant,
    estimate: Estimate,
}

impl Estimator {
    pub fn time_for(&self, units: u64) -> Option<Duration> {
        self.seconds_per_unit.map(|pace| Duration::from_secs_f64(units as f64 * pace))
    }

    /// `None` if no cell is missing.
    pub fn estimate(&self, rows: &Rows, cells: &Cells, budget: &Budget) -> Option<Estimate> {
        cells.missing(rows).next()?;
        let mut recent = self.recent.borrow_mut();
        recent.retain(|_, dated| dated.made.elapsed() < ESTIMATE_LASTS);
        let dated = recent.entry(rows.clone()).or_insert_with(|| {
            let estimate = Estimate::of(rows, cells, budget, |units| self.time_for(units));
            DatedEstimate { made: Instant::now(), estimate }
        });
        Some(dated.estimate)
    }
}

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
    fn of(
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
