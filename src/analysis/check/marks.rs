use foldhash::HashMap;
use serde::Serialize;

use super::{Attempt, Mistake, Shape, Sheet, Zone, faulty::Simulator};
use crate::{
    analysis::{Detail, sweep},
    game::{Rules, Winner},
    solver::{Control, SolveError},
};

/// With fewer answers than this that need a search, many programs give the same ones.
pub const ENOUGH_SEARCHES: usize = 20;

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
    /// The smallest and the largest total.
    pub totals: [i64; 2],
    pub shapes: Vec<Shape>,
    /// The known mistakes that give exactly these answers.
    pub mistakes: Vec<Mistake>,
    /// Whether the answers are too few to tell programs apart, right or wrong.
    pub is_thin: bool,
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
    /// The scores, as yet without shapes and mistakes.
    fn new(sheet: Sheet, winners: Vec<Winner>) -> Self {
        let attempts = &sheet.attempts;
        let by_winner = [Winner::First, Winner::Second, Winner::Nobody]
            .map(|winner| (winner, Score::among(winner, attempts, &winners)));
        let first_wrong =
            attempts.iter().zip(&winners).find(|(answer, winner)| answer.is_wrong(**winner));
        let totals = attempts.iter().map(|answer| answer.rules.total());
        let searches = attempts.iter().filter(|answer| Zone::of(answer.rules) == Zone::Searched);
        Self {
            by_winner,
            first_wrong: first_wrong.map(|(&answer, _)| answer),
            totals: [totals.clone().min().unwrap_or(0), totals.max().unwrap_or(0)],
            is_thin: searches.count() < ENOUGH_SEARCHES,
            shapes: Vec::new(),
            mistakes: Vec::new(),
            winners,
            sheet,
        }
    }

    pub fn score(&self) -> Score {
        let wrong = self.by_winner.iter().map(|(_, score)| score.wrong).sum();
        Score { checked: self.winners.len(), wrong }
    }

    pub fn passes(&self) -> bool {
        self.first_failure().is_none() && !self.sheet.stops_early()
    }

    /// A pass that no person should be shown as one.
    pub fn is_thin_pass(&self) -> bool {
        self.passes() && self.is_thin
    }

    /// The mistakes to tell a person of. On thin evidence they would be guesses.
    pub fn likely_mistakes(&self) -> &[Mistake] {
        if self.is_thin { &[] } else { &self.mistakes }
    }

    /// The smallest game with a wrong answer, an exception, or no answer at all.
    pub fn first_failure(&self) -> Option<Rules> {
        let failures = [
            self.first_wrong.map(|wrong| wrong.rules),
            self.sheet.throws.as_ref().map(|throws| throws.first),
            self.sheet.gap.map(|gap| gap.first),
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
    winners: HashMap<Rules, Winner>,
    simulator: Simulator,
}

impl Marker {
    /// # Errors
    /// If memory is short or the work is stopped.
    pub fn mark(&mut self, sheet: Sheet, control: &Control) -> Result<Marks, SolveError> {
        let winners = self.winners_of(&sheet.attempts, control)?;
        let mut marks = Marks::new(sheet, winners);
        if marks.first_wrong.is_some() {
            marks.shapes = Shape::of(&marks);
        }
        marks.mistakes = Mistake::fitting(&marks, &mut self.simulator, control)?;
        Ok(marks)
    }

    /// The true winner of each game. Only those that no earlier sheet had are solved.
    fn winners_of(
        &mut self,
        attempts: &[Attempt],
        control: &Control,
    ) -> Result<Vec<Winner>, SolveError> {
        let games = attempts.iter().map(|answer| answer.rules);
        let is_new =
            |rules: &Rules| rules.foregone().is_none() && !self.winners.contains_key(rules);
        let new: Vec<Rules> = games.clone().filter(is_new).collect();
        let cells = sweep(&new, Detail::Winner, control)?;
        self.winners.extend(cells.iter().map(|cell| (cell.rules, cell.winner)));

        let mut winners = Vec::new();
        if winners.try_reserve_exact(attempts.len()).is_err() {
            return Err(SolveError::OutOfMemory(attempts.len() as u64));
        }
        for game in games {
            winners.push(game.foregone().unwrap_or_else(|| self.winners[&game]));
        }
        Ok(winners)
    }
}
