//! Known mistakes, and simulations of the programs that make them.

use super::Attempt;
use crate::{
    analysis::Cell,
    game::{Board, Winner, pool_sum},
    solver::{
        Control, Method, SolveError,
        memo::{self, Key},
    },
};

/// A mistake that solutions are known to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    ZeroTotal,
    TruncatedSum,
    NoReachCheck,
    ModuloRule,
    MemoOnSum,
}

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
    let mut all =
        both.map(|and_below| (Mistake::ZeroTotal, Program::FalseAtZero { and_below })).to_vec();
    let bound = |max: i64| max / 2 * (max + 1);
    all.extend(both.map(|shortcut| (Mistake::TruncatedSum, Program::Bounded { bound, shortcut })));
    all.extend(
        loose.map(|bound| (Mistake::NoReachCheck, Program::Bounded { bound, shortcut: false })),
    );
    for checks_zero in both {
        all.extend(both.map(|checks_reach| {
            (Mistake::ModuloRule, Program::Modulo { checks_zero, checks_reach })
        }));
    }
    all.push((Mistake::MemoOnSum, Program::SumKey));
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
        answers: &[Attempt],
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
