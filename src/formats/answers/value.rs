//! Numbers and answers in the ways that they are written.

use super::Problem;
use crate::game::{InputError, Rules, input::excerpt, integer};

/// A game, and the answer that a line gives for it.
#[derive(Clone, Copy)]
pub struct Reading {
    pub rules: Rules,
    pub given: bool,
}

pub fn game(max: &str, total: &str) -> Result<Rules, Problem> {
    let max = number("max", max).map_err(Problem::Game)?;
    let total = number("total", total).map_err(Problem::Game)?;
    Rules::new(max, total).map_err(Problem::Game)
}

pub fn reading([max, total, answer]: [&str; 3]) -> Result<Reading, Problem> {
    let rules = game(max, total)?;
    let given = truth(answer).ok_or_else(|| Problem::NotAnAnswer(excerpt(answer)))?;
    Ok(Reading { rules, given })
}

pub fn is_number(field: &str) -> bool {
    let digits = field.trim_start_matches(['+', '-']);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits.chars().all(|c| c.is_ascii_digit() || ".,eE+-".contains(c))
}

/// Whether a field is an answer in words. A single letter could as well be a name.
pub fn is_word(field: &str) -> bool {
    field.len() > 1 && !is_number(field) && truth(field).is_some()
}

pub fn is_value(field: &str) -> bool {
    is_number(field) || is_word(field)
}

/// A whole number. `what` names it in the error.
fn number(what: &'static str, field: &str) -> Result<i64, InputError> {
    integer(what, field).or_else(|error| whole_decimal(field).ok_or(error))
}

/// A whole number as a spreadsheet or `numpy` would write it: 4.0, 4,00 or 4.0e+00.
fn whole_decimal(field: &str) -> Option<i64> {
    // Three decimals could be thousands, as in 1.000.
    if field.split_once(['.', ',']).is_some_and(|(_, decimals)| decimals.len() == 3) {
        return None;
    }
    let value: f64 = field.replace(',', ".").parse().ok()?;
    let is_exact = value.fract() == 0.0 && value.abs() < 1e15;
    is_exact.then_some(value as i64)
}

/// Whether a field says that the first player wins, if it is an answer at all.
pub fn truth(field: &str) -> Option<bool> {
    if is_among(field, &["true", "t", "yes", "y", "first", "是", "真", "先手"]) {
        return Some(true);
    }
    if is_among(field, &["false", "f", "no", "n", "none", "second", "nobody", "否", "假", "后手"])
    {
        return Some(false);
    }
    if !is_number(field) {
        return None;
    }
    match number("answer", field) {
        Ok(0) => Some(false),
        Ok(1) => Some(true),
        _ => None,
    }
}

/// Whether a word is one of these, in any case.
pub fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}
