//! Sentences about formulas.

use super::{errors::quoted, t, wording::sentences};
use crate::{
    analysis::formula::{Counts, Flaw, FormulaError, Judgement},
    game::limits,
};

pub fn error(FormulaError { at, flaw }: &FormulaError) -> String {
    let place = at + 1;
    match flaw {
        Flaw::TooLong => t!("flaw-long", limit = limits::FORMULA_CHARACTERS),
        Flaw::TooDeep => t!("flaw-deep", place, limit = limits::FORMULA_BRACKETS),
        Flaw::UnknownName { word, nearest: Some(nearest) } => {
            t!("flaw-name", place, text = quoted(word), nearest)
        }
        Flaw::UnknownName { word, nearest: None } => {
            sentences([t!("flaw-far-name", place, text = quoted(word)), t!("formula-help")])
        }
        Flaw::GameFromResult => t!("flaw-game", place),
        Flaw::Unexpected(text) => t!("flaw-unexpected", place, text = quoted(text)),
        Flaw::EndsEarly => t!("flaw-ends"),
        Flaw::NumberTooLarge => t!("flaw-number", place),
        Flaw::NeedsNumber => t!("flaw-needs-number", place),
        Flaw::NeedsTruth => t!("flaw-needs-truth", place),
        Flaw::NoAxis => t!("flaw-axis"),
    }
}

/// How a conjecture has fared in the computed games, whose largest max is `top`.
pub fn tally(counts: Counts, has_claim: bool, top: u8) -> String {
    let games = counts.covered();
    let failures = counts[Judgement::Fails];
    let result = if games == 0 {
        t!("tally-none")
    } else if failures > 0 {
        t!("tally-fails", failures, games, top)
    } else if has_claim {
        t!("tally-holds", games, top)
    } else {
        t!("tally-matches", games, top)
    };
    let mut all = vec![result];
    if counts[Judgement::Undefined] > 0 {
        all.push(t!("tally-undefined", games = counts[Judgement::Undefined]));
    }
    if counts[Judgement::NeedsLength] > 0 {
        all.push(t!("tally-lengths", games = counts[Judgement::NeedsLength]));
    }
    if counts[Judgement::NeedsOther] > 0 {
        all.push(t!("tally-others", games = counts[Judgement::NeedsOther]));
    }
    sentences(all)
}
