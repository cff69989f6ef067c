//! Known mistakes. Check never sees code, so all that it can say is that a program of its own, with
//! certain mistakes, gives the very same answers.
//!
//! Such a program is some checks at the edges, and then a search. The search has at most one fault:
//! with two, so many programs exist that some fit by chance.

use super::{
    Attempt, Marks, Sheet,
    edges::{EdgeChecks, REACH_CHECKS},
    faulty::{FaultySearch, Simulator},
};
use crate::solver::{Control, SolveError};

/// Answers with fewer [switches](Sheet::switches) than this are regular, as "always true" is, and any
/// number of faults give them. The right answers have 91.
const ENOUGH_SWITCHES: usize = 20;

/// A mistake that solutions are known to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    ModuloRule,
    MemoOnSum,
    Greedy,
    EveryMove,
    WrongComparison,
    SkipsANumber,
    FirstPickOnly,
    ZeroTotal,
    TruncatedSum,
    NoReachCheck,
    TightReachCheck,
}

/// A program of Check's own that behaves as the solution does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookalike {
    /// It gives the same answers. These are all its mistakes, that of its search first.
    SameAnswers(Vec<Mistake>),
    /// It throws in the same games, where it has run out of numbers.
    SameThrows,
}

impl Lookalike {
    /// A right sheet has none.
    pub(super) fn of(
        marks: &Marks,
        simulator: &mut Simulator,
        control: &Control,
    ) -> Result<Option<Self>, SolveError> {
        if !marks.sheet.has_enough_searches() {
            return Ok(None);
        }
        let has_same_throws = REACH_CHECKS.iter().any(|reach| reach.explains_throws(&marks.sheet));
        if marks.first_wrong.is_some() {
            let mut possible_checks = checks_that_agree(&marks.sheet, control)?;
            if has_same_throws {
                possible_checks.retain(|checks| checks.reach.explains_throws(&marks.sheet));
            }
            if let Some(mistakes) = simplest_program(marks, &possible_checks, simulator, control)? {
                return Ok(Some(Self::SameAnswers(mistakes)));
            }
        }
        Ok(has_same_throws.then_some(Self::SameThrows))
    }

    pub fn mistakes(&self) -> &[Mistake] {
        match self {
            Self::SameAnswers(mistakes) => mistakes,
            Self::SameThrows => &[Mistake::NoReachCheck],
        }
    }
}

/// The checks that agree with every answer that they decide, those with the fewest mistakes first.
fn checks_that_agree(sheet: &Sheet, control: &Control) -> Result<Vec<EdgeChecks>, SolveError> {
    let mut found = Vec::new();
    for checks in EdgeChecks::all() {
        control.check()?;
        let agrees =
            |answer: &Attempt| checks.answer(answer.rules).is_none_or(|own| own == answer.given);
        if sheet.attempts.iter().all(agrees) {
            found.push(checks);
        }
    }
    found.sort_by_cached_key(|checks| checks.mistakes().len());
    Ok(found)
}

/// The mistakes of the first program that gives every answer. A right search is tried before any
/// faulty one.
fn simplest_program(
    marks: &Marks,
    possible_checks: &[EdgeChecks],
    simulator: &mut Simulator,
    control: &Control,
) -> Result<Option<Vec<Mistake>>, SolveError> {
    for checks in possible_checks {
        control.check()?;
        if checks.explain(marks) {
            return Ok(Some(checks.mistakes()));
        }
    }
    if marks.sheet.switches() < ENOUGH_SWITCHES {
        return Ok(None);
    }
    let searches = FaultySearch::all();
    for &checks in possible_checks {
        for &search in &searches {
            if gives(checks, search, &marks.sheet.attempts, simulator, control)? {
                let mut mistakes = vec![search.mistake()];
                mistakes.extend(checks.mistakes());
                return Ok(Some(mistakes));
            }
        }
    }
    Ok(None)
}

/// Whether the search gives each answer that the checks leave to it.
fn gives(
    checks: EdgeChecks,
    search: FaultySearch,
    answers: &[Attempt],
    simulator: &mut Simulator,
    control: &Control,
) -> Result<bool, SolveError> {
    for answer in answers.iter().filter(|answer| checks.answer(answer.rules).is_none()) {
        control.check()?;
        if simulator.answer(search, answer.rules) != Some(answer.given) {
            return Ok(false);
        }
    }
    Ok(true)
}
