//! Rows of a table.

use super::{
    Problem,
    header::{Header, NAMES},
    value::{self, Row, is_number, is_value, is_word},
};
use crate::{
    analysis::check::Order,
    game::{InputError, input::excerpt},
};

/// In a tie, the later one is taken.
pub const DELIMITERS: [char; 5] = [' ', '|', '\t', ';', ','];

/// A line's trimmed fields. Quotation marks count only if they pair up.
pub fn fields(line: &str, delimiter: char) -> Vec<&str> {
    let (quotes_pair, mut quoted) = (line.matches('"').count().is_multiple_of(2), false);
    let splits = |c: char| {
        quoted ^= c == '"' && quotes_pair;
        !quoted && (c == delimiter || delimiter == ' ' && c == '\t')
    };
    let fields = line.split(splits).map(|field| field.trim().trim_matches(['"', '\'']).trim());
    fields.filter(|field| delimiter != ' ' || !field.is_empty()).collect()
}

/// What a row says, or `None` if the fields do not look like an answer, even a faulty one. Without a
/// header the max comes before the total, and an answer in words may stand anywhere.
pub fn parse(fields: &[&str], header: Option<Header>) -> Option<Row> {
    let filled: Vec<&str> = fields.iter().copied().filter(|field| !field.is_empty()).collect();
    let count = |is: fn(&str) -> bool| filled.iter().filter(|field| is(field)).count();
    let (numbers, words) = (count(is_number), count(is_word));
    let is_meant = numbers >= 2 && (words > 0 || numbers == filled.len());
    let named = header.filter(|header| header.is_sure || header.order() == Order::TotalFirst);
    let cells = match (named, &filled[..]) {
        (Some(header), _) if filled.len() > header.width => {
            let problem = Problem::TooWide { values: filled.len(), columns: header.width };
            return is_meant.then_some(Err(problem));
        }
        (Some(header), _) => header.columns.map(|at| fields.get(at).copied().unwrap_or("")),
        (None, &[answer, max, total] | &[max, answer, total]) if is_word(answer) => {
            [max, total, answer]
        }
        (None, &[max, total, answer]) => [max, total, answer],
        (None, _) => return is_meant.then(|| Err(Problem::Shape(excerpt(&filled.join(" "))))),
    };
    let [max, total, answer] = cells;
    let values = cells.iter().filter(|cell| is_value(cell)).count();
    if values < 2 || !is_number(max) && value::truth(answer).is_none() {
        return None;
    }
    if let Some(at) = cells.iter().position(|cell| cell.is_empty()) {
        return Some(Err(Problem::Missing(NAMES[at][0])));
    }
    Some(value::row(cells).map_err(|problem| match problem {
        Problem::Game(error @ InputError::Max(_))
            if named.is_none() && value::game(total, max).is_ok() =>
        {
            Problem::Swapped(error)
        }
        problem => problem,
    }))
}
