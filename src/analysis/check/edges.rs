//! The checks that a solution makes before it searches, as they are written rightly and wrongly.

use super::{Attempt, Marks, Mistake, Sheet, Zone};
use crate::game::{Rules, Winner};

/// What a program makes of a total of 0 or less.
#[derive(Clone, Copy, PartialEq)]
enum ZeroCheck {
    True,
    /// It is left to the other checks and the search.
    Missing,
    False,
    /// True below 0, and false at 0.
    TrueBelow,
}

/// Where a program answers true for `max >= total`.
#[derive(Clone, Copy, PartialEq)]
enum Shortcut {
    Nowhere,
    BeforeReach,
    AfterReach,
}

/// How a program tells that a total is out of reach.
#[derive(Clone, Copy)]
pub struct ReachCheck {
    /// The largest total that it takes to be reachable, given max.
    largest_total: fn(i64) -> i64,
    mistake: Option<Mistake>,
}

impl ReachCheck {
    /// A check that lets some unreachable totals through.
    const fn loose(largest_total: fn(i64) -> i64) -> Self {
        Self { largest_total, mistake: Some(Mistake::NoReachCheck) }
    }

    /// Whether the games that threw are exactly the unreachable ones that this check lets through. A
    /// search throws there if it looks at the largest number of an empty pool.
    pub fn explains_throws(self, sheet: &Sheet) -> bool {
        let Some(throws) = &sheet.throws else { return false };
        let runs_out = |rules: Rules| {
            let is_let_through = rules.total() <= (self.largest_total)(rules.max().into());
            is_let_through && Zone::of(rules) == Zone::Unreachable
        };
        throws.games.iter().all(|&game| runs_out(game))
            && !sheet.attempts.iter().any(|answer| runs_out(answer.rules))
    }
}

/// The right check, none at all, and the rest.
pub const REACH_CHECKS: [ReachCheck; 12] = [
    ReachCheck { largest_total: |max| max * (max + 1) / 2, mistake: None },
    ReachCheck::loose(|_| i64::MAX),
    ReachCheck { largest_total: |max| max / 2 * (max + 1), mistake: Some(Mistake::TruncatedSum) },
    ReachCheck {
        largest_total: |max| max * (max + 1) / 2 - 1,
        mistake: Some(Mistake::TightReachCheck),
    },
    ReachCheck::loose(|max| max * (max + 1)),
    ReachCheck::loose(|max| max * max),
    ReachCheck::loose(|max| (max + 1) * (max + 1)),
    ReachCheck::loose(|max| (max + 1) * (max + 1) / 2),
    ReachCheck::loose(|max| (max + 1) * (max + 2) / 2),
    ReachCheck::loose(|max| max * (max + 1) / 2 + 1),
    // `total / (max + 1) > max / 2` and `total / max > (max + 1) / 2`, rounding down.
    ReachCheck::loose(|max| (max / 2 + 1) * (max + 1) - 1),
    ReachCheck::loose(|max| (max - max / 2 + 1) * max - 1),
];

/// All that one program checks before it searches.
#[derive(Clone, Copy)]
pub struct EdgeChecks {
    zero: ZeroCheck,
    shortcut: Shortcut,
    pub reach: ReachCheck,
}

impl EdgeChecks {
    /// Every combination.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for reach in REACH_CHECKS {
            for zero in
                [ZeroCheck::True, ZeroCheck::Missing, ZeroCheck::False, ZeroCheck::TrueBelow]
            {
                for shortcut in [Shortcut::Nowhere, Shortcut::BeforeReach, Shortcut::AfterReach] {
                    all.push(Self { zero, shortcut, reach });
                }
            }
        }
        all
    }

    /// The answer, if it is given before any search.
    pub fn answer(self, rules: Rules) -> Option<bool> {
        let max = i64::from(rules.max());
        let total = rules.total();
        if total <= 0 {
            match self.zero {
                ZeroCheck::True => return Some(true),
                ZeroCheck::False => return Some(false),
                ZeroCheck::TrueBelow => return Some(total < 0),
                ZeroCheck::Missing => {}
            }
        }
        if self.shortcut == Shortcut::BeforeReach && max >= total {
            return Some(true);
        }
        if total > (self.reach.largest_total)(max) {
            return Some(false);
        }
        if self.shortcut == Shortcut::AfterReach && max >= total {
            return Some(true);
        }
        None
    }

    pub fn mistakes(self) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        if matches!(self.zero, ZeroCheck::False | ZeroCheck::TrueBelow) {
            mistakes.push(Mistake::ZeroTotal);
        }
        if let Some(mistake) = self.reach.mistake {
            mistakes.push(mistake);
        }
        mistakes
    }

    /// Whether these checks give the answers when a right search follows them.
    pub fn explain(self, marks: &Marks) -> bool {
        marks.rows().all(|(Attempt { rules, given, .. }, winner)| {
            // Unchecked, the search uses up the numbers, and the last player to pick one wins.
            let searched =
                if winner == Winner::Nobody { rules.max() % 2 == 1 } else { winner.can_i_win() };
            self.answer(rules).unwrap_or(searched) == given
        })
    }
}
