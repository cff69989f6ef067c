//! One value for each game of the map.

use std::sync::Arc;

use crate::{
    formats::rows::GameValue,
    game::{Rules, Variant, limits},
};

/// A copy shares its rows until one is changed, so a job can be given the whole grid.
#[derive(Clone)]
pub struct Grid<T> {
    /// By variant, then max − 1. Each is by total − 1.
    rows: Vec<Arc<Vec<Option<T>>>>,
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        let empty_row = Arc::new(Vec::new());
        Self { rows: vec![empty_row; Variant::ALL.len() * usize::from(limits::MAX)] }
    }
}

fn row_index(variant: Variant, max: u8) -> usize {
    variant.index() * usize::from(limits::MAX) + usize::from(max) - 1
}

impl<T: GameValue> Grid<T> {
    /// From total 1 up, as far as any is known.
    #[inline]
    pub fn row(&self, variant: Variant, max: u8) -> &[Option<T>] {
        &self.rows[row_index(variant, max)]
    }

    #[inline]
    pub fn at(&self, variant: Variant, max: u8, total: i64) -> Option<T> {
        let index = usize::try_from(total).ok()?.checked_sub(1)?;
        *self.row(variant, max).get(index)?
    }

    pub fn get(&self, rules: Rules) -> Option<T> {
        self.at(rules.variant(), rules.max(), rules.total())
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| row.is_empty())
    }

    /// Every value that is known, of every variant.
    pub fn all(&self) -> Vec<T> {
        self.rows.iter().flat_map(|row| row.iter().flatten()).copied().collect()
    }

    /// Adds to what is known of a game whose total is within its row.
    pub(super) fn insert(&mut self, value: T) {
        let rules = value.rules();
        let total = rules.total() as usize;
        let row = Arc::make_mut(&mut self.rows[row_index(rules.variant(), rules.max())]);
        if row.len() < total {
            row.resize(total, None);
        }
        match &mut row[total - 1] {
            Some(known) => known.add(value),
            unknown => *unknown = Some(value),
        }
    }

    pub(super) fn clear_row(&mut self, variant: Variant, max: u8) {
        self.rows[row_index(variant, max)] = Arc::default();
    }
}
