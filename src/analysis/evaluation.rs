use serde::Serialize;

use crate::game::{Player, Winner};

/// What one legal pick leads to, with best play after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MoveValue {
    /// The number picked.
    pub pick: u8,
    /// Who wins after it.
    pub winner: Player,
    /// The moves in the whole game, those already played included.
    pub length: u32,
}

/// What a position and each of its moves are worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Evaluation {
    /// Who wins with best play.
    pub winner: Winner,
    /// The moves in the whole game with best play, or `None` if nobody can win.
    pub length: Option<u32>,
    /// Every legal pick in ascending order. Empty once the game is over, or if nobody can win.
    pub moves: Vec<MoveValue>,
}

impl Evaluation {
    /// The move of best play: the fastest win or the slowest loss, and then the smallest number.
    #[must_use]
    pub fn best(&self) -> Option<MoveValue> {
        // The length fixes the winner, since it tells who makes the last move.
        self.moves.iter().copied().find(|value| Some(value.length) == self.length)
    }

    /// What this pick leads to, if it is among the [`Self::moves`].
    #[must_use]
    pub fn value_of(&self, pick: u8) -> Option<MoveValue> {
        self.moves.iter().copied().find(|value| value.pick == pick)
    }
}
