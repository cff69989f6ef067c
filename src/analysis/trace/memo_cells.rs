//! The memo's keys in order, in few enough cells to draw.

use super::{Call, Trace};

/// With more keys than this, a cell stands for several neighbouring ones.
const MOST_CELLS: usize = 4096;

pub struct MemoCells {
    /// How many keys the memo could have: one for each sum with reuse, and for each mask without.
    pub keys: usize,
    pub keys_per_cell: usize,
    /// For each cell, its answers by their place in the order of storing.
    answers: Vec<Vec<u32>>,
}

impl MemoCells {
    pub fn of(trace: &Trace) -> Self {
        let rules = trace.start.rules();
        let keys = if rules.reuse() { rules.total().max(1) as usize } else { 1 << rules.max() };
        let keys_per_cell = keys.div_ceil(MOST_CELLS);
        let answers = vec![Vec::new(); keys.div_ceil(keys_per_cell)];
        let mut cells = Self { keys, keys_per_cell, answers };
        for (order, &call) in (0..).zip(&trace.stores) {
            let cell = cells.cell_of(trace, trace.call(call));
            cells.answers[cell].push(order);
        }
        cells
    }

    pub fn count(&self) -> usize {
        self.answers.len()
    }

    /// The call has not reached the total.
    pub fn cell_of(&self, trace: &Trace, call: &Call) -> usize {
        let key =
            if trace.start.rules().reuse() { call.sum.into() } else { call.used.bits() as usize };
        key / self.keys_per_cell
    }

    /// Those of a cell's answers that are among the first `stored`.
    pub fn filled(&self, cell: usize, stored: usize) -> &[u32] {
        let answers = &self.answers[cell];
        &answers[..answers.partition_point(|&order| (order as usize) < stored)]
    }
}
