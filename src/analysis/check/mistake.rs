//! Known mistakes. One is named only if a program that makes it gives every one of the answers.
//!
//! A program is some checks at the edges, and then a search. The search has at most one fault: with
//! two, so many programs exist that some fit by chance.

use super::{
    Attempt, Marks, Zone,
    faulty::{Fault, Memo, Search, Simulator},
};
use crate::{
    game::{Rules, Winner},
    solver::{Control, SolveError},
};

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
}

/// What a program makes of a total of 0 or less.
#[derive(Clone, Copy, PartialEq)]
enum Zero {
    True,
    Searched,
    False,
    TrueBelow,
}

/// Where a program answers true for `max >= total`.
#[derive(Clone, Copy, PartialEq)]
enum Shortcut {
    Nowhere,
    BeforeReach,
    AfterReach,
}

/// The largest total that a program takes to be reachable, and the mistake in that.
type Reach = (fn(i64) -> i64, Option<Mistake>);

const LOOSE: Option<Mistake> = Some(Mistake::NoReachCheck);
/// The right check, none at all, and the rest.
const REACHES: [Reach; 12] = [
    (|max| max * (max + 1) / 2, None),
    (|_| i64::MAX, LOOSE),
    (|max| max / 2 * (max + 1), Some(Mistake::TruncatedSum)),
    (|max| max * (max + 1) / 2 - 1, Some(Mistake::TightReachCheck)),
    (|max| max * (max + 1), LOOSE),
    (|max| max * max, LOOSE),
    (|max| (max + 1) * (max + 1), LOOSE),
    (|max| (max + 1) * (max + 1) / 2, LOOSE),
    (|max| (max + 1) * (max + 2) / 2, LOOSE),
    (|max| max * (max + 1) / 2 + 1, LOOSE),
    // `total / (max + 1) > max / 2` and `total / max > (max + 1) / 2`, rounding down.
    (|max| (max / 2 + 1) * (max + 1) - 1, LOOSE),
    (|max| (max - max / 2 + 1) * max - 1, LOOSE),
];

const FAULTS: [(Mistake, &[Fault]); 9] = [
    (Mistake::ModuloRule, &[Fault::Modulo]),
    (Mistake::MemoOnSum, &[Fault::SumKey { with_turn: false }, Fault::SumKey { with_turn: true }]),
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

#[derive(Clone, Copy)]
struct Edges {
    zero: Zero,
    shortcut: Shortcut,
    reach: Reach,
}

impl Edges {
    fn all(reaches: &[Reach]) -> impl Iterator<Item = Self> {
        let zeros = [Zero::True, Zero::Searched, Zero::False, Zero::TrueBelow];
        let shortcuts = [Shortcut::Nowhere, Shortcut::BeforeReach, Shortcut::AfterReach];
        reaches.iter().flat_map(move |&reach| {
            zeros
                .into_iter()
                .flat_map(move |zero| shortcuts.map(|shortcut| Self { zero, shortcut, reach }))
        })
    }

    /// The answer, if it is given before any search.
    fn answer(self, rules: Rules) -> Option<bool> {
        let (max, total) = (i64::from(rules.max()), rules.total());
        match (self.zero, self.shortcut) {
            (Zero::True, _) if total <= 0 => Some(true),
            (Zero::False, _) if total <= 0 => Some(false),
            (Zero::TrueBelow, _) if total <= 0 => Some(total < 0),
            (_, Shortcut::BeforeReach) if max >= total => Some(true),
            _ if total > self.reach.0(max) => Some(false),
            (_, Shortcut::AfterReach) if max >= total => Some(true),
            _ => None,
        }
    }

    fn mistakes(self) -> impl Iterator<Item = Mistake> {
        let at_zero = matches!(self.zero, Zero::False | Zero::TrueBelow);
        at_zero.then_some(Mistake::ZeroTotal).into_iter().chain(self.reach.1)
    }

    /// Whether these checks give the answers when a right search follows them.
    fn explain(self, marks: &Marks) -> bool {
        marks.rows().all(|(Attempt { rules, given, .. }, winner)| {
            // Unchecked, the search uses up the numbers, and the last player to pick one wins.
            let searched =
                if winner == Winner::Nobody { rules.max() % 2 == 1 } else { winner.can_i_win() };
            self.answer(rules).unwrap_or(searched) == given
        })
    }
}

/// The ways to write a search with this fault whose answers can differ.
fn searches(fault: Fault) -> impl Iterator<Item = Search> {
    let ways = match fault {
        Fault::SumKey { .. } | Fault::Stale { .. } => 4,
        Fault::EveryMove | Fault::FirstPick => 2,
        _ => 1,
    };
    (0..ways).map(move |way| Search { fault, peeks: way & 1 == 1, descends: way & 2 == 2 })
}

impl Mistake {
    /// Every mistake that gives these answers, some of which are wrong.
    pub(super) fn fitting(
        marks: &Marks,
        simulator: &mut Simulator,
        control: &Control,
    ) -> Result<Vec<Self>, SolveError> {
        // Two wrong checks at once are named only on good evidence, and if one will not do.
        let mut found = Vec::new();
        for count in if marks.is_thin { 1..=1 } else { 1..=2 } {
            for edges in Edges::all(&REACHES).filter(|edges| edges.mistakes().count() == count) {
                control.check()?;
                found.extend(edges.mistakes().filter(|_| edges.explain(marks)));
            }
            if !found.is_empty() {
                break;
            }
        }

        let reaches = if marks.is_thin { &REACHES[..2] } else { &REACHES };
        let mut open = Vec::new();
        for edges in Edges::all(reaches) {
            control.check()?;
            let agrees =
                |answer: &Attempt| edges.answer(answer.rules).is_none_or(|at| at == answer.given);
            if marks.sheet.attempts.iter().all(agrees) && !edges.explain(marks) {
                open.push(edges);
            }
        }
        // With max 1 nobody has a choice, so such games say nothing about how picks are chosen.
        let has_choices = marks.sheet.attempts.last().is_some_and(|last| last.rules.max() > 1);
        let has_variety = marks.sheet.attempts.iter().any(|answer| !answer.given)
            && marks
                .sheet
                .attempts
                .iter()
                .any(|answer| answer.given && Zone::of(answer.rules) == Zone::Searched);
        let has_a_true = marks.sheet.attempts.iter().any(|answer| answer.given);
        // Two faults can make a search say the same for every game. Then they are no better a guess
        // than any other way to break it.
        let can_tell = |fault, shortcut| match fault {
            Fault::NoNegation { counts_down: true } => shortcut == Shortcut::Nowhere && has_a_true,
            Fault::Stale { .. } => has_variety,
            _ => true,
        };
        for &(mistake, faults) in if has_choices { &FAULTS[..] } else { &FAULTS[..1] } {
            'programs: for search in faults.iter().copied().flat_map(searches) {
                for &edges in open.iter().filter(|edges| can_tell(search.fault, edges.shortcut)) {
                    if gives(edges, search, &marks.sheet.attempts, simulator, control)? {
                        found.push(mistake);
                        break 'programs;
                    }
                }
            }
        }
        found.sort();
        found.dedup();
        Ok(found)
    }
}

/// Whether the search gives each answer that the checks leave to it.
fn gives(
    edges: Edges,
    search: Search,
    answers: &[Attempt],
    simulator: &mut Simulator,
    control: &Control,
) -> Result<bool, SolveError> {
    // A stale memo is replayed by max and then total, which is the order of the snippets.
    let mut stale = Memo::default();
    for answer in answers.iter().filter(|answer| edges.answer(answer.rules).is_none()) {
        control.check()?;
        if simulator.answer(search, answer.rules, &mut stale) != Some(answer.given) {
            return Ok(false);
        }
    }
    Ok(true)
}
