//! Rows of a table.

use super::{
    Problem,
    header::{Header, NAMES, Order},
    value::{self, Reading, is_number, is_value, is_word},
};
use crate::game::{InputError, input::excerpt};

/// Of two that suit a text equally well, the later one is taken.
pub const DELIMITERS: [char; 5] = [' ', '|', '\t', ';', ','];

/// A line's trimmed fields. Quotation marks count only if they pair up.
pub fn fields(line: &str, delimiter: char) -> Vec<&str> {
    let quotes_count = quotes_pair_up(line);
    let mut is_quoted = false;
    let ends_field = |c: char| {
        if c == '"' && quotes_count {
            is_quoted = !is_quoted;
        }
        !is_quoted && (c == delimiter || delimiter == ' ' && c == '\t')
    };
    line.split(ends_field)
        .map(|field| field.trim().trim_matches(['"', '\'']).trim())
        .filter(|field| delimiter != ' ' || !field.is_empty())
        .collect()
}

pub fn quotes_pair_up(text: &str) -> bool {
    text.bytes().filter(|&byte| byte == b'"').count().is_multiple_of(2)
}

/// What a row says, or `None` if the fields do not look like an answer, even a faulty one.
/// Without a header, the two numbers are in this `order`.
pub fn parse(
    fields: &[&str],
    header: Option<&Header>,
    order: Order,
) -> Option<Result<Reading, Problem>> {
    let filled: Vec<&str> = fields.iter().copied().filter(|field| !field.is_empty()).collect();
    let cells = match cells(fields, &filled, header, order) {
        Ok(cells) => cells,
        Err(problem) if is_meant_as_answer(&filled) => return Some(Err(problem)),
        Err(_) => return None,
    };

    let [max, total, answer] = cells;
    let values = cells.iter().filter(|cell| is_value(cell)).count();
    if values < 2 || !is_number(max) && value::truth(answer).is_none() {
        return None;
    }
    if let Some(part) = cells.iter().position(|cell| cell.is_empty()) {
        return Some(Err(Problem::Missing(NAMES[part][0])));
    }
    match value::reading(cells) {
        Err(Problem::Game(error @ InputError::Max(_)))
            if header.is_none() && value::game(total, max).is_ok() =>
        {
            Some(Err(Problem::Swapped(error)))
        }
        reading => Some(reading),
    }
}

/// The max, the total and the answer. Without a header, an answer in words may stand anywhere.
/// `filled` is the fields that are not empty.
fn cells<'a>(
    fields: &[&'a str],
    filled: &[&'a str],
    header: Option<&Header>,
    order: Order,
) -> Result<[&'a str; 3], Problem> {
    if let Some(header) = header {
        let columns = header.titles.len();
        if filled.len() > columns {
            return Err(Problem::TooWide { values: filled.len(), columns });
        }
        return Ok(header.columns.map(|at| fields.get(at).copied().unwrap_or("")));
    }
    let answer_last = match *filled {
        [answer, one, other] | [one, answer, other] if is_word(answer) => [one, other, answer],
        [one, other, answer] => [one, other, answer],
        _ => return Err(Problem::Shape(excerpt(&filled.join(" ")))),
    };
    Ok(order.columns().map(|at| answer_last[at]))
}

/// Whether there are two numbers, with an answer in words or with nothing but more numbers.
fn is_meant_as_answer(filled: &[&str]) -> bool {
    let numbers = filled.iter().filter(|field| is_number(field)).count();
    numbers >= 2 && (numbers == filled.len() || filled.iter().any(|field| is_word(field)))
}
