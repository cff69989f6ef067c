//! What wrong answers do. It is read off the answers, so it is true whatever code gave them.

use strum::VariantArray;

use super::{Attempt, Marks, truth::TrueWinners};
use crate::{
    game::{Rules, pool_sum},
    solver::{Control, SolveError},
};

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

/// A game that a solution may solve in place of the one that it is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum OtherGame {
    HigherTotal,
    LowerTotal,
    LowerMax,
    Reuse,
}

impl OtherGame {
    /// `None` if it is past a limit.
    fn in_place_of(self, asked: Rules) -> Option<Rules> {
        let other = match self {
            Self::HigherTotal => asked.resized(asked.max(), asked.total().checked_add(1)?),
            Self::LowerTotal => asked.resized(asked.max(), asked.total().checked_sub(1)?),
            Self::LowerMax => asked.resized(asked.max() - 1, asked.total()),
            Self::Reuse => asked.with_reuse(true),
        };
        other.ok()
    }
}

/// One sentence's worth about a sheet with a wrong answer. The first that holds is the one to tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Every answer is this one.
    Constant(bool),
    /// Every wrong answer lies in these zones, where no search is needed.
    OnlyIn(Vec<Zone>),
    /// Every total within reach gets true, except perhaps those of 0 or less.
    TrueWithinReach { except_zero: bool },
    /// Every total above max and within reach gets false.
    FalsePastOneMove,
    /// The answers are right for another game. `except_edges` leaves aside the totals that either
    /// game has reached from the start, or cannot reach.
    RightFor { game: OtherGame, except_edges: bool },
    /// Every wrong answer has an odd max, or every one an even max.
    Parity { odd: bool },
    /// How many answers are wrongly true, and how many wrongly false.
    Counts { wrongly_true: usize, wrongly_false: usize },
}

/// Fewer wrong answers than this can share a parity by chance.
const SEVERAL: usize = 5;

impl Shape {
    pub(super) fn of(
        marks: &Marks,
        winners: &mut TrueWinners,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let answers = &marks.sheet.attempts;
        // Of a handful of games, "every total" would be true and yet mislead.
        let has_enough = marks.sheet.has_enough_searches();
        if has_enough && answers.iter().all(|answer| answer.given == answers[0].given) {
            return Ok(Self::Constant(answers[0].given));
        }
        let zones = zones_of_wrong_answers(marks);
        if !zones.contains(&Zone::Searched) {
            return Ok(Self::OnlyIn(zones));
        }
        if has_enough {
            if let Some(shape) = one_answer_within_reach(answers) {
                return Ok(shape);
            }
            for &game in OtherGame::VARIANTS {
                if let Some(shape) = right_for(game, marks, winners, control)? {
                    return Ok(shape);
                }
            }
        }
        if let Some(odd) = shared_parity(marks) {
            return Ok(Self::Parity { odd });
        }
        let wrongly_true = marks.wrong_answers().filter(|answer| answer.given).count();
        Ok(Self::Counts { wrongly_true, wrongly_false: marks.score().wrong - wrongly_true })
    }
}

fn zones_of_wrong_answers(marks: &Marks) -> Vec<Zone> {
    let mut zones = Zone::VARIANTS.to_vec();
    zones.retain(|&zone| marks.wrong_answers().any(|answer| Zone::of(answer.rules) == zone));
    zones
}

fn one_answer_within_reach(answers: &[Attempt]) -> Option<Shape> {
    let mut is_false_at_zero = false;
    let mut is_false_above_zero = false;
    let mut is_true_past_one_move = false;
    for &Attempt { rules, given, .. } in answers {
        match Zone::of(rules) {
            Zone::Unreachable => {}
            Zone::Zero => is_false_at_zero |= !given,
            _ if given => is_true_past_one_move |= rules.total() > rules.max().into(),
            _ => is_false_above_zero = true,
        }
    }
    if !is_false_above_zero {
        return Some(Shape::TrueWithinReach { except_zero: is_false_at_zero });
    }
    if !is_true_past_one_move {
        return Some(Shape::FalsePastOneMove);
    }
    None
}

fn right_for(
    game: OtherGame,
    marks: &Marks,
    winners: &mut TrueWinners,
    control: &Control,
) -> Result<Option<Shape>, SolveError> {
    let mut except_edges = false;
    // A row at a time, so that no large game is solved once a small one has differed.
    for row in marks.sheet.attempts.chunk_by(|one, next| one.rules.max() == next.rules.max()) {
        let others = row.iter().map(|answer| game.in_place_of(answer.rules));
        let games = others.clone().zip(row).map(|(other, answer)| other.unwrap_or(answer.rules));
        let other_winners = winners.of(games, control)?;
        for ((answer, other), winner) in row.iter().zip(others).zip(other_winners) {
            if other.is_some() && !answer.is_wrong(winner) {
                continue;
            }
            let is_edge = answer.rules.foregone().is_some()
                || other.is_none_or(|other| other.foregone().is_some());
            if !is_edge {
                return Ok(None);
            }
            except_edges = true;
        }
    }
    // If every wrong answer is left aside, the other game explains none of them.
    let explains_one = marks.wrong_answers().any(|answer| {
        let other = game.in_place_of(answer.rules);
        answer.rules.foregone().is_none() && other.is_some_and(|other| other.foregone().is_none())
    });
    Ok(explains_one.then_some(Shape::RightFor { game, except_edges }))
}

/// Whether the wrong answers' maxes are all odd or all even, if they are several and the sheet has
/// the other kind too.
fn shared_parity(marks: &Marks) -> Option<bool> {
    let first_max = marks.first_wrong?.rules.max();
    let has_same_parity = |answer: Attempt| answer.rules.max() % 2 == first_max % 2;
    let is_telling = marks.score().wrong >= SEVERAL
        && marks.wrong_answers().all(has_same_parity)
        && marks.wrong_answers().any(|answer| answer.rules.max() != first_max)
        && !marks.sheet.attempts.iter().copied().all(has_same_parity);
    is_telling.then_some(first_max % 2 == 1)
}
