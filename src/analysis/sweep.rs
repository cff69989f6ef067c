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
        Self { rules, winner: Board::new(rules).winner(winning_openings), winning_openings, length }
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
    for range in [Some(&maxes), totals].into_iter().flatten() {
        if range.start() > range.end() {
            return Err(InputError::ReversedRange(*range.start(), *range.end()));
        }
    }
    let game = |max: i64, total: i64| Rules::new(max, total)?.with_reuse(reuse);
    for max in [maxes.start(), maxes.end()] {
        game(*max, totals.map_or(1, |totals| *totals.end()))?;
    }
    let row = |max: i64| {
        totals.cloned().unwrap_or(1..=if reuse { REUSE_ROW_END } else { pool_sum(max as u8) })
    };
    let width = |row: RangeInclusive<i64>| u128::from(row.end().abs_diff(*row.start())) + 1;
    let cells: u128 = maxes.clone().map(row).map(width).sum();
    if cells > limits::SWEEP_CELLS.into() {
        return Err(InputError::SweepCells(cells));
    }
    maxes.flat_map(|max| row(max).map(move |total| game(max, total))).collect()
}

/// Solves the games on rayon's threads, and returns their cells in the same order.
///
/// # Errors
/// If memory is short or the work is stopped. A game past the budget is refused before any work.
pub fn sweep(games: &[Rules], detail: Detail, control: &Control) -> Result<Vec<Cell>, SolveError> {
    afford(games.iter().copied(), control)?;
    let cells =
        Mutex::new(games.iter().map(|&rules| Cell::new(rules, Pool(0), None)).collect::<Vec<_>>());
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
    let part = control.part();
    let mut analyst = Analyst::new(&part);
    // Games with reuse are so many, and so quick, that they are handed over together.
    let quick =
        games.iter().enumerate().filter(|(_, rules)| rules.reuse() && rules.foregone().is_none());
    let quick = quick.map(|(index, &rules)| {
        let winning = analyst.winning_picks(Board::new(rules))?;
        Ok((index, finish(&mut analyst, rules, winning, detail)?))
    });
    deliver(&quick.collect::<Result<Vec<_>, SolveError>>()?);
    let batches = batches(games, detail);
    control.plan(batches.iter().map(|batch| batch.cost).sum());

    let refused = Mutex::new(Vec::<Rules>::new());
    let solve = |analyst: &mut Analyst, batch: &Batch| {
        let mut members = &batch.members[..];
        while let [smaller @ .., largest] = members {
            let root = games[*largest];
            let is_hopeless = lock(&refused).iter().any(|&other| {
                table(other).pool.len() <= table(root).pool.len()
                    && table(other).slack >= table(root).slack
            });
            let children: Vec<Board> =
                members.iter().flat_map(|&index| Board::new(games[index]).children()).collect();
            match (!is_hopeless).then(|| analyst.lost(Board::new(root), &children)) {
                None | Some(Err(SolveError::OverBudget(..))) => {
                    lock(&refused).push(root);
                    members = smaller;
                }
                Some(lost) => {
                    let mut lost = lost?.into_iter();
                    for &index in std::mem::take(&mut members) {
                        let winning = games[index].pool().select(&mut lost);
                        deliver(&[(index, finish(analyst, games[index], winning, detail)?)]);
                    }
                }
            }
        }
        control.advance(batch.cost);
        Ok::<_, SolveError>(())
    };
    // Small tables run side by side. A large one takes all the threads, and all the memory, alone.
    let (large, small): (Vec<&Batch>, Vec<&Batch>) =
        batches.iter().partition(|batch| batch.table.takes_all_threads());
    let queue = Mutex::new(small.into_iter());
    (0..rayon::current_num_threads()).into_par_iter().try_for_each(|_| {
        let mut analyst = Analyst::new(&part);
        std::iter::from_fn(|| lock(&queue).next()).try_for_each(|batch| solve(&mut analyst, batch))
    })?;
    large.into_iter().try_for_each(|batch| solve(&mut analyst, batch))?;
    let most = lock(&refused).iter().map(|&rules| table(rules)).max_by_key(|table| table.units());
    most.map_or(Ok(()), |table| Err(control.budget.refusal(table.bytes())))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn table(rules: Rules) -> Subsets {
    Subsets::of(Board::new(rules))
}

fn needs_table(rules: Rules) -> bool {
    !rules.reuse() && rules.foregone().is_none()
}

/// Refuses games whose largest table is past the budget. Among tables over the same numbers, the
/// one with the least slack is the largest.
fn afford(games: impl Iterator<Item = Rules>, control: &Control) -> Result<(), SolveError> {
    let mut tables: Vec<Subsets> = games.filter(|&rules| needs_table(rules)).map(table).collect();
    tables.sort_by_key(|table| (table.pool.len(), table.slack));
    tables.dedup_by_key(|table| table.pool);
    control.budget.afford(tables.into_iter().map(Subsets::bytes).max().unwrap_or(0))
}

/// Games that one table answers.
struct Batch {
    table: Subsets,
    /// Their indices, from the fewest numbers up.
    members: Vec<usize>,
    cost: u64,
}

/// Games with the same key share a table. Past 32 numbers only neighbouring rows do, so that a
/// quick game never waits for one that takes minutes.
fn sharing_key(table: Subsets) -> (i32, usize) {
    (table.slack, table.pool.len().saturating_sub(31).div_ceil(2))
}

/// About the work that a game's length takes, after its verdict.
fn length_units(table: Subsets, detail: Detail) -> u64 {
    if detail == Detail::Length { table.units() * 3 / 2 } else { 0 }
}

/// The games that need a table, the cheapest batch first.
fn batches(games: &[Rules], detail: Detail) -> Vec<Batch> {
    let mut tables: Vec<_> = (games.iter().enumerate().filter(|(_, rules)| needs_table(**rules)))
        .map(|(index, &rules)| (table(rules), index))
        .collect();
    tables.sort_by_key(|(table, _)| table.pool.len());
    let mut by_key = BTreeMap::<_, Batch>::new();
    for (table, index) in tables {
        let batch = by_key.entry(sharing_key(table)).or_insert(Batch {
            table,
            members: Vec::new(),
            cost: 0,
        });
        (batch.table, batch.cost) = (table, batch.cost + length_units(table, detail));
        batch.members.push(index);
    }
    let mut batches: Vec<_> = by_key
        .into_values()
        .map(|batch| Batch { cost: batch.cost + batch.table.units(), ..batch })
        .collect();
    batches.sort_by_key(|batch| batch.cost);
    batches
}

/// The work of sweeping these games, in the table's units.
pub(crate) fn cost(games: impl Iterator<Item = Rules>, detail: Detail) -> u64 {
    let (mut largest, mut lengths) = (vec![[0; 6]; pool_sum(limits::MAX) as usize], 0);
    for table in games.filter(|&rules| needs_table(rules)).map(table) {
        let (slack, tier) = sharing_key(table);
        largest[slack as usize][tier] = table.units().max(largest[slack as usize][tier]);
        lengths += length_units(table, detail);
    }
    lengths + largest.as_flattened().iter().sum::<u64>()
}

fn finish(
    analyst: &mut Analyst,
    rules: Rules,
    winning: Pool,
    detail: Detail,
) -> Result<Cell, SolveError> {
    let best =
        if detail == Detail::Length { analyst.best(Board::new(rules), winning)? } else { None };
    Ok(Cell::new(rules, winning, best.map(|best| best.length)))
}
