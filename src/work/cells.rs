//! The computed cells of the map.

use std::{ops::RangeInclusive, sync::Arc};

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
    /// If it is set, only these games are wanted, and not the whole rows.
    pub only: Option<Arc<[Rules]>>,
}

impl Rows {
    pub fn new(maxes: RangeInclusive<u8>, variant: Variant, detail: Detail) -> Self {
        Self { maxes, variant, detail, only: None }
    }

    /// The games that need solving.
    pub fn games(&self) -> Box<dyn Iterator<Item = Rules> + '_> {
        match &self.only {
            Some(games) => Box::new(games.iter().copied()),
            None => Box::new(self.maxes.clone().flat_map(|max| row_games(max, self.variant))),
        }
    }
}

/// The games of one row that somebody wins, from total 1 up.
pub fn row_games(max: u8, variant: Variant) -> impl Iterator<Item = Rules> {
    let last = if variant.reuse { limits::REUSE_TOTAL } else { pool_sum(max) };
    (1..=last).flat_map(move |total| Rules::of(max, total, variant))
}

/// Every cell that has been computed, for all variants.
pub struct Cells {
    /// By variant, then max − 1, then total − 1.
    rows: [[Vec<Option<Cell>>; limits::MAX as usize]; Variant::ALL.len()],
    /// For each max − 1, a number that changes whenever one of its cells does.
    revisions: [u64; limits::MAX as usize],
}

impl Default for Cells {
    fn default() -> Self {
        Self { rows: [const { [const { Vec::new() }; _] }; _], revisions: [0; _] }
    }
}

impl Cells {
    /// What is known about a game, if anything.
    pub fn get(&self, rules: Rules) -> Option<Cell> {
        if rules.foregone().is_some() {
            return Some(Cell::new(rules, Pool::default(), None));
        }
        *self.row(rules.variant(), rules.max()).get(rules.total() as usize - 1)?
    }

    /// The cells from total 1 up, as far as any is known.
    #[inline]
    pub fn row(&self, variant: Variant, max: u8) -> &[Option<Cell>] {
        &self.rows[variant.index()][usize::from(max) - 1]
    }

    /// The highest row that is computed at least in part, or 0.
    pub fn top_row(&self, variant: Variant) -> u8 {
        (1..=limits::MAX).rfind(|&max| !self.row(variant, max).is_empty()).unwrap_or(0)
    }

    pub fn revision(&self, max: u8) -> u64 {
        self.revisions[usize::from(max) - 1]
    }

    /// The games of these rows that are not known in enough detail.
    pub fn missing(&self, rows: &Rows) -> impl Iterator<Item = Rules> {
        let known = |cell: Cell| rows.detail == Detail::Winner || cell.length.is_some();
        rows.games().filter(move |&rules| !self.get(rules).is_some_and(known))
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        let row_index = usize::from(cell.rules.max()) - 1;
        let total = cell.rules.total() as usize;
        let row = &mut self.rows[cell.rules.variant().index()][row_index];
        if row.len() < total {
            row.resize(total, None);
        }
        row[total - 1] = Some(cell);
        self.revisions[row_index] += 1;
    }

    pub(super) fn forget_slow(&mut self) {
        for variant in Variant::ALL.into_iter().filter(|variant| !variant.reuse) {
            self.rows[variant.index()][AUTOMATIC_ROWS.into()..].fill(Vec::new());
        }
        self.revisions = self.revisions.map(|revision| revision + 1);
    }
}

/// Whether a game's cell is slow enough to be worth saving.
pub(super) fn is_slow(rules: Rules) -> bool {
    !rules.reuse() && rules.max() > AUTOMATIC_ROWS
}
