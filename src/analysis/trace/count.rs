//! How many calls a search makes, with the memo and without it.

use crate::{
    game::{Board, InputError, Rules, pool_sum},
    solver::{
        Control, Method, SolveError, Style,
        memo::{Event, search_observed},
    },
};

/// Without the memo, counting gives up after this many calls.
const CUT_OFF_CALLS: u64 = 10_000_000;

/// A number of calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Exactly(u64),
    /// The search was cut off here.
    MoreThan(u64),
}

/// The calls that one position takes with the memo and without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub rules: Rules,
    pub with_memo: Count,
    pub without_memo: Count,
}

fn count(start: Board, method: Method, limit: u64, control: &Control) -> Result<Count, SolveError> {
    let mut calls = 0;
    let searched = search_observed(start, method, &control.part(), |event| {
        if event == Event::Enter {
            calls += 1;
        }
        if calls > limit { Err(SolveError::TraceTooLong) } else { Ok(()) }
    });
    match searched {
        Ok(searched) => Ok(Count::Exactly(searched.counters.calls)),
        Err(SolveError::TraceTooLong) => Ok(Count::MoreThan(limit)),
        Err(error) => Err(error),
    }
}

/// The game with another max, and a total that takes the same share of the pool's sum. With reuse
/// the total stays.
fn scaled(rules: Rules, max: u8) -> Result<Rules, InputError> {
    if rules.reuse() {
        return rules.resized(max, rules.total());
    }
    let whole = pool_sum(rules.max());
    let rounded_share = (rules.total().clamp(1, whole) * pool_sum(max) + whole / 2) / whole;
    rules.resized(max, rounded_share.max(1))
}

/// The games that the calls are plotted for: one for each max from 1 up, with the total scaled.
pub fn curve(rules: Rules) -> impl Iterator<Item = Rules> {
    (1..=rules.max().max(16)).flat_map(move |max| scaled(rules, max))
}

/// Counts the calls from `start`.
///
/// # Errors
/// As [`crate::solver::search`].
pub fn compare(start: Board, style: Style, control: &Control) -> Result<Comparison, SolveError> {
    Ok(Comparison {
        rules: start.rules(),
        with_memo: count(start, Method::new(style, true), u64::MAX, control)?,
        without_memo: count(start, Method::new(style, false), CUT_OFF_CALLS, control)?,
    })
}

/// With reuse: by total, up to this game's, the calls of the usual search.
///
/// A search tries 1 first, and so works out every smaller total on its way. Each of those makes
/// the same calls whichever total the search began with, so one search counts for all.
pub fn calls_by_total(rules: Rules, control: &Control) -> Result<Vec<u64>, SolveError> {
    let mut calls = vec![0; rules.total() as usize + 1];
    let mut needed = vec![rules.total() as usize];
    search_observed(Board::new(rules), Method::default(), control, |event| {
        match (event, needed.last().copied()) {
            (Event::Try(pick), Some(caller)) => {
                calls[caller] += 1;
                needed.push(caller - usize::from(pick));
            }
            (Event::Hit { .. } | Event::Return { .. }, _) => {
                needed.pop();
            }
            _ => {}
        }
        Ok(())
    })?;
    // The first call is made by no other.
    let mut so_far = 1;
    for of_total in &mut calls[1..] {
        so_far += *of_total;
        *of_total = so_far;
    }
    Ok(calls)
}
