use std::ops::RangeInclusive;

use super::{Player, Pool, Rules, Winner};

/// A position without the order of its moves: all that the rest of the game depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    used: Pool,
    sum: i64,
    moves: u32,
}

impl Board {
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The numbers that have left the pool: none with reuse.
    pub fn used(self) -> Pool {
        self.used
    }

    pub fn sum(self) -> i64 {
        self.sum
    }

    pub fn moves(self) -> u32 {
        self.moves
    }

    /// The same moves in a game of the same variant, if they fit its max and leave it unfinished.
    pub(crate) fn in_game(self, rules: Rules) -> Option<Self> {
        let fits = self.used.minus(rules.pool()).is_empty() && rules.total() > self.sum;
        (fits && rules.variant() == self.rules.variant()).then_some(Self { rules, ..self })
    }

    /// A later board with the same player to move, for a search that keeps only these two of each.
    pub(crate) fn some_rounds_on(self, used: Pool, sum: i64) -> Self {
        Self { used, sum, ..self }
    }

    /// The board after a pick that is known to be legal.
    #[must_use]
    pub fn after(self, pick: u8) -> Self {
        let used = self.rules.variant().used_after(self.used, pick);
        Self { used, sum: self.sum + i64::from(pick), moves: self.moves + 1, ..self }
    }

    /// The board after a pick, if there is one.
    #[must_use]
    pub fn after_any(self, pick: Option<u8>) -> Self {
        pick.map_or(self, |pick| self.after(pick))
    }

    /// The board after each free number, from the smallest up.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.free().iter().map(move |pick| self.after(pick))
    }

    pub fn free(self) -> Pool {
        self.rules.pool().minus(self.used)
    }

    pub fn needed(self) -> i64 {
        self.rules.total() - self.sum
    }

    pub fn mover(self) -> Player {
        Player::after(self.moves as usize)
    }

    pub fn is_over(self) -> bool {
        self.needed() <= 0 || self.free().is_empty()
    }

    /// The picks that win at once. Where reaching the total loses, those that leave no safe pick.
    pub fn finishing_picks(self) -> Pool {
        if !self.rules.misere() {
            return self.free().minus(self.short_of_total());
        }
        // Two picks add up to twice max at most, so further from the total there is a safe reply.
        if self.needed() > 2 * i64::from(self.rules.max()) {
            return Pool::default();
        }
        self.short_of_total().filter(|pick| self.forces_total(pick))
    }

    /// How much is needed beyond whole rounds of max + 1. With reuse, taking that much wins.
    pub(crate) fn past_safe_sum(self) -> u8 {
        self.rules.past_safe_sum(self.sum()) as u8
    }

    /// The free numbers that do not reach the total.
    pub fn short_of_total(self) -> Pool {
        self.free().below(self.needed())
    }

    /// The picks that set a trap: the other side cannot reach the total, and whatever they take lets
    /// this side reach it. Where reaching the total loses, there is no such thing.
    #[inline]
    pub fn trapping_picks(self) -> Pool {
        // A trap is set three picks before the end.
        if self.rules.misere() || self.needed() > 3 * i64::from(self.rules.max()) {
            return Pool::default();
        }
        let free = self.free();
        let (Some(smallest), Some(largest)) = (free.smallest(), free.largest()) else {
            return free;
        };
        // Any other pick leaves these two, and so must leave what is a trap with them.
        let leaves_too_much = free.below(self.needed() - i64::from(largest + smallest));
        let mut picks = free.below(self.needed() - i64::from(largest)).minus(leaves_too_much);
        for end in [smallest, largest] {
            picks = if self.after(end).is_trap() { picks.with(end) } else { picks.without(end) };
        }
        picks
    }

    /// Whether the player to move cannot reach the total, and whatever they take lets the other reach it.
    #[inline]
    pub fn is_trap(self) -> bool {
        let Some(largest) = self.free().largest() else { return false };
        let smallest = self.free().smallest().unwrap_or(largest);
        self.needed() > i64::from(largest) && self.needed() <= i64::from(largest + smallest)
    }

    /// The sums at which these free numbers are a trap.
    pub fn trap_sums(self) -> RangeInclusive<i64> {
        let smallest = i64::from(self.free().smallest().unwrap_or_default());
        let largest = i64::from(self.free().largest().unwrap_or_default());
        let total = self.rules.total();
        total - largest - smallest..=total - largest - 1
    }

    /// Whether even the smallest reply to this pick reaches the total.
    fn forces_total(self, pick: u8) -> bool {
        let smallest_reply = self.after(pick).free().smallest();
        smallest_reply.is_some_and(|reply| i64::from(pick + reply) >= self.needed())
    }

    /// The winner, where no move from here can change it.
    pub fn foregone(self) -> Option<Winner> {
        if let Some(winner) = self.rules.foregone() {
            Some(winner)
        } else if self.is_over() {
            Some(Winner::of(self.mover(), self.rules.variant().mover_wins_in(0)))
        } else {
            None
        }
    }

    /// The winner, given the picks that win for the player to move.
    pub fn winner(self, winning: Pool) -> Winner {
        self.foregone().unwrap_or(Winner::of(self.mover(), !winning.is_empty()))
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Position;

    #[test]
    fn moves_go_into_another_game_only_where_they_are_legal() {
        let board = |code: &str| code.parse::<Position>().unwrap().board();
        let played = board("10/40:9,3");
        assert_eq!(played.in_game(board("9/13").rules()), Some(board("9/13:9,3")));
        for code in ["8/40", "10/12", "10/40/reuse"] {
            assert_eq!(played.in_game(board(code).rules()), None, "{code}");
        }
    }
}
