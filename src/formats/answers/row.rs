//! What the fields of one row mean.

use super::Problem;
use crate::game::{InputError, Rules, digits::excerpt, integer};

/// The names of each column, in lower case and letters only. Earlier names are preferred.
const NAMES: [(&str, &[&str]); 3] = [
    (
        "max",
        &["max", "maxchoosableinteger", "maxchoosable", "maxint", "maximum", "largest", "n", "m"],
    ),
    ("total", &["total", "desiredtotal", "target", "desired", "t"]),
    (
        "answer",
        &["answer", "result", "caniwin", "output", "given", "actual", "winner", "win", "wins"],
    ),
];

/// Where the max, the total and the answer stand.
#[derive(Clone, Copy)]
pub struct Header {
    columns: [usize; 3],
    width: usize,
}

impl Header {
    /// The header that this row is, if it names at least two of the columns and holds no value.
    pub fn of(fields: &[&str]) -> Option<Result<Self, Problem>> {
        if fields.iter().any(|field| is_value(field)) {
            return None;
        }
        let letters = |field: &&str| field.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        let titles: Vec<String> = fields.iter().map(letters).collect();
        let find = |names: &[&str]| {
            names.iter().find_map(|name| titles.iter().position(|title| title == name))
        };
        let mut found = NAMES.map(|(_, names)| find(names));
        if found.iter().flatten().count() < 2 {
            return None;
        }
        // Of just three columns, the one left over needs no known name.
        let mut others =
            (0..titles.len()).filter(|&at| !titles[at].is_empty() && !found.contains(&Some(at)));
        let spare = others.next().filter(|_| others.next().is_none());
        for (column, (_, names)) in found.iter_mut().zip(NAMES) {
            *column = column.or(spare);
            let Some(at) = *column else {
                return Some(Err(Problem::NoColumn(names[0], names[1])));
            };
            if titles[at + 1..].contains(&titles[at]) {
                return Some(Err(Problem::ColumnTwice(excerpt(fields[at]))));
            }
        }
        Some(Ok(Self { columns: found.map(Option::unwrap_or_default), width: fields.len() }))
    }
}

/// Whether a field is a number or an answer.
pub fn is_value(field: &str) -> bool {
    field.len() > 1 && truth(field).is_some() || number("", field).is_ok()
}

/// Whether a line before the table is meant as a row, even a faulty one, and not as a title.
pub fn looks_like_row(fields: &[&str]) -> bool {
    let words = fields.iter().flat_map(|field| field.split([' ', '\t', ',', ';']));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let values = words.iter().filter(|word| is_value(word)).count();
    2 * values >= words.len() && (values >= 2 || words.first().is_some_and(|word| is_value(word)))
}

/// Whether a line is a `#` comment. A row that starts with a spreadsheet's `#N/A` is not.
pub fn is_comment(fields: &[&str]) -> bool {
    fields[0]
        .strip_prefix('#')
        .is_some_and(|rest| !rest.starts_with(char::is_uppercase) || !looks_like_row(fields))
}

/// The game and the answer in a row. Without a header the max comes before the total, and an
/// answer in words may stand anywhere.
pub fn parse(fields: &[&str], header: Option<Header>) -> Result<(Rules, bool), Problem> {
    let filled: Vec<&str> = fields.iter().copied().filter(|field| !field.is_empty()).collect();
    let is_word = |field: &str| truth(field).is_some() && number("", field).is_err();
    let [max, total, answer] = match (header, &filled[..]) {
        (Some(header), _) if filled.len() > header.width => {
            return Err(Problem::TooWide { values: filled.len(), columns: header.width });
        }
        (Some(header), _) => header.columns.map(|at| fields.get(at).copied().unwrap_or("")),
        (None, &[answer, max, total] | &[max, answer, total]) if is_word(answer) => {
            [max, total, answer]
        }
        (None, &[max, total, answer]) => [max, total, answer],
        (None, _) => return Err(Problem::Shape(excerpt(&filled.join(" ")))),
    };
    if let Some(((name, _), _)) =
        NAMES.iter().zip([max, total, answer]).find(|(_, field)| field.is_empty())
    {
        return Err(Problem::Missing(name));
    }
    let rules = number("max", max).and_then(|max| Rules::new(max, number("total", total)?));
    Ok((
        rules.map_err(Problem::Game)?,
        truth(answer).ok_or_else(|| Problem::NotAnAnswer(excerpt(answer)))?,
    ))
}

/// A whole number, perhaps written as a spreadsheet or `numpy` would: 4.0, 4,00 or 4.0e+00. Three
/// decimals could be thousands, as in 1.000, and are refused.
fn number(what: &'static str, field: &str) -> Result<i64, InputError> {
    integer(what, field).or_else(|error| {
        let is_ambiguous =
            field.split_once(['.', ',']).is_some_and(|(_, decimals)| decimals.len() == 3);
        let value = field.replace(',', ".").parse::<f64>().ok().filter(|_| !is_ambiguous);
        value
            .filter(|value| value.fract() == 0.0 && value.abs() < 1e15)
            .map(|value| value as i64)
            .ok_or(error)
    })
}

fn truth(field: &str) -> Option<bool> {
    let is = |words: &[&str]| words.iter().any(|word| field.eq_ignore_ascii_case(word));
    if is(&["true", "t", "yes", "y", "first"]) {
        Some(true)
    } else if is(&["false", "f", "no", "n", "second", "nobody"]) {
        Some(false)
    } else {
        number("", field).ok().filter(|number| matches!(number, 0 | 1)).map(|number| number == 1)
    }
}
