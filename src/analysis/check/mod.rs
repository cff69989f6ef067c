//! Marking of someone's answers to LeetCode 464.

mod mistake;

pub use crate::formats::answers::{Answer, ReadError, Sheet, decode, load, load_file, read};
pub use mistake::Mistake;

use super::{Detail, sweep};
use crate::{
    game::{Rules, digits::grouped},
    solver::{Control, SolveError},
};

/// A sheet of answers, marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// What was read.
    pub sheet: Sheet,
    /// The right answer for each of the sheet's, as a whole cell.
    pub cells: Vec<super::Cell>,
    /// The indices of the wrong answers, by max and then total.
    pub wrong: Vec<usize>,
    /// The smallest and the largest total.
    pub totals: [i64; 2],
    /// The known mistake that gives exactly these answers, if some are wrong and one does.
    pub likely_mistake: Option<Mistake>,
}

impl Report {
    /// Solves the sheet's games and compares.
    ///
    /// # Errors
    /// If memory is short or the work is stopped.
    pub fn mark(sheet: Sheet, control: &Control) -> Result<Self, SolveError> {
        let games: Vec<Rules> = sheet.answers.iter().map(|answer| answer.rules).collect();
        let cells = sweep(&games, Detail::Winner, control)?;
        let is_wrong =
            |&index: &usize| sheet.answers[index].given != cells[index].winner.can_i_win();
        let wrong: Vec<usize> = (0..cells.len()).filter(is_wrong).collect();
        let likely_mistake = if wrong.is_empty() {
            None
        } else {
            Mistake::explaining(&sheet.answers, &cells, control)?
        };
        let totals = games.iter().map(|rules| rules.total());
        let totals = [totals.clone().min(), totals.max()].map(Option::unwrap_or_default);
        Ok(Self { sheet, cells, wrong, totals, likely_mistake })
    }

    /// The wrong answer with the smallest max, and then the smallest total.
    pub fn first_wrong(&self) -> Option<Answer> {
        self.wrong.first().map(|&index| self.sheet.answers[index])
    }

    /// How many answers are right, as a sentence.
    pub fn score(&self) -> String {
        let (checked, right) = (self.cells.len(), self.cells.len() - self.wrong.len());
        match (right, checked) {
            (0, 1) => "The one answer is wrong".to_owned(),
            (1, 1) => "The one answer is right".to_owned(),
            (1, _) => format!("1 of {} answers is right", grouped(checked)),
            _ if right == checked => format!("All {} answers are right", grouped(checked)),
            _ => format!("{} of {} answers are right", grouped(right), grouped(checked)),
        }
    }

    /// The smallest counterexample, as a sentence.
    pub fn counterexample(&self) -> Option<String> {
        let Answer { rules, given, line } = self.first_wrong()?;
        Some(format!(
            "The smallest game that fails is max {}, total {}: line {line} says {given}, and the answer is {}.",
            rules.max(),
            rules.total(),
            !given
        ))
    }
}
