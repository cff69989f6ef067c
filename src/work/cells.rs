//! The computed cells of the map.

use std::ops::RangeInclusive;

use crate::{
    analysis::{Cell, Detail},
    game::{Pool, Rules, Variant, limits, pool_sum},
};

/// Rows up to this max fill by themselves. Larger ones are computed on request, and saved.
pub const AUTOMATIC_ROWS: u8 = 24;

/// Some rows of one variant's map.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rows {
    pub maxes: RangeInclusive<u8>,
    pub variant: Variant,
    pub detail: Detail,
}

impl Rows {
    /// The games that need solving.
    pub fn games(&self) -> impl Iterator<Item = Rules> + use<> {
        let variant = self.variant;
        self.maxes.clone().flat_map(move |max| {
            let last = if variant.reuse { limits::REUSE_TOTAL } else { pool_sum(max) };
            (1..=last).flat_map(move |total| Rules::of(max, total, variant))
        })
    }
}

pub struct Cells {
    /// By variant, then max − 1, then total − 1.
    rows: [[Vec<Option<Cell>>; limits::MAX as usize]; Variant::ALL.len()],
    /// It changes whenever a cell does.
    revision: u64,
}

impl Default for Cells {
    fn default() -> Self {
        Self { rows: [const { [const { Vec::new() }; _] }; _], revision: 0 }
    }
}

impl Cells {
    /// What is known about a game, if anything.
    pub fn get(&self, rules: Rules) -> Option<Cell> {
        if rules.foregone().is_some() {
            return Some(Cell::new(rules, Pool::default(), None));
        }
        *self.rows[rules.variant().index()][usize::from(rules.max()) - 1]
            .get(rules.total() as usize - 1)?
    }

    /// Every computed cell, by max and then total.
    pub fn all(&self, variant: Variant) -> impl Iterator<Item = Cell> {
        self.rows[variant.index()].iter().flatten().flatten().copied()
    }

    /// The highest row that is computed at least in part.
    pub fn top_row(&self, variant: Variant) -> u8 {
        self.rows[variant.index()]
            .iter()
            .rposition(|row| !row.is_empty())
            .map_or(0, |at| at as u8 + 1)
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The games of these rows that are not known in enough detail.
    pub fn missing(&self, rows: &Rows) -> impl Iterator<Item = Rules> {
        let known = |cell: Cell| rows.detail == Detail::Winner || cell.length.is_some();
        rows.games().filter(move |&rules| !self.get(rules).is_some_and(known))
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        let (rules, total) = (cell.rules, cell.rules.total() as usize);
        let row = &mut self.rows[rules.variant().index()][usize::from(rules.max()) - 1];
        row.resize(row.len().max(total), None);
        row[total - 1] = Some(cell);
        self.revision += 1;
    }

    pub(super) fn forget_slow(&mut self) {
        for variant in Variant::ALL.into_iter().filter(|variant| !variant.reuse) {
            self.rows[variant.index()][AUTOMATIC_ROWS.into()..].fill(Vec::new());
        }
        self.revision += 1;
    }
}

/// Whether a game's cell is slow enough to be worth saving.
pub(super) fn is_slow(rules: Rules) -> bool {
    !rules.reuse() && rules.max() > AUTOMATIC_ROWS
}
