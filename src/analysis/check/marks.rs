use serde::Serialize;

use super::{Attempt, Lookalike, Shape, Sheet, faulty::Simulator, truth::TrueWinners};
use crate::{
    game::{Rules, Winner},
    solver::{Control, SolveError},
};

/// The result of a file that could be marked, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// Every usual game was answered, and nothing went wrong.
    Pass,
    /// Nothing went wrong, but a usual game is missing.
    Incomplete,
    /// An answer is wrong, a game threw or ran out of time, or a planned one never came.
    Fail,
}

/// A sheet of answers, marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub sheet: Sheet,
    /// The true winner for each of the sheet's answers.
    pub winners: Vec<Winner>,
    /// The games that first, second and nobody wins.
    pub by_winner: [(Winner, Score); 3],
    /// The wrong answer with the smallest max, and then the smallest total.
    pub first_wrong: Option<Attempt>,
    /// What the answers do, if one is wrong.
    pub shape: Option<Shape>,
    pub lookalike: Option<Lookalike>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub checked: usize,
    pub wrong: usize,
}

impl Score {
    /// The score in the games that `winner` wins.
    fn among(winner: Winner, attempts: &[Attempt], winners: &[Winner]) -> Self {
        let mut score = Self::default();
        for (answer, &true_winner) in attempts.iter().zip(winners) {
            if true_winner == winner {
                score.checked += 1;
                score.wrong += usize::from(answer.is_wrong(winner));
            }
        }
        score
    }
}

impl Marks {
    /// The scores, as yet without a shape and a lookalike.
    fn new(sheet: Sheet, winners: Vec<Winner>) -> Self {
        let attempts = &sheet.attempts;
        let by_winner = [Winner::First, Winner::Second, Winner::Nobody]
            .map(|winner| (winner, Score::among(winner, attempts, &winners)));
        let first_wrong =
            attempts.iter().zip(&winners).find(|(answer, winner)| answer.is_wrong(**winner));
        Self {
            by_winner,
            first_wrong: first_wrong.map(|(&answer, _)| answer),
            shape: None,
            lookalike: None,
            winners,
            sheet,
        }
    }

    pub fn score(&self) -> Score {
        let wrong = self.by_winner.iter().map(|(_, score)| score.wrong).sum();
        Score { checked: self.winners.len(), wrong }
    }

    pub fn grade(&self) -> Grade {
        if self.first_fault().is_some() {
            Grade::Fail
        } else if self.sheet.gap.is_some() {
            Grade::Incomplete
        } else {
            Grade::Pass
        }
    }

    /// The ids that JSON and CSV give as `mistakes`.
    pub fn mistake_ids(&self) -> Vec<&'static str> {
        let mut ids = Vec::new();
        if let Some(lookalike) = &self.lookalike {
            ids.extend(lookalike.mistakes().iter().map(<&str>::from));
        }
        if let Some(Shape::Constant(_)) = self.shape {
            ids.push("constant");
        }
        ids
    }

    /// The smallest game that fails the solution, or else the first one that is missing.
    pub fn first_failure(&self) -> Option<Rules> {
        self.first_fault().or(self.sheet.gap.map(|gap| gap.first))
    }

    fn first_fault(&self) -> Option<Rules> {
        let failures = [
            self.first_wrong.map(|wrong| wrong.rules),
            self.sheet.throws.as_ref().map(|throws| throws.first),
            self.sheet.too_slow,
            self.sheet.gap.filter(|gap| gap.is_planned).map(|gap| gap.first),
        ];
        failures.into_iter().flatten().min_by_key(|rules| rules.place())
    }

    /// Each answer with its game's true winner.
    pub(super) fn rows(&self) -> impl Iterator<Item = (Attempt, Winner)> {
        self.sheet.attempts.iter().copied().zip(self.winners.iter().copied())
    }

    pub(super) fn wrong_answers(&self) -> impl Iterator<Item = Attempt> {
        self.rows().filter(|&(answer, winner)| answer.is_wrong(winner)).map(|(answer, _)| answer)
    }
}

/// Marks any number of sheets, and solves each game once for all of them.
#[derive(Default)]
pub struct Marker {
    winners: TrueWinners,
    simulator: Simulator,
}

impl Marker {
    /// # Errors
    /// If memory is short or the work is stopped.
    pub fn mark(&mut self, sheet: Sheet, control: &Control) -> Result<Marks, SolveError> {
        let winners = self.winners_of(&sheet.attempts, control)?;
        let mut marks = Marks::new(sheet, winners);
        if marks.first_wrong.is_some() {
            marks.shape = Some(Shape::of(&marks, &mut self.winners, control)?);
        }
        marks.lookalike = Lookalike::of(&marks, &mut self.simulator, control)?;
        Ok(marks)
    }

    /// # Errors
    /// As [`Self::mark`].
    pub fn are_all_right(
        &mut self,
        attempts: &[Attempt],
        control: &Control,
    ) -> Result<bool, SolveError> {
        let winners = self.winners_of(attempts, control)?;
        Ok(attempts.iter().zip(winners).all(|(answer, winner)| !answer.is_wrong(winner)))
    }

    fn winners_of(
        &mut self,
        attempts: &[Attempt],
        control: &Control,
    ) -> Result<Vec<Winner>, SolveError> {
        self.winners.of(attempts.iter().map(|answer| answer.rules), control)
    }
}
