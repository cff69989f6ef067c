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
        let errs_in = |zone| marks.wrong_answers().any(|answer| Zone::of(answer.rules) == zone);
        let zones: Vec<Zone> =
            Zone::VARIANTS.iter().copied().filter(|&zone| errs_in(zone)).collect();
        let errs_in_search = zones.contains(&Zone::Searched);

        let mut shapes = Vec::new();
        let reachable = [Zone::OneMove, Zone::Searched, Zone::WholePool];
        if errs_in_search && only_answer(marks, &reachable) == Some(true) {
            shapes.push(Self::NeverFalse);
        } else if only_answer(marks, &[Zone::Searched]) == Some(false) && !says_true_past_max(marks)
        {
            shapes.push(Self::NeverTrue);
        } else if !errs_in_search || zones.len() == 1 {
            shapes.push(Self::Only(zones));
        }

        if marks.score().wrong >= SEVERAL
            && let Some(first) = marks.first_wrong
        {
            // Outside the search, the zone already tells what the wrong answer is.
            let value_is_told =
                !errs_in_search || matches!(shapes[..], [Self::NeverFalse | Self::NeverTrue]);
            if errs_by_parity(marks, first) {
                shapes.push(Self::Parity { odd: has_odd_max(first) });
            }
            if !value_is_told && marks.wrong_answers().all(|answer| answer.given == first.given) {
                shapes.push(Self::Always(first.given));
            }
        }
        shapes
    }
}

/// The answer that every game in these zones gets, if it is the same though the truth varies.
fn only_answer(marks: &Marks, zones: &[Zone]) -> Option<bool> {
    let rows = || marks.rows().filter(|(answer, _)| zones.contains(&Zone::of(answer.rules)));
    let (first, first_winner) = rows().next()?;
    let is_constant = rows().all(|(answer, _)| answer.given == first.given);
    let truth_varies = rows().any(|(_, winner)| winner.can_i_win() != first_winner.can_i_win());
    (is_constant && truth_varies).then_some(first.given)
}

fn has_odd_max(answer: Attempt) -> bool {
    answer.rules.max() % 2 == 1
}

/// Whether the wrong answers span several maxes, all with the parity of the first, though the
/// sheet has the other parity too.
fn errs_by_parity(marks: &Marks, first_wrong: Attempt) -> bool {
    let has_same_parity = |answer| has_odd_max(answer) == has_odd_max(first_wrong);
    marks.wrong_answers().all(has_same_parity)
        && marks.wrong_answers().any(|answer| answer.rules.max() != first_wrong.rules.max())
        && !marks.sheet.attempts.iter().copied().all(has_same_parity)
}

fn says_true_past_max(marks: &Marks) -> bool {
    marks.rows().any(|(Attempt { rules, given, .. }, winner)| {
        given && winner != Winner::Nobody && rules.total() > rules.max().into()
    })
}
