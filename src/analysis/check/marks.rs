use foldhash::HashMap;
use serde::Serialize;

use super::{Attempt, Mistake, Shape, Sheet, Zone, faulty::Simulator};
use crate::{
    analysis::{Detail, sweep},
    game::{Rules, Winner},
    solver::{Control, SolveError},
};

/// With fewer answers than this that need a search, many programs give the same ones.
const ENOUGH_SEARCHES: usize = 20;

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
    /// The known mistakes that give exactly these answers, if some are wrong.
    pub mistakes: Vec<Mistake>,
    /// Whether the answers are too few to tell mistakes apart.
    pub is_thin: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub checked: usize,
    pub wrong: usize,
}

impl Marks {
    pub fn score(&self) -> Score {
        let wrong = self.by_winner.iter().map(|(_, score)| score.wrong).sum();
        Score { checked: self.winners.len(), wrong }
    }

    pub fn passes(&self) -> bool {
        self.first_failure().is_none() && !self.sheet.stops_early()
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
    pub(super) fn rows(&self) -> impl Iterator<Item = (Attempt, Winner)> + Clone {
        self.sheet.attempts.iter().copied().zip(self.winners.iter().copied())
    }
}

/// Marks any number of sheets, and solves each game once for all of them.
#[derive(Default)]
pub struct Marker {
    winners: HashMap<Rules, Winner>,
    solved: usize,
    simulator: Simulator,
}

impl Marker {
    /// How many games have been handed to the solver.
    pub fn solved(&self) -> usize {
        self.solved
    }

    /// # Errors
    /// If memory is short or the work is stopped.
    pub fn mark(&mut self, sheet: Sheet, control: &Control) -> Result<Marks, SolveError> {
        let games = sheet.attempts.iter().map(|answer| answer.rules);
        let is_new =
            |rules: &Rules| rules.foregone().is_none() && !self.winners.contains_key(rules);
        let new: Vec<Rules> = games.clone().filter(is_new).collect();
        let cells = sweep(&new, Detail::Winner, control)?;
        self.winners.extend(cells.iter().map(|cell| (cell.rules, cell.winner)));
        self.solved += new.len();

        let mut winners = Vec::new();
        let out_of_memory = |_| SolveError::OutOfMemory(games.len() as u64);
        winners.try_reserve_exact(games.len()).map_err(out_of_memory)?;
        winners.extend(
            games.clone().map(|game| game.foregone().unwrap_or_else(|| self.winners[&game])),
        );
        let rows = sheet.attempts.iter().zip(&winners);
        let is_wrong = |(answer, winner): &(&Attempt, &Winner)| answer.is_wrong(**winner);
        let by_winner = [Winner::First, Winner::Second, Winner::Nobody].map(|winner| {
            let rows = rows.clone().filter(|row| *row.1 == winner);
            (winner, Score { checked: rows.clone().count(), wrong: rows.filter(is_wrong).count() })
        });
        let totals = games.clone().map(Rules::total);
        let searches = games.filter(|&game| Zone::of(game) == Zone::Searched).count();
        let mut marks = Marks {
            by_winner,
            first_wrong: rows.clone().find(is_wrong).map(|(&answer, _)| answer),
            totals: [totals.clone().min(), totals.max()].map(Option::unwrap_or_default),
            is_thin: searches < ENOUGH_SEARCHES,
            shapes: Vec::new(),
            mistakes: Vec::new(),
            winners,
            sheet,
        };
        if marks.first_wrong.is_some() {
            marks.shapes = Shape::of(&marks);
            marks.mistakes = Mistake::fitting(&marks, &mut self.simulator, control)?;
        }
        Ok(marks)
    }
}
