use super::{InputError, Player, Pool, Rules, Winner};

/// A game and the legal moves played in it so far.
///
/// It prints as a game code, such as `15/100:1,2,3`, and parses from one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    played: Vec<u8>,
    used: Pool,
    sum: i64,
}

impl Position {
    /// The position before any move.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// The position after some more moves.
    ///
    /// # Errors
    /// If a move is out of range, repeated without reuse, or played after the end.
    pub fn play(
        &self,
        picks: impl IntoIterator<Item = impl Into<i64>>,
    ) -> Result<Self, InputError> {
        let mut next = self.clone();
        for pick in picks {
            let pick = pick.into();
            let pick = u8::try_from(pick)
                .ok()
                .filter(|&pick| self.rules.pool().contains(pick))
                .ok_or(InputError::PickOutOfRange(pick, self.rules.max()))?;
            if next.is_over() {
                return Err(InputError::PickAfterEnd(pick));
            }
            if !next.free().contains(pick) {
                return Err(InputError::PickRepeated(pick));
            }
            next.push(pick);
        }
        Ok(next)
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn push(&mut self, pick: u8) {
        self.played.push(pick);
        self.sum += i64::from(pick);
        if !self.rules.reuse() {
            self.used = self.used.with(pick);
        }
    }

    /// The position after only the first `moves` moves.
    pub(crate) fn rewound(&self, moves: usize) -> Self {
        let mut earlier = Self::new(self.rules);
        self.played.iter().take(moves).for_each(|&pick| earlier.push(pick));
        earlier
    }

    /// The game's settings.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves so far, in order.
    #[must_use]
    pub fn played(&self) -> &[u8] {
        &self.played
    }

    /// The numbers still in the pool.
    #[must_use]
    pub fn free(&self) -> Pool {
        self.rules.pool().minus(self.used)
    }

    /// The numbers that have left the pool: none with reuse.
    pub(crate) fn used(&self) -> Pool {
        self.used
    }

    /// The moves so far, added up.
    #[must_use]
    pub fn sum(&self) -> i64 {
        self.sum
    }

    /// How far the sum is from the total; 0 or less once it is reached.
    #[must_use]
    pub fn needed(&self) -> i64 {
        self.rules.total() - self.sum
    }

    /// Whose turn it is.
    #[must_use]
    pub fn mover(&self) -> Player {
        Player::after(self.played.len())
    }

    /// Whether the total is reached or the numbers have run out.
    #[must_use]
    pub fn is_over(&self) -> bool {
        self.needed() <= 0 || self.free().is_empty()
    }

    /// The winner, where no move from here can change it.
    pub(crate) fn foregone(&self) -> Option<Winner> {
        self.rules.foregone().or_else(|| self.is_over().then(|| self.mover().other().into()))
    }
}
