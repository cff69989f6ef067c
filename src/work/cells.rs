//! The computed cells of the map.

use std::{ops::RangeInclusive, sync::Arc};

use super::Grid;
use crate::{
    analysis::{
        Cell, Detail,
        difficulty::{Cases, Difficulty, Explanation, RatedGame, Task},
    },
    game::{Board, Pool, Rules, Variant, Winner, limits, pool_sum},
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
    (1..=row_length(max, variant)).flat_map(move |total| Rules::of(max, total, variant))
}

/// The last total of a row that somebody wins.
pub fn row_length(max: u8, variant: Variant) -> i64 {
    if variant.reuse { limits::REUSE_TOTAL } else { pool_sum(max) }
}

/// Every cell and every difficulty that has been computed, for all variants.
#[derive(Clone)]
pub struct Cells {
    pub results: Grid<Cell>,
    pub difficulties: Grid<RatedGame>,
    /// For each max − 1, a number that changes whenever one of its cells or difficulties does.
    revisions: [u64; limits::MAX as usize],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowTally {
    pub known: usize,
    pub second_wins: usize,
}

impl Default for Cells {
    fn default() -> Self {
        Self { results: Grid::default(), revisions: [0; _], difficulties: Grid::default() }
    }
}

impl Cells {
    /// What is known about a game, if anything.
    pub fn get(&self, rules: Rules) -> Option<Cell> {
        if rules.foregone().is_some() {
            return Some(Cell::new(rules, Pool::default(), None));
        }
        self.results.get(rules)
    }

    #[inline]
    pub fn difficulty_at(&self, variant: Variant, max: u8, total: i64) -> Difficulty {
        let game = self.difficulties.at(variant, max, total);
        let mut difficulty = game.map(|game| game.difficulty).unwrap_or_default();
        // With reuse, the modulo rule is the reason of every game.
        if variant.reuse {
            difficulty.cases = Some(Cases::Found(0));
        }
        // No card is looked for in the larger rows, and a rule would take a pass over each game's table.
        if !variant.reuse && max > AUTOMATIC_ROWS {
            difficulty.explanation = Some(Explanation::PastLimit);
        }
        difficulty
    }

    pub fn difficulty(&self, rules: Rules) -> Difficulty {
        self.difficulty_at(rules.variant(), rules.max(), rules.total())
    }

    /// Whether working on this task would add anything.
    pub fn lacks(&self, task: Task) -> bool {
        self.difficulty(task.rules).lacks(task)
    }

    /// The highest row that is computed at least in part, or 0.
    pub fn top_row(&self, variant: Variant) -> u8 {
        (1..=limits::MAX).rfind(|&max| !self.results.row(variant, max).is_empty()).unwrap_or(0)
    }

    pub fn revision(&self, max: u8) -> u64 {
        self.revisions[usize::from(max) - 1]
    }

    /// The games of these rows that are not known in enough detail.
    pub fn missing(&self, rows: &Rows) -> impl Iterator<Item = Rules> {
        let known = |cell: Cell| rows.detail == Detail::Winner || cell.length.is_some();
        rows.games().filter(move |&rules| !self.get(rules).is_some_and(known))
    }

    /// How much of a row is known, and how many of those games the second player wins.
    pub fn row_tally(&self, variant: Variant, max: u8) -> RowTally {
        let mut tally = RowTally::default();
        for cell in self.results.row(variant, max).iter().flatten() {
            tally.known += 1;
            tally.second_wins += usize::from(cell.winner == Winner::Second);
        }
        tally
    }

    /// Keeps a cell, and the one that it gives for nothing under the other goal.
    pub(crate) fn insert(&mut self, cell: Cell) {
        self.keep(cell);
        let Some(twin) = cell.under_other_goal() else { return };
        let variant = twin.rules.variant();
        let max = twin.rules.max();
        // The map must not grow a row that nobody has asked for.
        if is_slow(twin.rules) && !is_slow(cell.rules) {
            return;
        }
        // The games that are won at once have no twin, and the row would not be whole without them.
        if !variant.misere && self.results.row(variant, max).is_empty() {
            for rules in row_games(max, variant).take(max.into()) {
                self.keep(Cell::new(rules, Board::new(rules).finishing_picks(), Some(1)));
            }
        }
        self.keep(twin);
    }

    pub(crate) fn insert_difficulty(&mut self, game: RatedGame) {
        self.difficulties.insert(game);
        self.revisions[usize::from(game.rules.max()) - 1] += 1;
    }

    fn keep(&mut self, cell: Cell) {
        self.results.insert(cell);
        self.revisions[usize::from(cell.rules.max()) - 1] += 1;
    }

    pub(crate) fn forget_slow(&mut self) {
        for variant in Variant::ALL.into_iter().filter(|variant| !variant.reuse) {
            for max in AUTOMATIC_ROWS + 1..=limits::MAX {
                self.results.clear_row(variant, max);
            }
        }
        self.difficulties = Grid::default();
        self.revisions = self.revisions.map(|revision| revision + 1);
    }
}

/// Whether a game's cell is slow enough to be worth saving.
pub fn is_slow(rules: Rules) -> bool {
    !rules.reuse() && rules.max() > AUTOMATIC_ROWS
}
