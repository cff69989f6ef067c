//! Numbers and answers in the ways that they are written.

use super::Problem;
use crate::game::{InputError, Rules, input::excerpt, integer};

/// A game and the answer for it, or why they cannot be read.
pub type Row = Result<(Rules, bool), Problem>;

pub fn game(max: &str, total: &str) -> Result<Rules, Problem> {
    number("max", max)
        .and_then(|max| Rules::new(max, number("total", total)?))
        .map_err(Problem::Game)
}

pub fn row([max, total, answer]: [&str; 3]) -> Row {
    Ok((game(max, total)?, truth(answer).ok_or_else(|| Problem::NotAnAnswer(excerpt(answer)))?))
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

/// A whole number, perhaps written as a spreadsheet or `numpy` would: 4.0, 4,00 or 4.0e+00. Three
/// decimals could be thousands, as in 1.000, and are refused.
pub fn number(what: &'static str, field: &str) -> Result<i64, InputError> {
    field.parse().or_else(|_| integer(what, field)).or_else(|error| {
        let is_ambiguous =
            field.split_once(['.', ',']).is_some_and(|(_, decimals)| decimals.len() == 3);
        let value = field.replace(',', ".").parse::<f64>().ok().filter(|_| !is_ambiguous);
        value
            .filter(|value| value.fract() == 0.0 && value.abs() < 1e15)
            .map(|value| value as i64)
            .ok_or(error)
    })
}

pub fn truth(field: &str) -> Option<bool> {
    let is = |words: &[&str]| words.iter().any(|word| field.eq_ignore_ascii_case(word));
    if is(&["true", "t", "yes", "y", "first", "是", "真", "先手"]) {
        Some(true)
    } else if is(&["false", "f", "no", "n", "none", "second", "nobody", "否", "假", "后手"]) {
        Some(false)
    } else if is_number(field) {
        number("", field).ok().filter(|number| matches!(number, 0 | 1)).map(|number| number == 1)
    } else {
        None
    }
}
