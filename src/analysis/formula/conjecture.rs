use std::ops::Index;

use super::{
    Formula, FormulaError,
    evaluate::{Facts, Gap},
    parse_truth,
    syntax::Name,
};
use crate::{analysis::Cell, game::Rules};

/// A claim about the games that pass a filter. Either may be left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conjecture {
    filter: Option<Formula>,
    claim: Option<Formula>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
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
    /// It is not computed, and may pass the filter.
    Open,
}

/// How many games have each judgement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts([usize; 6]);

impl Conjecture {
    /// # Errors
    /// With the part that has a mistake.
    pub fn parse(filter: &str, claim: &str) -> Result<Self, (Part, FormulaError)> {
        Ok(Self {
            filter: parse_truth(filter).map_err(|error| (Part::Filter, error))?,
            claim: parse_truth(claim).map_err(|error| (Part::Claim, error))?,
        })
    }

    pub fn has_claim(&self) -> bool {
        self.claim.is_some()
    }

    pub fn needs_length(&self) -> bool {
        self.filter.iter().chain(&self.claim).any(|formula| formula.mentions(&[Name::Length]))
    }

    /// The work of judging one game. It is 0 if both parts are left out.
    pub fn size(&self) -> usize {
        self.filter.iter().chain(&self.claim).map(Formula::size).sum()
    }

    pub fn judge(&self, rules: Rules, cell: Option<Cell>) -> Judgement {
        let test = |formula: &Option<Formula>| {
            formula.as_ref().map_or(Ok(true), |formula| formula.truth(Facts(rules, cell)))
        };
        let passes = if rules.foregone().is_some() { Ok(false) } else { test(&self.filter) };
        if passes == Ok(false) {
            return Judgement::Outside;
        }
        match passes.and_then(|_| test(&self.claim)) {
            _ if cell.is_none() => Judgement::Open,
            Ok(true) => Judgement::Holds,
            Ok(false) => Judgement::Fails,
            Err(Gap::Undefined) => Judgement::Undefined,
            Err(Gap::NotComputed) => Judgement::NeedsLength,
        }
    }
}

impl Counts {
    /// The games in which the conjecture was decided.
    pub fn covered(self) -> usize {
        self[Judgement::Holds] + self[Judgement::Fails]
    }
}

impl Index<Judgement> for Counts {
    type Output = usize;

    fn index(&self, judgement: Judgement) -> &usize {
        &self.0[judgement as usize]
    }
}

impl FromIterator<Judgement> for Counts {
    fn from_iter<I: IntoIterator<Item = Judgement>>(judgements: I) -> Self {
        let mut counts = Self::default();
        judgements.into_iter().for_each(|judgement| counts.0[judgement as usize] += 1);
        counts
    }
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self(std::array::from_fn(|at| a.0[at] + b.0[at])))
    }
}
