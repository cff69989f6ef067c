use std::{cell::RefCell, ops::Index};

use super::{
    Formula, FormulaError,
    evaluate::{Facts, NoValue},
    parse_truth,
    syntax::Name,
};
use crate::{analysis::difficulty::Topic, game::Rules};

/// A claim about the games that pass a filter. Either may be left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conjecture {
    filter: Option<Formula>,
    claim: Option<Formula>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConjecturePart {
    Filter,
    Claim,
}

/// What one game means for a conjecture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The filter leaves it out, nobody wins it, or its total is below 1.
    Outside,
    /// It passes the filter, and the claim holds if there is one.
    Holds,
    Fails,
    Undefined,
    NeedsLength,
    /// It is computed, but another game that a formula names is not.
    NeedsOther,
    /// Its calls, its proof, its rule or its card are still to be looked for.
    NeedsDifficulty,
    /// It is not computed, and may pass the filter.
    Open,
}

/// How many games have each judgement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    by_judgement: [usize; 8],
}

impl Conjecture {
    /// # Errors
    /// With the part that has a mistake.
    pub fn parse(filter: &str, claim: &str) -> Result<Self, (ConjecturePart, FormulaError)> {
        Ok(Self {
            filter: parse_truth(filter).map_err(|error| (ConjecturePart::Filter, error))?,
            claim: parse_truth(claim).map_err(|error| (ConjecturePart::Claim, error))?,
        })
    }

    pub fn has_claim(&self) -> bool {
        self.claim.is_some()
    }

    pub fn needs_length(&self) -> bool {
        self.formulas().any(|formula| formula.mentions(&[Name::Length]))
    }

    /// What must be looked for in a game, besides its winner.
    pub fn topics(&self) -> Vec<Topic> {
        let mentions = |name| self.formulas().any(|formula| formula.mentions(&[name]));
        let mut topics = Vec::new();
        if mentions(Name::Calls) {
            topics.push(Topic::Calls);
        }
        if mentions(Name::Cases) {
            topics.push(Topic::Cases);
        }
        if mentions(Name::Card) {
            topics.push(Topic::Strategy);
        } else if mentions(Name::Rule) {
            topics.push(Topic::Rule);
        }
        topics
    }

    /// The work of judging one game. It is 0 if both parts are left out.
    pub fn size(&self) -> usize {
        self.formulas().map(Formula::size).sum()
    }

    /// The parts that are not left out.
    fn formulas(&self) -> impl Iterator<Item = &Formula> {
        [&self.filter, &self.claim].into_iter().flatten()
    }

    pub fn names_other_games(&self) -> bool {
        self.formulas().any(Formula::names_other_games)
    }

    /// The other games that are not computed, and on which a game's judgement may depend.
    pub fn missing_games(&self, facts: Facts<'_>) -> Vec<Rules> {
        // A side that has no value decides nothing, so all that could matter gets asked about.
        let missing = RefCell::new(Vec::new());
        let noting = |other| {
            let winner = (facts.winner_of)(other);
            if winner.is_none() {
                missing.borrow_mut().push(other);
            }
            winner
        };
        for formula in self.formulas() {
            let _ = formula.truth(Facts { winner_of: &noting, ..facts });
        }
        missing.into_inner()
    }

    /// Whether the game passes the filter, whatever its result.
    pub(super) fn chooses(&self, game: Rules) -> bool {
        self.filter.as_ref().is_none_or(|filter| filter.truth(Facts::unknown(game)) == Ok(true))
    }

    pub fn judge(&self, facts: Facts<'_>) -> Judgement {
        if facts.rules.foregone().is_some() {
            return Judgement::Outside;
        }
        let test = |part: &Option<Formula>| match part {
            Some(formula) => formula.truth(facts),
            None => Ok(true),
        };
        let holds = match test(&self.filter) {
            Ok(false) => return Judgement::Outside,
            Err(NoValue::Undefined) => return Judgement::Undefined,
            _ if facts.cell.is_none() => return Judgement::Open,
            Ok(true) => test(&self.claim),
            Err(reason) => Err(reason),
        };
        match holds {
            Ok(true) => Judgement::Holds,
            Ok(false) => Judgement::Fails,
            Err(NoValue::Undefined) => Judgement::Undefined,
            // The cell is there, so all that can be missing is its length.
            Err(NoValue::NotComputed) => Judgement::NeedsLength,
            Err(NoValue::OtherNotComputed) => Judgement::NeedsOther,
            Err(NoValue::NotRated) => Judgement::NeedsDifficulty,
        }
    }
}

impl Judgement {
    /// Those that more computing would change.
    pub const UNSETTLED: [Self; 4] =
        [Self::Open, Self::NeedsLength, Self::NeedsOther, Self::NeedsDifficulty];
}

impl Counts {
    pub fn unsettled(self) -> usize {
        Judgement::UNSETTLED.iter().map(|&judgement| self[judgement]).sum()
    }

    /// The games in which the conjecture was decided.
    pub fn covered(self) -> usize {
        self[Judgement::Holds] + self[Judgement::Fails]
    }
}

impl Index<Judgement> for Counts {
    type Output = usize;

    fn index(&self, judgement: Judgement) -> &usize {
        &self.by_judgement[judgement as usize]
    }
}

impl FromIterator<Judgement> for Counts {
    fn from_iter<I: IntoIterator<Item = Judgement>>(judgements: I) -> Self {
        let mut counts = Self::default();
        for judgement in judgements {
            counts.by_judgement[judgement as usize] += 1;
        }
        counts
    }
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        let mut total = Self::default();
        for counts in all {
            for (sum, count) in total.by_judgement.iter_mut().zip(counts.by_judgement) {
                *sum += count;
            }
        }
        total
    }
}
