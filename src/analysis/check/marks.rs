use super::{Attempt, Mistake, Sheet};
use crate::{
    analysis::{Cell, Detail, sweep},
    game::Rules,
    solver::{Control, SolveError},
};

/// A sheet of answers, marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    /// What was read.
    pub sheet: Sheet,
    /// The right answer for each of the sheet's, as a whole cell.
    pub cells: Vec<Cell>,
    /// The indices of the wrong answers, by max and then total.
    pub wrong: Vec<usize>,
    /// The smallest and the largest total.
    pub totals: [i64; 2],
    /// The known mistake that gives exactly these answers, if some are wrong and one does.
    pub likely_mistake: Option<Mistake>,
}

impl Marks {
    /// Solves the sheet's games and compares.
    ///
    /// # Errors
    /// If memory is short or the work is stopped.
    pub fn of(sheet: Sheet, control: &Control) -> Result<Self, SolveError> {
        let games: Vec<Rules> = sheet.attempts.iter().map(|answer| answer.rules).collect();
        let cells = sweep(&games, Detail::Winner, control)?;
        let is_wrong =
            |&index: &usize| sheet.attempts[index].given != cells[index].winner.can_i_win();
        let wrong: Vec<usize> = (0..cells.len()).filter(is_wrong).collect();
        let likely_mistake = if wrong.is_empty() {
            None
        } else {
            Mistake::explaining(&sheet.attempts, &cells, control)?
        };
        let totals = games.iter().map(|rules| rules.total());
        let totals = [totals.clone().min(), totals.max()].map(Option::unwrap_or_default);
        Ok(Self { sheet, cells, wrong, totals, likely_mistake })
    }

    /// The wrong answer with the smallest max, and then the smallest total.
    pub fn first_wrong(&self) -> Option<Attempt> {
        self.wrong.first().map(|&index| self.sheet.attempts[index])
    }
}
