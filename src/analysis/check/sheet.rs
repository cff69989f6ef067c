use std::ops::RangeInclusive;

use foldhash::HashSet;

use crate::{
    analysis::grid,
    game::{Rules, Winner},
};

/// A pass takes the usual games: each of these maxes with each of these totals.
pub const USUAL_MAXES: RangeInclusive<i64> = 1..=12;
pub const USUAL_TOTALS: RangeInclusive<i64> = 0..=80;

/// Someone's answer for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub rules: Rules,
    pub given: bool,
    pub line: u32,
}

impl Attempt {
    pub fn is_wrong(self, winner: Winner) -> bool {
        self.given != winner.can_i_win()
    }
}

/// The answers in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// One for each game, by max and then total.
    pub attempts: Vec<Attempt>,
    /// The lines that are no answers.
    pub skipped: Vec<u32>,
    pub gap: Option<Gap>,
    pub throws: Option<Throws>,
    /// The game that ran out of time, and so ended the run.
    pub too_slow: Option<Rules>,
    /// Whether the last line breaks off within a row.
    pub breaks_off: bool,
}

impl Sheet {
    /// The index of a game's answer.
    pub fn find(&self, max: u8, total: i64) -> Option<usize> {
        self.attempts.binary_search_by_key(&(max, total), |answer| answer.rules.place()).ok()
    }

    pub fn stops_early(&self) -> bool {
        self.breaks_off || self.gap.is_some_and(|gap| gap.is_the_end)
    }

    /// Notes the games that never came, of the usual ones and of the file's own `plan`.
    pub fn find_gap(&mut self, plan: &HashSet<Rules>) {
        let mut missing = grid(USUAL_MAXES, Some(&USUAL_TOTALS), false).unwrap_or_default();
        missing.retain(|game| !plan.contains(game));
        missing.extend(plan);
        missing.retain(|&game| !self.has_row_for(game));
        missing.sort_by_key(|game| game.place());

        // A planned game comes first, since it is what fails the solution.
        let first_planned = missing.iter().find(|game| plan.contains(game));
        let Some(&first) = first_planned.or(missing.first()) else { return };
        let answered = self.attempts.last().map(|answer| &answer.rules);
        let thrown = self.throws.iter().flat_map(|throws| &throws.games);
        self.gap = Some(Gap {
            first,
            count: missing.len(),
            is_planned: first_planned.is_some(),
            is_the_end: thrown.chain(answered).all(|game| game.place() < first.place()),
        });
    }

    fn has_row_for(&self, game: Rules) -> bool {
        let threw = self.throws.as_ref().is_some_and(|throws| throws.games.contains(&game));
        threw || self.find(game.max(), game.total()).is_some()
    }
}

/// The usual and the planned games that never came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub first: Rules,
    pub count: usize,
    /// Whether the file set out to print the first one.
    pub is_planned: bool,
    /// Whether no game follows the first one that is missing.
    pub is_the_end: bool,
}

/// The games for which a snippet caught an exception.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throws {
    pub first: Rules,
    /// What the first one's row says.
    pub message: String,
    /// How many rows tell of one. A game may have several rows.
    pub count: usize,
    pub games: HashSet<Rules>,
}
