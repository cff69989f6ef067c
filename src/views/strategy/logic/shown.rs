//! What Strategy may show.

use std::sync::Arc;

use super::{Proof, sum_count};
use crate::{
    analysis::{Finding, ShortRule},
    session::{Moves, State},
    work::ask,
};

impl<'a> Moves<'a> {
    pub fn proof(self) -> Option<Proof<'a>> {
        Proof::of(self.state)
    }

    /// A game that the winner's side loses by following this rule, after this opening if one is given.
    pub fn beaten(self, opening: Option<u8>, rule: ShortRule) -> Option<Finding<Vec<u8>>> {
        let start = self.state.board().after_any(opening);
        let mut beaten = self.state.work.answer(&ask::Beaten { board: start, rule })?.clone();
        if let Finding::Found(moves) = &mut beaten
            && let Some(opening) = opening
        {
            moves.insert(0, opening);
        }
        Some(beaten)
    }
}

/// With reuse, the running sums. They need no stage, since the user uncovers each one.
#[derive(Clone, Copy)]
pub struct Sums<'a> {
    state: &'a State,
}

impl<'a> Sums<'a> {
    pub fn of(state: &'a State) -> Option<Self> {
        (sum_count(state.board()) > 0).then_some(Self { state })
    }

    /// For each sum from 0 to the total, whether it is safe to leave. Empty until that is computed.
    fn all(self) -> &'a [bool] {
        self.state
            .work
            .answer(&ask::SafeSums { rules: self.state.rules() })
            .map_or(&[], Arc::as_ref)
    }

    /// For the sums that are coloured, from the lowest up to the total: whether each is safe to leave.
    pub fn coloured(self) -> &'a [bool] {
        let all = self.all();
        &all[all.len().saturating_sub(self.state.strategy.coloured)..]
    }

    /// `None` unless the sum is coloured, or has been guessed.
    pub fn is_safe(self, sum: i64) -> Option<bool> {
        let strategy = &self.state.strategy;
        let is_coloured = sum > self.state.rules().total() - strategy.coloured as i64;
        if !is_coloured && !strategy.guesses.contains(&sum) {
            return None;
        }
        self.all().get(sum as usize).copied()
    }

    pub fn has_guesses(self) -> bool {
        !self.state.strategy.guesses.is_empty()
    }

    /// As [`Self::coloured`], but from the sum that was uncovered last, by either means.
    pub fn explained(self) -> &'a [bool] {
        match self.state.strategy.guesses.last() {
            Some(&sum) if self.state.strategy.explains_guess => {
                self.all().get(sum as usize..).unwrap_or_default()
            }
            _ => self.coloured(),
        }
    }
}
