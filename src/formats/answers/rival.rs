//! Finds the student's answers beside a marked column that may only be the reference.

use std::collections::BTreeSet;

use super::{
    header::{ANSWER, Header, letters},
    lines, row,
    value::{is_number, truth},
};
use crate::{analysis::check::Rival, game::input::excerpt, solver::Control};

/// Columns that can hold both 0 and 1, or true and false, and are nobody's answers. `sweep` prints
/// a length, and a data frame has an index with no title.
const HARMLESS: [&str; 3] = ["correct", "length", ""];

/// What one column has held.
#[derive(Default)]
struct Column {
    title: String,
    /// Each of true and false, if it has come.
    answers: BTreeSet<bool>,
    has_other_numbers: bool,
    disagrees: bool,
}

impl Column {
    fn take(&mut self, field: &str, marked_answer: bool) {
        match truth(field) {
            Some(answer) => {
                self.answers.insert(answer);
                self.disagrees |= answer != marked_answer;
            }
            None => self.has_other_numbers |= is_number(field),
        }
    }

    fn is_rival(&self) -> bool {
        let holds_answers = self.answers.len() == 2 && !self.has_other_numbers;
        holds_answers && self.disagrees && !HARMLESS.contains(&letters(&self.title).as_str())
    }
}

/// The first other column of answers that disagrees, unless the marked one is titled `answer`.
pub fn find(text: &str, delimiter: char, header: Header, control: &Control) -> Option<Rival> {
    if header.width <= header.columns.len() {
        return None;
    }
    let mut columns: Vec<Column> = Vec::new();
    for line in lines::split(text) {
        control.check().ok()?;
        let line = lines::clean(line);
        let fields = row::fields(line.trim_start_matches("# "), delimiter);
        if let Some(Ok(reading)) = row::parse(&fields, Some(header)) {
            for (column, field) in columns.iter_mut().zip(fields) {
                column.take(field, reading.given);
            }
        } else if columns.is_empty() && Header::of(&fields) == Some(Ok(header)) {
            for title in fields {
                columns.push(Column { title: excerpt(title), ..Column::default() });
            }
        }
    }
    let marked = &columns.get(header.columns[ANSWER])?.title;
    if letters(marked) == "answer" {
        return None;
    }
    let is_other = |at: &usize| !header.columns.contains(at);
    let other = (0..columns.len()).filter(is_other).find(|&at| columns[at].is_rival())?;
    Some(Rival { marked: marked.clone(), other: columns[other].title.clone() })
}
