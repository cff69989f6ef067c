//! Regularities of the map. They are checked against computed cells; the solver never uses them.

use super::Cell;
use crate::game::{Rules, Variant, pool_sum};

/// How far a pattern can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    /// True for every max.
    Proved,
    /// Seen in every row up to max 32, with no proof.
    Observed,
    /// Not true, though tempting.
    Wrong,
}

/// A claim about who wins some games.
#[derive(Debug)]
pub struct Pattern {
    pub id: &'static str,
    pub standing: Standing,
    /// The games that it is about.
    pub variant: Variant,
    /// Given max, the total and the pool's sum: whether first wins, where the claim says.
    first_wins: fn(i64, i64, i64) -> Option<bool>,
}

const fn pattern(
    id: &'static str,
    standing: Standing,
    first_wins: fn(i64, i64, i64) -> Option<bool>,
) -> Pattern {
    Pattern { id, standing, variant: Variant::ALL[0], first_wins }
}

/// Every pattern.
pub static PATTERNS: [Pattern; 9] = {
    use Standing::{Observed, Proved, Wrong};
    [
        pattern("short-games", Proved, |max, total, _| (total <= max + 1).then_some(total <= max)),
        pattern("pairing-even", Proved, |max, total, _| {
            (max % 2 == 0 && total % (max + 1) == 0).then_some(false)
        }),
        pattern("pairing-odd", Proved, |max, total, _| {
            (max % 2 == 1 && total % (max + 1) == (max + 1) / 2).then_some(true)
        }),
        pattern("whole-pool", Proved, |max, total, sum| (total == sum).then_some(max % 2 == 1)),
        pattern("twice-max", Observed, |max, total, _| {
            (max >= 3 && (max + 2..=2 * max).contains(&total)).then_some(true)
        }),
        pattern("last-stripe", Observed, |max, total, sum| {
            (max >= 3 && max % 2 == 1 && total > sum - max).then_some(total > sum - max + 1)
        }),
        pattern("last-band", Observed, |max, total, sum| {
            (max >= 4 && max % 2 == 0 && total >= sum - max + 3).then_some(false)
        }),
        pattern("modulo", Wrong, modulo_rule),
        Pattern { variant: Variant::ALL[1], ..pattern("modulo-reuse", Proved, modulo_rule) },
    ]
};

#[allow(clippy::unnecessary_wraps, reason = "it has the signature of every pattern")]
fn modulo_rule(max: i64, total: i64, _sum: i64) -> Option<bool> {
    Some(total % (max + 1) != 0)
}

/// How a pattern fares against some cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The cells that it makes a claim about.
    pub claimed: usize,
    /// Those where the claim is false.
    pub exceptions: Vec<Rules>,
}

impl Pattern {
    /// Whether the claim is true of a cell, if it says anything about it.
    pub fn holds_in(&self, cell: &Cell) -> Option<bool> {
        let rules = cell.rules;
        if rules.variant() != self.variant || rules.foregone().is_some() {
            return None;
        }
        let first_wins =
            (self.first_wins)(rules.max().into(), rules.total(), pool_sum(rules.max()))?;
        Some(first_wins == cell.winner.can_i_win())
    }

    /// Compares the pattern with computed cells.
    pub fn check(&self, cells: impl IntoIterator<Item = Cell>) -> Tally {
        let mut tally = Tally::default();
        for cell in cells {
            if let Some(holds) = self.holds_in(&cell) {
                tally.claimed += 1;
                tally.exceptions.extend((!holds).then_some(cell.rules));
            }
        }
        tally
    }
}
