//! With reuse: the running sums, as far as the user has uncovered them.

use super::{Strategy, sum_count};

/// They need no stage, since the user uncovers each one.
#[derive(Clone, Copy)]
pub struct Sums<'a> {
    strategy: &'a Strategy,
}

impl<'a> Sums<'a> {
    pub fn of(strategy: &'a Strategy) -> Option<Self> {
        (sum_count(strategy.board) > 0).then_some(Self { strategy })
    }

    /// For the sums that are coloured, from the lowest up to the total: whether each is safe to leave.
    pub fn coloured(self) -> &'a [bool] {
        let all = &self.strategy.safe_sums;
        &all[all.len().saturating_sub(self.strategy.coloured)..]
    }

    /// `None` unless the sum is coloured, or has been guessed.
    pub fn is_safe(self, sum: i64) -> Option<bool> {
        let strategy = self.strategy;
        let is_coloured = sum > strategy.board.rules.total() - strategy.coloured as i64;
        if !is_coloured && !strategy.guesses.contains(&sum) {
            return None;
        }
        self.strategy.safe_sums.get(sum as usize).copied()
    }

    pub fn has_guesses(self) -> bool {
        !self.strategy.guesses.is_empty()
    }

    /// As [`Self::coloured`], but from the sum that was uncovered last, by either means.
    pub fn explained(self) -> &'a [bool] {
        match self.strategy.guesses.last() {
            Some(&sum) if self.strategy.explains_guess => {
                self.strategy.safe_sums.get(sum as usize..).unwrap_or_default()
            }
            _ => self.coloured(),
        }
    }
}
