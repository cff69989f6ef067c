use super::{Player, Pool, Rules, Winner};

/// A position without the order of its moves: all that the rest of the game depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub rules: Rules,
    /// The numbers that have left the pool: none with reuse.
    pub used: Pool,
    pub sum: i64,
    pub moves: u32,
}

impl Board {
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// The board after a pick that is known to be legal.
    #[must_use]
    pub fn after(self, pick: u8) -> Self {
        let used = self.rules.variant().used_after(self.used, pick);
        Self { used, sum: self.sum + i64::from(pick), moves: self.moves + 1, ..self }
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
        let short = Pool::up_to((self.needed() - 1).clamp(0, self.rules.max().into()) as u8);
        if !self.rules.misere() {
            return self.free().minus(short);
        }
        let corners = |pick| {
            self.after(pick)
                .free()
                .smallest()
                .is_some_and(|least| i64::from(pick + least) >= self.needed())
        };
        // No two picks reach further than twice max.
        let is_near = self.needed() <= 2 * i64::from(self.rules.max());
        if is_near {
            self.free().filter(|pick| short.contains(pick) && corners(pick))
        } else {
            Pool::default()
        }
    }

    /// The winner, where no move from here can change it.
    pub fn foregone(self) -> Option<Winner> {
        let at_the_end = Winner::of(self.mover(), self.rules.variant().mover_wins_in(0));
        self.rules.foregone().or(self.is_over().then_some(at_the_end))
    }

    /// The winner, given the picks that win for the player to move.
    pub fn winner(self, winning: Pool) -> Winner {
        self.foregone().unwrap_or(Winner::of(self.mover(), !winning.is_empty()))
    }
}
