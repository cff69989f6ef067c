//! Known mistakes. One is named only if a program that makes it gives every one of the answers.
//!
//! A program is some checks at the edges, and then a search. The search has at most one fault: with
//! two, so many programs exist that some fit by chance.

use super::{
    Attempt, Marks, Sheet, Zone,
    edges::{EdgeChecks, REACH_CHECKS, Shortcut},
    faulty::{Fault, FaultySearch, Memo, Simulator},
};
use crate::solver::{Control, SolveError};

/// With fewer answers than this that need a search, many programs give the same ones.
const ENOUGH_SEARCHES: usize = 20;

/// A mistake that solutions are known to make, in the order in which they are named.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    ZeroTotal,
    TruncatedSum,
    NoReachCheck,
    ModuloRule,
    MemoOnSum,
    TightReachCheck,
    Greedy,
    NoNegation,
    EveryMove,
    WrongComparison,
    SkipsANumber,
    FirstPickOnly,
    StaleMemo,
    Constant,
}

/// The faults of the search that count as each mistake.
const FAULTS: [(Mistake, &[Fault]); 9] = [
    (Mistake::ModuloRule, &[Fault::Modulo]),
    (
        Mistake::MemoOnSum,
        &[
            Fault::SumKey { with_turn: false, keeps_losses: true },
            Fault::SumKey { with_turn: true, keeps_losses: true },
            Fault::SumKey { with_turn: false, keeps_losses: false },
        ],
    ),
    (Mistake::Greedy, &[Fault::Greedy { stuck_wins: false }, Fault::Greedy { stuck_wins: true }]),
    (
        Mistake::NoNegation,
        &[Fault::NoNegation { counts_down: false }, Fault::NoNegation { counts_down: true }],
    ),
    (Mistake::EveryMove, &[Fault::EveryMove]),
    (
        Mistake::WrongComparison,
        &[Fault::Exceeds, Fault::Exact { overshoots: false }, Fault::Exact { overshoots: true }],
    ),
    (
        Mistake::SkipsANumber,
        &[
            Fault::Picks { first: 1, short: 1 },
            Fault::Picks { first: 0, short: 1 },
            Fault::Picks { first: 2, short: 0 },
        ],
    ),
    (Mistake::FirstPickOnly, &[Fault::FirstPick]),
    (
        Mistake::StaleMemo,
        &[
            Fault::Stale { keyed_on_free: false, asks_at_root: true },
            Fault::Stale { keyed_on_free: false, asks_at_root: false },
            Fault::Stale { keyed_on_free: true, asks_at_root: true },
            Fault::Stale { keyed_on_free: true, asks_at_root: false },
        ],
    ),
];

impl Mistake {
    /// Every mistake that gives these answers, or these exceptions. A right sheet has none.
    pub(super) fn fitting(
        marks: &Marks,
        simulator: &mut Simulator,
        control: &Control,
    ) -> Result<Vec<Self>, SolveError> {
        let mut found = Vec::new();
        let searched = marks.sheet.attempts.iter().filter(|answer| is_searched(answer));
        if searched.count() < ENOUGH_SEARCHES {
            return Ok(found);
        }
        if REACH_CHECKS.iter().any(|reach| reach.explains_throws(&marks.sheet)) {
            found.push(Self::NoReachCheck);
        }
        if marks.first_wrong.is_some() {
            found.extend(edge_mistakes(marks, control)?);
            found.extend(search_mistakes(marks, simulator, control)?);
            if is_constant(&marks.sheet) {
                found.push(Self::Constant);
            }
        }
        found.sort();
        found.dedup();
        Ok(found)
    }
}

fn is_searched(answer: &Attempt) -> bool {
    Zone::of(answer.rules) == Zone::Searched
}

/// A method that only returns a constant neither throws nor stops early.
fn is_constant(sheet: &Sheet) -> bool {
    let is_whole = sheet.throws.is_none() && !sheet.gap.is_some_and(|gap| gap.is_planned);
    is_whole && sheet.attempts.windows(2).all(|pair| pair[0].given == pair[1].given)
}

/// The mistakes in the checks that give these answers with a right search.
fn edge_mistakes(marks: &Marks, control: &Control) -> Result<Vec<Mistake>, SolveError> {
    let mut found = Vec::new();
    // Two wrong checks at once are named only if one will not do.
    for count in [1, 2] {
        for checks in EdgeChecks::all() {
            control.check()?;
            let mistakes = checks.mistakes();
            if mistakes.len() == count && checks.explain(marks) {
                found.extend(mistakes);
            }
        }
        if !found.is_empty() {
            break;
        }
    }
    Ok(found)
}

/// The mistakes in the search that give these answers after some checks.
fn search_mistakes(
    marks: &Marks,
    simulator: &mut Simulator,
    control: &Control,
) -> Result<Vec<Mistake>, SolveError> {
    let answers = &marks.sheet.attempts;
    let possible_checks = checks_that_blame_the_search(marks, control)?;
    let evidence = Evidence::of(answers);
    let mut found = Vec::new();
    'mistakes: for (mistake, faults) in FAULTS {
        for search in faults.iter().copied().flat_map(searches) {
            for &checks in &possible_checks {
                if evidence.can_show(search.fault, checks)
                    && gives(checks, search, answers, simulator, control)?
                {
                    found.push(mistake);
                    continue 'mistakes;
                }
            }
        }
    }
    Ok(found)
}

/// The checks that agree with every answer that they decide, and leave a wrong one to the search.
fn checks_that_blame_the_search(
    marks: &Marks,
    control: &Control,
) -> Result<Vec<EdgeChecks>, SolveError> {
    let mut found = Vec::new();
    for checks in EdgeChecks::all() {
        control.check()?;
        let agrees =
            |answer: &Attempt| checks.answer(answer.rules).is_none_or(|own| own == answer.given);
        if marks.sheet.attempts.iter().all(agrees) && !checks.explain(marks) {
            found.push(checks);
        }
    }
    Ok(found)
}

/// What the answers contain, which limits the faults that they can point to.
struct Evidence {
    has_true: bool,
    /// Some answer is false, and one that needs a search is true.
    has_variety: bool,
}

impl Evidence {
    fn of(answers: &[Attempt]) -> Self {
        let has_false = answers.iter().any(|answer| !answer.given);
        let has_searched_true = answers.iter().any(|answer| answer.given && is_searched(answer));
        Self {
            has_true: answers.iter().any(|answer| answer.given),
            has_variety: has_false && has_searched_true,
        }
    }

    fn can_show(&self, fault: Fault, checks: EdgeChecks) -> bool {
        match fault {
            // These two can make a search say the same for every game. Then they are no better a
            // guess than any other way to break it.
            Fault::NoNegation { counts_down: true } => {
                checks.shortcut == Shortcut::Nowhere && self.has_true
            }
            Fault::Stale { .. } => self.has_variety,
            _ => true,
        }
    }
}

/// The ways to write a search with this fault whose answers can differ.
fn searches(fault: Fault) -> Vec<FaultySearch> {
    let plain = FaultySearch { fault, peeks: false, descends: false };
    let peeking = FaultySearch { peeks: true, ..plain };
    let descending = |search| FaultySearch { descends: true, ..search };
    match fault {
        Fault::SumKey { .. } | Fault::Stale { .. } => {
            vec![plain, peeking, descending(plain), descending(peeking)]
        }
        Fault::EveryMove | Fault::FirstPick => vec![plain, peeking],
        _ => vec![plain],
    }
}

/// Whether the search gives each answer that the checks leave to it.
fn gives(
    checks: EdgeChecks,
    search: FaultySearch,
    answers: &[Attempt],
    simulator: &mut Simulator,
    control: &Control,
) -> Result<bool, SolveError> {
    // A stale memo is replayed by max and then total, which is the order of the snippets.
    let mut stale = Memo::default();
    for answer in answers.iter().filter(|answer| checks.answer(answer.rules).is_none()) {
        control.check()?;
        if simulator.answer(search, answer.rules, &mut stale) != Some(answer.given) {
            return Ok(false);
        }
    }
    Ok(true)
}
