//! Many games at once.

use std::{
    collections::BTreeMap,
    ops::RangeInclusive,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rayon::prelude::*;

use super::Analyst;
use crate::{
    game::{Board, InputError, Pool, Rules, Winner, limits, pool_sum},
    solver::{Control, SolveError, table::Subsets},
};

/// What is known about one game from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Cell {
    /// The game.
    pub rules: Rules,
    /// Who wins with best play.
    pub winner: Winner,
    /// The first moves after which the first player still wins.
    pub winning_openings: Pool,
    /// The length with best play. `None` if nobody wins, or if lengths were not asked for.
    pub length: Option<u32>,
}

impl Cell {
    pub(crate) fn new(rules: Rules, winning_openings: Pool, length: Option<u32>) -> Self {
        let length = if rules.total() <= 0 { Some(0) } else { length };
        Self::after(Board::new(rules), winning_openings, length)
    }

    /// Within the crate a cell can be about a later board. Its openings are then the mover's.
    pub(crate) fn after(board: Board, winning_openings: Pool, length: Option<u32>) -> Self {
        Self {
            rules: board.rules(),
            winner: board.winner(winning_openings),
            winning_openings,
            length,
        }
    }

    /// The game with the same table in which reaching the total does the opposite. The largest free
    /// number never matters, so an ordinary game is the misère game without that number, and with
    /// one move more. Opening with it is the same as opening with the next largest.
    pub(crate) fn under_other_goal(self) -> Option<Self> {
        if !needs_table(self.rules) {
            return None;
        }
        let max = self.rules.max();
        let total = self.rules.total();
        let openings = self.winning_openings;
        if self.rules.misere() {
            let added = max + 1;
            let rules = Rules::new(added, total + i64::from(added)).ok()?;
            let openings = if openings.contains(max) { openings.with(added) } else { openings };
            Some(Self::new(rules, openings, self.length.map(|length| length + 1)))
        } else if total > max.into() {
            let rules = Rules::new(max - 1, total - i64::from(max)).ok()?.with_misere(true);
            Some(Self::new(rules, openings.without(max), self.length.map(|length| length - 1)))
        } else {
            None
        }
    }
}

/// How much a sweep finds out about each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// The winner and the winning openings.
    Winner,
    /// The length too, which takes several times as long.
    Length,
}

/// Where a row with reuse ends when no totals are given.
pub(crate) const REUSE_ROW_END: i64 = 300;

/// The games of a rectangle, ordered by max and then total. Without `totals`, each row runs from
/// 1 to the sum of its pool, or to 300 with reuse.
///
/// # Errors
/// If a range is reversed, a game is past a limit, or there are too many games.
pub fn grid(
    maxes: RangeInclusive<i64>,
    totals: Option<&RangeInclusive<i64>>,
    reuse: bool,
) -> Result<Vec<Rules>, InputError> {
    check_order(&maxes)?;
    if let Some(totals) = totals {
        check_order(totals)?;
    }
    // If the corners with the largest total are within the limits, every game is.
    let game = |max: i64, total: i64| Rules::new(max, total)?.with_reuse(reuse);
    let last_total = totals.map_or(1, |totals| *totals.end());
    game(*maxes.start(), last_total)?;
    game(*maxes.end(), last_total)?;

    let row = |max: i64| match totals {
        Some(totals) => totals.clone(),
        None if reuse => 1..=REUSE_ROW_END,
        None => 1..=pool_sum(max as u8),
    };
    let width = |row: RangeInclusive<i64>| u128::from(row.end().abs_diff(*row.start())) + 1;
    let cells: u128 = maxes.clone().map(row).map(width).sum();
    if cells > limits::SWEEP_CELLS.into() {
        return Err(InputError::SweepCells(cells));
    }
    maxes.flat_map(|max| row(max).map(move |total| game(max, total))).collect()
}

fn check_order(range: &RangeInclusive<i64>) -> Result<(), InputError> {
    if range.start() > range.end() {
        return Err(InputError::ReversedRange(*range.start(), *range.end()));
    }
    Ok(())
}

/// Solves the games on rayon's threads, and returns their cells in the same order.
///
/// # Errors
/// If memory is short or the work is stopped. A game past the budget is refused before any work.
pub fn sweep(games: &[Rules], detail: Detail, control: &Control) -> Result<Vec<Cell>, SolveError> {
    afford(games.iter().copied().map(Board::new), control)?;
    // These are already right for the games that need no solving.
    let cells: Vec<Cell> =
        games.iter().map(|&rules| Cell::new(rules, Pool::default(), None)).collect();
    let cells = Mutex::new(cells);
    sweep_each(games, detail, control, |found| {
        let mut cells = lock(&cells);
        for &(index, cell) in found {
            cells[index] = cell;
        }
    })?;
    Ok(cells.into_inner().unwrap_or_else(PoisonError::into_inner))
}

/// Solves the games that need solving, the cheapest first, and hands over cells with their indices
/// as they are done. Games past the budget are left out, and reported at the end.
pub(crate) fn sweep_each(
    games: &[Rules],
    detail: Detail,
    control: &Control,
    deliver: impl Fn(&[(usize, Cell)]) + Sync,
) -> Result<(), SolveError> {
    control.check()?;
    let mut analyst = Analyst::new(&control.part());
    // Games with reuse are so many, and so quick, that they are handed over together.
    deliver(&solve_with_reuse(games, detail, &mut analyst)?);

    let batches = batches(games, detail);
    control.plan(batches.iter().map(|batch| batch.cost).sum());
    let sweeper = Sweeper { games, detail, control, deliver, refused: Mutex::default() };
    // Small tables run side by side. A large one takes all the threads, and all the memory, alone.
    let (large, small): (Vec<&Batch>, Vec<&Batch>) =
        batches.iter().partition(|batch| batch.table.takes_all_threads());
    sweeper.solve_side_by_side(small)?;
    for batch in large {
        sweeper.solve(batch, &mut analyst)?;
    }

    let refused = lock(&sweeper.refused);
    match refused.iter().max_by_key(|table| table.units()) {
        Some(largest) => Err(control.budget.refusal(largest.bytes())),
        None => Ok(()),
    }
}

/// The cells of the games with reuse that need solving, with their indices.
fn solve_with_reuse(
    games: &[Rules],
    detail: Detail,
    analyst: &mut Analyst,
) -> Result<Vec<(usize, Cell)>, SolveError> {
    let mut cells = Vec::new();
    for (index, &rules) in games.iter().enumerate() {
        if rules.reuse() && rules.foregone().is_none() {
            let winning = analyst.winning_picks(Board::new(rules))?;
            cells.push((index, analyst.cell(Board::new(rules), winning, detail)?));
        }
    }
    Ok(cells)
}

/// What the threads of one sweep share.
struct Sweeper<'a, Deliver> {
    games: &'a [Rules],
    detail: Detail,
    control: &'a Control,
    deliver: Deliver,
    /// The tables that were past the budget.
    refused: Mutex<Vec<Subsets>>,
}

impl<Deliver: Fn(&[(usize, Cell)]) + Sync> Sweeper<'_, Deliver> {
    /// The threads take batches from one queue, so that the cheapest are still done first.
    fn solve_side_by_side(&self, batches: Vec<&Batch>) -> Result<(), SolveError> {
        let queue = Mutex::new(batches.into_iter());
        let next_batch = || lock(&queue).next();
        (0..rayon::current_num_threads()).into_par_iter().try_for_each(|_| {
            let mut analyst = Analyst::new(&self.control.part());
            while let Some(batch) = next_batch() {
                self.solve(batch, &mut analyst)?;
            }
            Ok(())
        })
    }

    /// Answers the batch from the table of its largest game that is within the budget.
    fn solve(&self, batch: &Batch, analyst: &mut Analyst) -> Result<(), SolveError> {
        let mut members = &batch.members[..];
        while let [smaller @ .., largest] = members {
            let root = self.games[*largest];
            if !self.is_sure_to_be_refused(table(root)) {
                match analyst.lost(Board::new(root), &self.after_each_opening(members)) {
                    Ok(lost) => {
                        self.deliver_cells(members, lost, analyst)?;
                        break;
                    }
                    Err(SolveError::OverBudget(..)) => {}
                    Err(error) => return Err(error),
                }
            }
            lock(&self.refused).push(table(root));
            members = smaller;
        }
        self.control.advance(batch.cost);
        Ok(())
    }

    /// A table only grows with more numbers, with more of them indexed, and with less slack.
    fn is_sure_to_be_refused(&self, table: Subsets) -> bool {
        lock(&self.refused).iter().any(|other| {
            other.pool.len() <= table.pool.len()
                && other.indexed() <= table.indexed()
                && other.slack >= table.slack
        })
    }

    fn after_each_opening(&self, members: &[usize]) -> Vec<Board> {
        members.iter().flat_map(|&index| Board::new(self.games[index]).children()).collect()
    }

    /// `lost` tells, for each board of [`Self::after_each_opening`], whether its mover loses.
    fn deliver_cells(
        &self,
        members: &[usize],
        lost: Vec<bool>,
        analyst: &mut Analyst,
    ) -> Result<(), SolveError> {
        let mut lost = lost.into_iter();
        for &index in members {
            let rules = self.games[index];
            let winning = rules.pool().select(&mut lost);
            let cell = analyst.cell(Board::new(rules), winning, self.detail)?;
            (self.deliver)(&[(index, cell)]);
        }
        Ok(())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn table(rules: Rules) -> Subsets {
    Subsets::of(Board::new(rules))
}

pub(super) fn needs_table(rules: Rules) -> bool {
    !rules.reuse() && rules.foregone().is_none()
}

/// Refuses boards whose largest table is past the budget. Among tables that index the same numbers
/// alike, the one with the least slack is the largest.
pub(super) fn afford(
    boards: impl Iterator<Item = Board>,
    control: &Control,
) -> Result<(), SolveError> {
    let mut tables: Vec<Subsets> =
        boards.filter(|board| needs_table(board.rules())).map(Subsets::of).collect();
    tables.sort_by_key(|table| (table.pool.len(), table.slack));
    tables.dedup_by_key(|table| (table.pool, table.counted));
    let most_bytes = tables.into_iter().map(Subsets::bytes).max().unwrap_or(0);
    control.budget.afford(most_bytes)
}

/// Games that one table answers.
struct Batch {
    table: Subsets,
    /// Their indices, from the fewest numbers up.
    members: Vec<usize>,
    cost: u64,
}

/// Games with the same key share a table.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SharingKey {
    slack: i32,
    /// All tables of up to 31 numbers are in tier 0. Past that, a tier is two neighbouring sizes,
    /// so that a quick game never waits for one that takes minutes.
    tier: usize,
}

/// How many tiers there are up to [`limits::MAX`].
const TIERS: usize = 6;

impl SharingKey {
    fn of(table: Subsets) -> Self {
        Self { slack: table.slack, tier: table.pool.len().saturating_sub(31).div_ceil(2) }
    }
}

/// About the work that a game's length takes, after its verdict.
fn length_units(table: Subsets, detail: Detail) -> u64 {
    if detail == Detail::Length { table.units() * 3 / 2 } else { 0 }
}

/// The games that need a table, the cheapest batch first.
fn batches(games: &[Rules], detail: Detail) -> Vec<Batch> {
    let mut indices: Vec<usize> =
        (0..games.len()).filter(|&index| needs_table(games[index])).collect();
    indices.sort_by_cached_key(|&index| table(games[index]).pool.len());
    let mut by_key = BTreeMap::<SharingKey, Batch>::new();
    for index in indices {
        let table = table(games[index]);
        let empty = Batch { table, members: Vec::new(), cost: 0 };
        let batch = by_key.entry(SharingKey::of(table)).or_insert(empty);
        // The games come from the fewest numbers up, so the last one's table holds them all.
        batch.table = table;
        batch.members.push(index);
        batch.cost += length_units(table, detail);
    }
    let mut batches: Vec<Batch> = by_key.into_values().collect();
    for batch in &mut batches {
        batch.cost += batch.table.units();
    }
    batches.sort_by_key(|batch| batch.cost);
    batches
}

/// The work of sweeping these games, in the table's units.
pub(crate) fn cost(games: impl Iterator<Item = Rules>, detail: Detail) -> u64 {
    // Of the games that share a table, only the largest pays for it.
    let mut shared = vec![[0; TIERS]; pool_sum(limits::MAX) as usize];
    let mut lengths = 0;
    for table in games.filter(|&rules| needs_table(rules)).map(table) {
        let key = SharingKey::of(table);
        let largest = &mut shared[key.slack as usize][key.tier];
        *largest = table.units().max(*largest);
        lengths += length_units(table, detail);
    }
    lengths + shared.as_flattened().iter().sum::<u64>()
}

impl Analyst {
    /// The cell of a board whose winning picks are known. Finds its length, if that is asked for.
    pub(super) fn cell(
        &mut self,
        board: Board,
        winning: Pool,
        detail: Detail,
    ) -> Result<Cell, SolveError> {
        let length = match detail {
            Detail::Winner => None,
            Detail::Length => self.best(board, winning)?.map(|best| best.length),
        };
        Ok(Cell::after(board, winning, length))
    }
}
