//! Known mistakes, and simulations of the programs that make them.

use super::Answer;
use crate::{
    analysis::Cell,
    game::{Board, Winner, pool_sum},
    solver::{
        Control, Method, SolveError,
        memo::{self, Key},
    },
};

/// A mistake that solutions are known to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: &'static str,
    pub title: &'static str,
    /// Two sentences: what goes wrong, and what to do.
    pub explanation: &'static str,
}

const ZERO_TOTAL: Mistake = Mistake {
    id: "zero-total",
    title: "A total of 0 answers false",
    explanation: "With a total of 0 the target is met before anyone moves, and LeetCode gives that game to the first player. Return true for a total of 0 or less before the search starts.",
};
const TRUNCATED_SUM: Mistake = Mistake {
    id: "truncated-sum",
    title: "The pool's sum is rounded down",
    explanation: "Halving before multiplying, as in max / 2 * (max + 1), drops a half, so some reachable totals are taken to be out of reach. Multiply first: max * (max + 1) / 2.",
};
const NO_REACH_CHECK: Mistake = Mistake {
    id: "no-reach-check",
    title: "The check for an unreachable total is missing or too loose",
    explanation: "When all the numbers fall short of the total, the search lets whoever runs out of numbers lose, though nobody has won. Return false first if max * (max + 1) / 2 is less than the total.",
};
const MODULO_RULE: Mistake = Mistake {
    id: "modulo-rule",
    title: "The rule of the game with reuse is applied",
    explanation: "Total mod (max + 1) decides the game only when numbers can be picked again. Here the reply max + 1 − x may be used up, so the game has to be searched.",
};
const MEMO_ON_SUM: Mistake = Mistake {
    id: "memo-on-sum",
    title: "The memo is keyed on the sum",
    explanation: "Picking 1 and 4 gives the same sum as picking 2 and 3, but leaves other numbers, and so can have another winner. Key the memo on which numbers are used.",
};

/// A program with one mistake in it.
#[derive(Clone, Copy)]
enum Program {
    FalseAtZero {
        and_below: bool,
    },
    /// It answers false for a total above `bound(max)`, perhaps after testing `max >= total`.
    Bounded {
        bound: fn(i64) -> i64,
        shortcut: bool,
    },
    Modulo {
        checks_zero: bool,
        checks_reach: bool,
    },
    SumKey,
}

/// Each mistake in its usual spellings. A mistake that changes fewer answers comes earlier, so it
/// is the one named when a few answers fit several.
fn suspects() -> Vec<(Mistake, Program)> {
    let loose: [fn(i64) -> i64; 7] = [
        |_| i64::MAX,
        |max| max * (max + 1),
        |max| max * max,
        |max| (max + 1) * (max + 1),
        |max| (max + 1) * (max + 1) / 2,
        |max| (max + 1) * (max + 2) / 2,
        |max| max * (max + 1) / 2 + 1,
    ];
    let both = [true, false];
    let mut all = both.map(|and_below| (ZERO_TOTAL, Program::FalseAtZero { and_below })).to_vec();
    let bound = |max: i64| max / 2 * (max + 1);
    all.extend(both.map(|shortcut| (TRUNCATED_SUM, Program::Bounded { bound, shortcut })));
    all.extend(loose.map(|bound| (NO_REACH_CHECK, Program::Bounded { bound, shortcut: false })));
    for checks_zero in both {
        all.extend(
            both.map(|checks_reach| (MODULO_RULE, Program::Modulo { checks_zero, checks_reach })),
        );
    }
    all.push((MEMO_ON_SUM, Program::SumKey));
    all
}

impl Program {
    /// What the program answers, given the truth about the game.
    fn answer(self, truth: &Cell, control: &Control) -> Result<bool, SolveError> {
        let (max, total) = (i64::from(truth.rules.max()), truth.rules.total());
        let right = truth.winner.can_i_win();
        Ok(match self {
            Self::FalseAtZero { and_below } => right && total != 0 && !(and_below && total < 0),
            Self::Bounded { shortcut: true, .. } if max >= total => true,
            Self::Bounded { bound, .. } if total > bound(max) => false,
            // The search runs on until the numbers are gone, and the last player to pick one wins.
            Self::Bounded { .. } if truth.winner == Winner::Nobody => max % 2 == 1,
            Self::Bounded { .. } => right,
            Self::Modulo { checks_zero: true, .. } if total <= 0 => true,
            Self::Modulo { checks_reach: true, .. } if total > pool_sum(truth.rules.max()) => false,
            Self::Modulo { .. } => total % (max + 1) != 0,
            Self::SumKey => {
                let start = Board::new(truth.rules);
                memo::run(start, Method::default(), Key::Sum, control, |_| Ok(()))?
                    .winner
                    .can_i_win()
            }
        })
    }
}

impl Mistake {
    /// The first mistake that reproduces every one of the answers.
    pub(super) fn explaining(
        answers: &[Answer],
        truths: &[Cell],
        control: &Control,
    ) -> Result<Option<Self>, SolveError> {
        let part = control.part();
        'suspects: for (mistake, program) in suspects() {
            control.check()?;
            for (answer, truth) in answers.iter().zip(truths) {
                if program.answer(truth, &part)? != answer.given {
                    continue 'suspects;
                }
            }
            return Ok(Some(mistake));
        }
        Ok(None)
    }
}
