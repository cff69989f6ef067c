//! What Strategy may show.

use super::{Proof, sum_count};
use crate::{
    analysis::{Finding, ShortRule},
    state::{Moves, State},
    work::{Question, answer},
};

impl<'a> Moves<'a> {
    pub fn proof(self) -> Option<Proof<'a>> {
        Proof::of(self.state)
    }

    /// A game that the winner's side loses by following this rule, after this opening if one is given.
    pub fn beaten(self, opening: Option<u8>, rule: ShortRule) -> Option<Finding<Vec<u8>>> {
        let start = self.state.board().after_any(opening);
        let mut beaten = answer!(self.state.work, Question::Beaten(start, rule), Beaten)?.clone();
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

    /// For the sums that are coloured, from the lowest up to the total: whether each is safe to leave.
    pub fn coloured(self) -> &'a [bool] {
        match answer!(self.state.work, Question::SafeSums(self.state.rules()), SafeSums) {
            Some(all) => &all[all.len() - self.state.strategy.coloured..],
            None => &[],
        }
    }
}
