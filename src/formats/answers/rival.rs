//! Other columns of true and false, which could be the student's as well as the marked one.

use super::{
    header::{ANSWER, Header, is_never_the_students, letters, names_the_answer},
    value::{is_number, truth},
};

/// A column of true and false that disagrees with the marked one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// The titles of the two.
    pub marked: String,
    pub other: String,
}

impl Rival {
    /// Whether the titles tell which of the two is meant to be marked.
    pub fn is_settled_by_title(&self) -> bool {
        letters(&self.marked) == "answer" || !names_the_answer(&self.other)
    }
}

/// Watches a table's other columns, row by row.
#[derive(Default)]
pub struct OtherColumns(Vec<Column>);

struct Column {
    at: usize,
    titles: Rival,
    has_other_numbers: bool,
    disagrees: bool,
}

impl OtherColumns {
    pub fn of(header: &Header) -> Self {
        let marked = &header.titles[header.columns[ANSWER]];
        let mut columns = Vec::new();
        for (at, title) in header.titles.iter().enumerate() {
            let is_data_frames_index = at == 0 && title.is_empty();
            if header.columns.contains(&at) || is_data_frames_index || is_never_the_students(title)
            {
                continue;
            }
            // A column with no title is called by its number.
            let other = if title.is_empty() { (at + 1).to_string() } else { title.clone() };
            let titles = Rival { marked: marked.clone(), other };
            columns.push(Column { at, titles, has_other_numbers: false, disagrees: false });
        }
        Self(columns)
    }

    pub fn take_row(&mut self, fields: &[&str], marked_answer: bool) {
        for column in &mut self.0 {
            let Some(field) = fields.get(column.at) else { continue };
            match truth(field) {
                Some(answer) => column.disagrees |= answer != marked_answer,
                None => column.has_other_numbers |= is_number(field),
            }
        }
    }

    pub fn rivals(self) -> Vec<Rival> {
        let mut rivals = Vec::new();
        for column in self.0 {
            if column.disagrees && !column.has_other_numbers {
                rivals.push(column.titles);
            }
        }
        rivals
    }
}
