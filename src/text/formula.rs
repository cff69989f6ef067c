//! Sentences about formulas.

use std::ops::RangeInclusive;

use super::{
    about,
    errors::quoted,
    t,
    wording::{all_of, sentences},
};
use crate::{
    analysis::{
        formula::{Counts, Flaw, FormulaError, Judgement, LeftOut},
        pattern::{Pattern, Standing},
    },
    game::{Rules, limits, print::joined},
};

pub fn error(FormulaError { at, flaw }: &FormulaError) -> String {
    let place = at + 1;
    match flaw {
        Flaw::TooLong => t!("flaw-long", limit = limits::FORMULA_CHARACTERS),
        Flaw::TooDeep => t!("flaw-deep", place, limit = limits::FORMULA_BRACKETS),
        Flaw::UnknownName { word, nearest: Some(nearest) } => {
            t!("flaw-name", place, text = quoted(word), nearest)
        }
        Flaw::UnknownName { word, nearest: None } => {
            sentences([t!("flaw-far-name", place, text = quoted(word)), t!("formula-help")])
        }
        Flaw::GameFromResult => t!("flaw-game", place),
        Flaw::Unexpected(text) => t!("flaw-unexpected", place, text = quoted(text)),
        Flaw::EndsEarly => t!("flaw-ends"),
        Flaw::NumberTooLarge => t!("flaw-number", place),
        Flaw::NeedsNumber => t!("flaw-needs-number", place),
        Flaw::NeedsTruth => t!("flaw-needs-truth", place),
        Flaw::NoAxis => t!("flaw-axis"),
    }
}

/// As it would be written by hand. The result is still the same formula.
pub fn typeset(formula: &str) -> String {
    let mut text = formula.trim().to_owned();
    for (typed, sign) in
        [("==", "="), ("<=", "≤"), (">=", "≥"), ("!=", "≠"), ("*", "×"), ("-", "−")]
    {
        text = text.replace(typed, sign);
    }
    text
}

/// Both formulas in a sentence. One of them may be blank.
pub fn in_words(filter: &str, claim: &str) -> String {
    let filter = typeset(filter);
    let claim = typeset(claim);
    if filter.is_empty() {
        t!("formula-only-claim", claim)
    } else if claim.is_empty() {
        t!("formula-only-where", filter)
    } else {
        t!("formula-both", filter, claim)
    }
}

/// How many of a claim's exceptions are named.
pub const NAMED_EXCEPTIONS: usize = 3;

/// How a conjecture has fared.
pub struct Tally<'a> {
    pub counts: Counts,
    pub left_out: &'a LeftOut,
    pub has_claim: bool,
    /// By max and then total, and no more than [`NAMED_EXCEPTIONS`].
    pub first_exceptions: Vec<Rules>,
    /// The values of max for which no game is left to test. It may be empty.
    pub complete_maxes: RangeInclusive<i64>,
    /// The totals that were tried, unless that is all of them.
    pub totals: Option<RangeInclusive<i64>>,
}

impl Tally<'_> {
    /// The result alone.
    pub fn in_brief(&self) -> String {
        let games = self.counts.covered();
        let failures = self.counts[Judgement::Fails];
        if games == 0 {
            t!("tally-none", claim = self.has_claim)
        } else if failures > 0 {
            t!("tally-fails", failures, games, first = exceptions(&self.first_exceptions))
        } else if self.has_claim {
            t!("tally-holds", games)
        } else {
            t!("tally-matches", games)
        }
    }

    /// Exactly what was tested, with what result, and what was not.
    pub fn told(&self) -> String {
        let counts = self.counts;
        let claim = self.has_claim;
        let mut all = vec![self.in_brief()];
        if let Some(range) = self.complete_range() {
            all.push(t!("tally-complete", range, claim));
        }
        all.extend(left_out(self.left_out));
        if counts.unsettled() > 0 {
            all.push(t!("tally-untested", games = counts.unsettled(), claim));
        }
        if counts[Judgement::Undefined] > 0 {
            all.push(t!("tally-undefined", games = counts[Judgement::Undefined]));
        }
        sentences(all)
    }

    fn complete_range(&self) -> Option<String> {
        if self.complete_maxes.is_empty() {
            return None;
        }
        let first = *self.complete_maxes.start();
        let last = *self.complete_maxes.end();
        let maxes = t!("tally-maxes", count = last - first + 1, first, last);
        Some(match &self.totals {
            Some(totals) => {
                t!("tally-totals", maxes, first = *totals.start(), last = *totals.end())
            }
            None => maxes,
        })
    }
}

/// A sentence for each reason why chosen games are left out.
fn left_out(left_out: &LeftOut) -> Vec<String> {
    let mut all = Vec::new();
    let games = &left_out.out_of_reach;
    if left_out.is_endless {
        all.push(t!("tally-out-of-reach"));
    } else if games.len() > NAMED_EXCEPTIONS {
        all.push(t!("tally-nobody", games = games.len()));
    } else if !games.is_empty() {
        all.push(t!("tally-nobody-named", games = games.len(), named = exceptions(games)));
    }
    if left_out.below_one > 0 {
        all.push(t!("tally-below-one", games = left_out.below_one));
    }
    all
}

/// "max 4 (total 9) and max 5 (totals 11, 13)".
pub fn exceptions(games: &[Rules]) -> String {
    let mut rows = Vec::new();
    for row in games.chunk_by(|one, other| one.max() == other.max()) {
        let totals = joined(row.iter().map(|game| game.total()), &t!("list-comma"));
        rows.push(t!("tally-row", max = row[0].max(), count = row.len(), totals));
    }
    all_of(rows)
}

/// How far a known pattern can be trusted.
pub fn standing(pattern: &Pattern) -> String {
    let standing = about("pattern", pattern.id, "standing");
    match pattern.standing {
        Standing::Wrong { max, total } => sentences([t!("pattern-wrong", max, total), standing]),
        Standing::Proved | Standing::Observed => standing,
    }
}
