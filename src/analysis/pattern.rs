//! Regularities of the map. They are checked against computed cells; the solver never uses them.

use super::Cell;
use crate::game::{Rules, pool_sum};

/// How far a pattern can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// True for every max, for this reason.
    Proved(&'static str),
    /// Seen in every row up to max 32, with no proof.
    Observed,
    /// Not true, though tempting for this reason.
    Wrong(&'static str),
}

/// A claim about who wins some games.
#[derive(Debug)]
pub struct Pattern {
    pub name: &'static str,
    pub claim: &'static str,
    pub standing: Standing,
    /// Whether it is about games with reuse.
    pub reuse: bool,
    /// Given max, the total and the pool's sum: whether first wins, where the claim says.
    first_wins: fn(i64, i64, i64) -> Option<bool>,
}

/// Every pattern.
pub static PATTERNS: [Pattern; 9] = [
    Pattern {
        name: "Short games",
        claim: "First wins totals up to max at once, and second wins total max + 1.",
        standing: Standing::Proved(
            "No pick reaches max + 1, and after x the reply max + 1 − x, or a larger one, does.",
        ),
        reuse: false,
        first_wins: |max, total, _| (total <= max + 1).then_some(total <= max),
    },
    Pattern {
        name: "Pairing, even max",
        claim: "With an even max, second wins at every multiple of max + 1.",
        standing: Standing::Proved(
            "Second answers x with max + 1 − x, so each round adds max + 1.",
        ),
        reuse: false,
        first_wins: |max, total, _| (max % 2 == 0 && total % (max + 1) == 0).then_some(false),
    },
    Pattern {
        name: "Pairing, odd max",
        claim: "With an odd max, first wins halfway between the multiples of max + 1.",
        standing: Standing::Proved(
            "First takes the middle number, then answers x with max + 1 − x.",
        ),
        reuse: false,
        first_wins: |max, total, _| {
            (max % 2 == 1 && total % (max + 1) == (max + 1) / 2).then_some(true)
        },
    },
    Pattern {
        name: "The whole pool",
        claim: "When the total is the sum of the pool, first wins exactly if max is odd.",
        standing: Standing::Proved("Every number gets used, so the last move is move number max."),
        reuse: false,
        first_wins: |max, total, sum| (total == sum).then_some(max % 2 == 1),
    },
    Pattern {
        name: "Up to twice max",
        claim: "From max 3 on, first wins every total from max + 2 to twice max.",
        standing: Standing::Observed,
        reuse: false,
        first_wins: |max, total, _| {
            (max >= 3 && (max + 2..=2 * max).contains(&total)).then_some(true)
        },
    },
    Pattern {
        name: "Last stripe, odd max",
        claim: "With an odd max from 3 on, the largest total that second wins is the pool's sum − max + 1.",
        standing: Standing::Observed,
        reuse: false,
        first_wins: |max, total, sum| {
            (max >= 3 && max % 2 == 1 && total > sum - max).then_some(total > sum - max + 1)
        },
    },
    Pattern {
        name: "Last band, even max",
        claim: "With an even max from 4 on, second wins every total from the pool's sum − max + 3 up.",
        standing: Standing::Observed,
        reuse: false,
        first_wins: |max, total, sum| {
            (max >= 4 && max % 2 == 0 && total >= sum - max + 3).then_some(false)
        },
    },
    Pattern {
        name: "The modulo rule",
        claim: "Second wins exactly at the multiples of max + 1.",
        standing: Standing::Wrong(
            "It needs the reply max + 1 − x, which may be x itself or already used.",
        ),
        reuse: false,
        first_wins: modulo_rule,
    },
    Pattern {
        name: "The modulo rule with reuse",
        claim: "With reuse, second wins exactly at the multiples of max + 1.",
        standing: Standing::Proved(
            "Whoever leaves a multiple of max + 1 can answer any x with max + 1 − x.",
        ),
        reuse: true,
        first_wins: modulo_rule,
    },
];

#[allow(clippy::unnecessary_wraps, reason = "it has the signature of every pattern")]
fn modulo_rule(max: i64, total: i64, _sum: i64) -> Option<bool> {
    Some(total % (max + 1) != 0)
}

/// How a pattern fares against some cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The cells that it makes a claim about.
    pub claimed: usize,
    /// Those where the claim is false.
    pub exceptions: Vec<Rules>,
}

impl Pattern {
    /// Whether the claim is true of a cell, if it says anything about it.
    pub fn holds_in(&self, cell: &Cell) -> Option<bool> {
        let rules = cell.rules;
        if rules.reuse() != self.reuse || rules.foregone().is_some() {
            return None;
        }
        let first_wins =
            (self.first_wins)(rules.max().into(), rules.total(), pool_sum(rules.max()))?;
        Some(first_wins == cell.winner.can_i_win())
    }

    /// Compares the pattern with computed cells.
    pub fn check(&self, cells: impl IntoIterator<Item = Cell>) -> Findings {
        let mut findings = Findings::default();
        for cell in cells {
            if let Some(holds) = self.holds_in(&cell) {
                findings.claimed += 1;
                findings.exceptions.extend((!holds).then_some(cell.rules));
            }
        }
        findings
    }
}
