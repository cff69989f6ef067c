//! Many games at once.

use std::{
    cmp,
    collections::BTreeMap,
    ops::RangeInclusive,
    sync::{Mutex, PoisonError},
};

use rayon::prelude::*;

use super::Analyst;
use crate::{
    game::{Board, InputError, Pool, Rules, Winner, limits, pool_sum},
    solver::{
        Control, SolveError,
        table::{ONE_THREAD_NUMBERS, Table},
    },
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
/// If memory is short or the work is stopped.
pub fn sweep(games: &[Rules], detail: Detail, control: &Control) -> Result<Vec<Cell>, SolveError> {
    let cells =
        Mutex::new(games.iter().map(|&rules| Cell::new(rules, Pool(0), None)).collect::<Vec<_>>());
    sweep_each(games, detail, control, |found| {
        let mut cells = cells.lock().unwrap_or_else(PoisonError::into_inner);
        for &(index, cell) in found {
            cells[index] = cell;
        }
    })?;
    Ok(cells.into_inner().unwrap_or_else(PoisonError::into_inner))
}

/// Solves the games that need solving, and hands over cells with their indices as they are done.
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

    let solve = |analyst: &mut Analyst, batch: &Batch| {
        let pools = batch.indices.iter().map(|&index| games[index].pool());
        let children: Vec<Pool> =
            pools.flat_map(|pool| pool.iter().map(move |pick| pool.without(pick))).collect();
        let lost = analyst.table.lost(batch.largest.pool(), batch.slack, -1, &children)?;
        let mut lost = &lost[..];
        for &index in &batch.indices {
            let rules = games[index];
            let winning = rules.pool().filter(|pick| lost[usize::from(pick) - 1]);
            lost = &lost[rules.max().into()..];
            deliver(&[(index, finish(analyst, rules, winning, detail)?)]);
        }
        control.advance(batch.cost);
        Ok::<_, SolveError>(())
    };
    // Small tables run side by side. A large one takes all the threads, and all the memory, alone.
    let (small, large): (Vec<&Batch>, Vec<&Batch>) =
        batches.iter().partition(|batch| batch.largest.pool().len() <= ONE_THREAD_NUMBERS);
    let queue = Mutex::new(small.into_iter());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    (0..rayon::current_num_threads()).into_par_iter().try_for_each(|_| {
        let mut analyst = Analyst::new(&part);
        std::iter::from_fn(next).try_for_each(|batch| solve(&mut analyst, batch))
    })?;
    large.into_iter().try_for_each(|batch| solve(&mut analyst, batch))
}

/// Games that one table answers.
struct Batch {
    slack: i64,
    largest: Rules,
    indices: Vec<usize>,
    cost: u64,
}

/// The games without reuse that need solving, grouped by slack. Larger slack is cheaper, and first.
fn batches(games: &[Rules], detail: Detail) -> Vec<Batch> {
    let mut by_slack: BTreeMap<i64, Batch> = BTreeMap::new();
    for (index, &rules) in games.iter().enumerate() {
        if !rules.reuse() && rules.foregone().is_none() {
            let slack = pool_sum(rules.max()) - rules.total();
            let batch = by_slack.entry(slack).or_insert(Batch {
                slack,
                largest: rules,
                indices: Vec::new(),
                cost: 0,
            });
            batch.largest = cmp::max_by_key(batch.largest, rules, |rules| rules.max());
            batch.indices.push(index);
            batch.cost += if detail == Detail::Length { work(rules) } else { 0 };
        }
    }
    by_slack
        .into_values()
        .rev()
        .map(|batch| Batch { cost: batch.cost + work(batch.largest), ..batch })
        .collect()
}

/// The work of sweeping these games, in units that only compare with each other.
pub(crate) fn cost(games: impl Iterator<Item = Rules>, detail: Detail) -> u64 {
    let (mut by_slack, mut lengths) = (vec![None; pool_sum(limits::MAX) as usize], 0);
    for rules in games.filter(|rules| !rules.reuse()) {
        let largest = &mut by_slack[(pool_sum(rules.max()) - rules.total()) as usize];
        *largest = cmp::max_by_key(*largest, Some(rules), |rules| rules.map(Rules::max));
        lengths += if detail == Detail::Length { work(rules) } else { 0 };
    }
    lengths + by_slack.into_iter().flatten().map(work).sum::<u64>()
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

/// About how many subsets one pass over this game visits: those that fall short of the total.
/// Subset sums lie on a bell curve, whose integral is close to this logistic one. The head start
/// stands for the finished positions that share a group with an unfinished one.
fn work(rules: Rules) -> u64 {
    const HEAD_START: f64 = 39.0;
    let (max, sum) = (f64::from(rules.max()), pool_sum(rules.max()) as f64);
    let deviation = (sum * (2.0 * max + 1.0) / 12.0).sqrt();
    let score = (rules.total() as f64 + HEAD_START - sum / 2.0) / deviation;
    (Table::pass_units(rules.pool()) as f64 / (1.0 + (-1.7 * score).exp())) as u64 + 1
}
