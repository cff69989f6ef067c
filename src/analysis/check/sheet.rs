use std::ops::RangeInclusive;

use foldhash::{HashMap, HashSet};

use super::Zone;
use crate::{
    analysis::grid,
    game::{Rules, Winner},
};

/// A pass takes the usual games: each of these maxes with each of these totals.
pub const USUAL_MAXES: RangeInclusive<i64> = 1..=12;
pub const USUAL_TOTALS: RangeInclusive<i64> = 0..=80;

/// With fewer answers than this that need a search, many programs give the same ones.
const ENOUGH_SEARCHES: usize = 20;

/// The games that a file sets out to print, each with its place in their order.
pub type Plan = HashMap<Rules, usize>;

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

    /// Whether there are enough answers to say anything about them as a whole.
    pub(super) fn has_enough_searches(&self) -> bool {
        let is_searched = |answer: &&Attempt| Zone::of(answer.rules) == Zone::Searched;
        self.attempts.iter().filter(is_searched).count() >= ENOUGH_SEARCHES
    }

    /// How irregular the answers are: how often neighbouring totals of one max get different ones.
    /// Only the usual games count, and only totals above max and within reach.
    pub fn switches(&self) -> usize {
        let counts = |game: Rules| {
            USUAL_MAXES.contains(&game.max().into())
                && game.total() > game.max().into()
                && game.foregone().is_none()
        };
        let mut switches = 0;
        for [one, next] in self.attempts.array_windows() {
            let are_neighbours = counts(one.rules)
                && counts(next.rules)
                && next.rules.place() == (one.rules.max(), one.rules.total() + 1);
            if are_neighbours && one.given != next.given {
                switches += 1;
            }
        }
        switches
    }

    /// Notes the games that never came, of the usual ones and of the file's own `plan`.
    pub fn find_gap(&mut self, plan: &Plan) {
        let mut planned: Vec<Rules> = plan.keys().copied().collect();
        planned.sort_by_key(|game| (plan[game], game.place()));
        let mut unplanned = grid(USUAL_MAXES, Some(&USUAL_TOTALS), false).unwrap_or_default();
        unplanned.retain(|game| !plan.contains_key(game));

        let is_missing = |game: &Rules| !self.has_row_for(*game);
        let count = planned.iter().chain(&unplanned).filter(|game| is_missing(game)).count();
        // A planned game comes first, since it is what fails the solution.
        if let Some(at) = planned.iter().position(is_missing) {
            let is_the_end = planned[at..].iter().all(is_missing);
            self.gap = Some(Gap { first: planned[at], count, is_planned: true, is_the_end });
        } else if let Some(first) = unplanned.into_iter().find(is_missing) {
            let answered = self.attempts.last().map(|answer| &answer.rules);
            let thrown = self.throws.iter().flat_map(|throws| &throws.games);
            let is_the_end = thrown.chain(answered).all(|game| game.place() < first.place());
            self.gap = Some(Gap { first, count, is_planned: false, is_the_end });
        }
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
