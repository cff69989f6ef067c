use super::Pool;

/// The rules that do not depend on max and the total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Variant {
    pub reuse: bool,
    /// Whether reaching the total loses.
    pub misere: bool,
}

impl Variant {
    /// LeetCode's game comes first.
    pub const ALL: [Self; 4] = [
        Self { reuse: false, misere: false },
        Self { reuse: true, misere: false },
        Self { reuse: false, misere: true },
        Self { reuse: true, misere: true },
    ];

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.reuse) + 2 * usize::from(self.misere)
    }

    /// Whether the player to move wins a game that reaches its total after this many more moves.
    pub fn mover_wins_in(self, moves: u32) -> bool {
        moves.is_multiple_of(2) == self.misere
    }

    /// The numbers that have left the pool, after one more pick.
    pub fn used_after(self, used: Pool, pick: u8) -> Pool {
        if self.reuse { used } else { used.with(pick) }
    }
}
