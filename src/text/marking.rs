//! Sentences about marked answers.

use super::t;
use crate::{
    analysis::check::{Attempt, Marks, Sheet},
    game::digits::joined,
};

/// How many lines a message names.
pub const NAMED_LINES: usize = 20;

/// How many answers are right.
pub fn score(marks: &Marks) -> String {
    let (checked, right) = (marks.cells.len(), marks.cells.len() - marks.wrong.len());
    if right == checked && checked > 1 {
        t!("score-all", checked)
    } else {
        t!("score", right, checked)
    }
}

/// The smallest game that fails.
pub fn counterexample(marks: &Marks) -> Option<String> {
    let Attempt { rules, given, line } = marks.first_wrong()?;
    let (max, total, line) = (rules.max(), rules.total().to_string(), line.to_string());
    Some(t!("counterexample", max, total, line, given, right = !given))
}

/// Which lines were skipped.
pub fn skipped(sheet: &Sheet) -> Option<String> {
    let lines = joined(sheet.skipped.iter().take(NAMED_LINES), ", ");
    match sheet.skipped.len() {
        0 => None,
        count @ ..=NAMED_LINES => Some(t!("skipped", count, lines)),
        _ => Some(t!("skipped-more", lines)),
    }
}
