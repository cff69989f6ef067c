//! Which column is which.

use super::{Problem, value::is_value};
use crate::game::input::excerpt;

// Every array of three in this folder holds the max, the total and the answer at these indices.
pub const MAX: usize = 0;
pub const TOTAL: usize = 1;
pub const ANSWER: usize = 2;

/// The names of the max, the total and the answer, in lower case and letters only. Earlier names are
/// preferred.
#[rustfmt::skip]
pub const NAMES: [&[&str]; 3] = [
    &["max", "maxchoosableinteger", "maxchoosable", "maxint", "maximum", "largest", "n", "m",
      "最大数", "最大值", "最大整数", "最大可选整数", "可选最大整数", "上限"],
    &["total", "desiredtotal", "target", "desired", "t", "sum", "goal",
      "累计和", "累积和", "目标", "目标值", "目标和", "总和", "总数"],
    &["answer", "result", "caniwin", "output", "given", "actual", "winner", "win", "wins", "returned", "returns",
      "输出", "答案", "结果", "能否获胜"],
];

/// The names of what can hold true and false, or 0 and 1, and is never the student's answer.
const OTHER_NAMES: [&str; 7] = ["expected", "correct", "length", "time", "timems", "ms", "seconds"];

/// A title as it stands in the lists of names.
pub fn letters(title: &str) -> String {
    title.to_lowercase().replace(|c: char| !c.is_alphabetic(), "")
}

pub fn names_the_answer(title: &str) -> bool {
    NAMES[ANSWER].contains(&letters(title).as_str())
}

pub fn is_never_the_students(title: &str) -> bool {
    OTHER_NAMES.contains(&letters(title).as_str())
}

/// Which of a game's two numbers comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    MaxFirst,
    TotalFirst,
}

impl Order {
    /// Where the max, the total and the answer stand in a row of three.
    pub fn columns(self) -> [usize; 3] {
        match self {
            Self::MaxFirst => [0, 1, 2],
            Self::TotalFirst => [1, 0, 2],
        }
    }
}

pub struct Header {
    /// Where the max, the total and the answer stand.
    pub columns: [usize; 3],
    /// Every column's title, as it is written.
    pub titles: Vec<String>,
    /// How many of the three have a known name.
    pub known_names: usize,
}

impl Header {
    pub fn order(&self) -> Order {
        if self.columns[MAX] < self.columns[TOTAL] { Order::MaxFirst } else { Order::TotalFirst }
    }

    /// Reads fields as a header. It gives `None` if they say nothing about the columns.
    pub fn of(fields: &[&str]) -> Option<Result<Self, Problem>> {
        if !could_be_titles(fields) {
            return None;
        }
        let names: Vec<String> = fields.iter().map(|field| letters(field)).collect();
        let found = NAMES.map(|known| find(&names, known));
        let known_names = found.iter().flatten().count();

        // Either of m and n can be the max.
        if found[TOTAL].is_none()
            && find(&names, &["m"]).is_some()
            && find(&names, &["n"]).is_some()
        {
            return None;
        }
        let is_total_first = found[TOTAL] == Some(0) || found[MAX] == Some(1);
        let columns = if known_names >= 2 {
            find_columns(fields, &names, found)
        } else if fields.len() == 3 && is_total_first {
            Ok(Order::TotalFirst.columns())
        } else {
            return None;
        };
        let titles = fields.iter().map(|field| excerpt(field)).collect();
        Some(columns.map(|columns| Self { columns, titles, known_names }))
    }
}

/// All three columns, when at least two have been `found` by name.
fn find_columns(
    fields: &[&str],
    names: &[String],
    found: [Option<usize>; 3],
) -> Result<[usize; 3], Problem> {
    let mut left_over = Vec::new();
    for (at, name) in names.iter().enumerate() {
        if !name.is_empty() && !is_never_the_students(name) && !found.contains(&Some(at)) {
            left_over.push(at);
        }
    }
    let mut columns = [0; 3];
    for part in [MAX, TOTAL, ANSWER] {
        let at = match (found[part], &left_over[..]) {
            // If just one column is left over, it needs no known name.
            (Some(at), _) | (None, &[at]) => at,
            (None, &[one, other, ..]) if part == ANSWER => {
                let titles = [excerpt(fields[one]), excerpt(fields[other])];
                return Err(Problem::EitherColumn(titles));
            }
            (None, _) => {
                return Err(Problem::NoColumn { name: NAMES[part][0], other: NAMES[part][1] });
            }
        };
        if names[at + 1..].contains(&names[at]) {
            return Err(Problem::ColumnTwice(excerpt(fields[at])));
        }
        columns[part] = at;
    }
    Ok(columns)
}

/// Tuples such as `(4, x, y)`, and prints such as `max=4, total 8`, are no titles.
fn could_be_titles(fields: &[&str]) -> bool {
    let [first, _, ..] = fields else { return false };
    let is_tuple = first.starts_with(['(', '[']) && first.contains(char::is_numeric);
    let has_value = |field: &&str| {
        field.rsplit(' ').next().is_some_and(is_value)
            || field.split_once(['=', ':']).is_some_and(|(_, rest)| !rest.is_empty())
    };
    !is_tuple && !fields.iter().any(has_value)
}

/// The column that has the earliest of the `known` names.
fn find(names: &[String], known: &[&str]) -> Option<usize> {
    known.iter().find_map(|known| names.iter().position(|name| name == known))
}
