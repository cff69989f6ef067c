//! Where the wrong answers lie. Unlike a named mistake, this is never a guess.

use strum::VariantArray;

use super::{Attempt, Marks};
use crate::game::{Rules, Winner, pool_sum};

/// The kinds of game that a solution usually handles in different places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Zone {
    Zero,
    OneMove,
    Searched,
    WholePool,
    Unreachable,
}

impl Zone {
    pub fn of(rules: Rules) -> Self {
        match rules.total() {
            ..=0 => Self::Zero,
            total if total > pool_sum(rules.max()) => Self::Unreachable,
            total if total == pool_sum(rules.max()) => Self::WholePool,
            total if total <= rules.max().into() => Self::OneMove,
            _ => Self::Searched,
        }
    }
}

/// Something that holds of all the wrong answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// They lie in these zones: all need a search, or none does.
    Only(Vec<Zone>),
    /// No reachable total gets false.
    NeverFalse,
    /// No reachable total above max gets true.
    NeverTrue,
    /// Each has an odd max, or each an even one.
    Parity { odd: bool },
    /// Each is this answer.
    Always(bool),
}

/// Fewer wrong answers than this can share a parity or a value by chance.
const SEVERAL: usize = 5;

impl Shape {
    pub(super) fn of(marks: &Marks) -> Vec<Self> {
        let is_wrong = |(answer, winner): &(Attempt, Winner)| answer.is_wrong(*winner);
        let wrong = marks.rows().filter(is_wrong).map(|(answer, _)| answer);
        let errs_in = |zone: &Zone| wrong.clone().any(|answer| Zone::of(answer.rules) == *zone);
        let zones: Vec<Zone> = Zone::VARIANTS.iter().copied().filter(errs_in).collect();
        // Whether the answers in these zones are all the same, though the truth varies.
        let is_constant = |value: bool, zones: &[Zone]| {
            let mut rows =
                marks.rows().filter(|(answer, _)| zones.contains(&Zone::of(answer.rules)));
            rows.clone().all(|(answer, _)| answer.given == value)
                && rows.clone().any(|row| is_wrong(&row))
                && rows.any(|row| !is_wrong(&row))
        };

        let (mut shapes, errs_in_search) = (Vec::new(), zones.contains(&Zone::Searched));
        let mut tells_value = !errs_in_search;
        if errs_in_search && is_constant(true, &[Zone::OneMove, Zone::Searched, Zone::WholePool]) {
            (shapes, tells_value) = (vec![Self::NeverFalse], true);
        } else if is_constant(false, &[Zone::Searched]) && !says_true_past_max(marks) {
            (shapes, tells_value) = (vec![Self::NeverTrue], true);
        } else if !errs_in_search || zones.len() == 1 {
            shapes.push(Self::Only(zones));
        }
        if let Some(first) = marks.first_wrong.filter(|_| marks.score().wrong >= SEVERAL) {
            let parity = |answer: Attempt| answer.rules.max() % 2;
            if wrong.clone().all(|answer| parity(answer) == parity(first))
                && wrong.clone().any(|answer| answer.rules.max() != first.rules.max())
                && marks.rows().any(|(answer, _)| parity(answer) != parity(first))
            {
                shapes.push(Self::Parity { odd: parity(first) == 1 });
            }
            if !tells_value && wrong.clone().all(|answer| answer.given == first.given) {
                shapes.push(Self::Always(first.given));
            }
        }
        shapes
    }
}

fn says_true_past_max(marks: &Marks) -> bool {
    marks.rows().any(|(Attempt { rules, given, .. }, winner)| {
        given && winner != Winner::Nobody && rules.total() > rules.max().into()
    })
}
