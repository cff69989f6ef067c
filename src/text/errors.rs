//! The library's errors in the catalogue's words. Their own `Display` is always English.

use super::t;
use crate::{
    game::{InputError, limits},
    solver::SolveError,
};

/// A user's text in quotation marks, with what cannot be seen spelled out.
pub fn quoted(text: &str) -> String {
    format!("{text:?}")
}

/// A number that is echoed from the input stays as it was typed, without separators.
pub fn input(error: &InputError) -> String {
    use InputError as E;
    match error {
        E::Max(max) => t!("error-max", limit = limits::MAX, max = max.to_string()),
        E::SearchMax(max) => t!("error-search-max", limit = limits::SEARCH_MAX, max),
        E::ReuseTotal(total) => {
            t!("error-reuse-total", limit = limits::REUSE_TOTAL, total = total.to_string())
        }
        E::PickOutOfRange(pick, max) => t!("error-pick-range", pick = pick.to_string(), max),
        E::PickRepeated(pick) => t!("error-pick-repeated", pick),
        E::PickAfterEnd(pick) => t!("error-pick-late", pick),
        E::NotANumber(what, text) => t!("error-not-a-number", what, text = quoted(text)),
        E::Overflow(what, text) => t!("error-overflow", what, text),
        E::CodeShape(text) => t!("error-code-shape", text = quoted(text)),
        E::CodeOption(text) => t!("error-code-option", text = quoted(text)),
        E::ReversedRange(low, high) => {
            t!("error-reversed", low = low.to_string(), high = high.to_string())
        }
        E::SweepCells(cells) => t!("error-sweep-cells", limit = limits::SWEEP_CELLS, cells),
    }
}

pub fn solve(error: &SolveError) -> String {
    let mib = |bytes: &u64| bytes.div_ceil(1 << 20).to_string();
    match error {
        SolveError::Stopped => t!("error-stopped"),
        SolveError::OverBudget(needed, budget) => {
            t!("error-budget", needed = mib(needed), budget = (budget >> 20).to_string())
        }
        SolveError::OutOfMemory(needed) => t!("error-memory", needed = mib(needed)),
        SolveError::TraceTooLong => t!("error-trace", limit = limits::TRACE_CALLS),
        SolveError::Input(error) => input(error),
    }
}
