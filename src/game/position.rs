use std::iter;

use super::{Board, InputError, Player, Pool, Rules};

/// A game and the legal moves played in it so far.
///
/// It prints as a game code, such as `15/100:1,2,3`, and parses from one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    played: Vec<u8>,
}

impl Position {
    /// The position before any move.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        Self { board: Board::new(rules), played: Vec::new() }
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
            let given = pick.into();
            let pick = match u8::try_from(given) {
                Ok(pick) if self.rules().pool().contains(pick) => pick,
                _ => return Err(InputError::PickOutOfRange(given, self.rules().max())),
            };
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
        self.board = self.board.after(pick);
    }

    /// The position after only the first `moves` moves.
    pub(crate) fn rewound(&self, moves: usize) -> Self {
        let mut earlier = Self::new(self.rules());
        for &pick in self.played.iter().take(moves) {
            earlier.push(pick);
        }
        earlier
    }

    /// The last move, and the board that it was made on.
    pub(crate) fn last_move(&self) -> Option<(Board, u8)> {
        let &pick = self.played.last()?;
        Some((self.rewound(self.played.len() - 1).board, pick))
    }

    /// How many moves the two have in common from the start.
    pub(crate) fn shared_moves(&self, other: &Self) -> usize {
        self.played.iter().zip(&other.played).take_while(|(a, b)| a == b).count()
    }

    pub(crate) fn board(&self) -> Board {
        self.board
    }

    /// The board before any move, and after each.
    #[doc(hidden)]
    pub fn boards(&self) -> impl Iterator<Item = Board> + use<'_> {
        iter::successors(Some(Board::new(self.rules())), |board| {
            let &pick = self.played.get(board.moves() as usize)?;
            Some(board.after(pick))
        })
    }

    /// The game's settings.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// The moves so far, in order.
    #[must_use]
    pub fn played(&self) -> &[u8] {
        &self.played
    }

    /// The numbers still in the pool.
    #[must_use]
    pub fn free(&self) -> Pool {
        self.board.free()
    }

    /// The moves so far, added up.
    #[must_use]
    pub fn sum(&self) -> i64 {
        self.board.sum()
    }

    /// How far the sum is from the total; 0 or less once it is reached.
    #[must_use]
    pub fn needed(&self) -> i64 {
        self.board.needed()
    }

    /// Whose turn it is.
    #[must_use]
    pub fn mover(&self) -> Player {
        self.board.mover()
    }

    /// Whether the total is reached or the numbers have run out.
    #[must_use]
    pub fn is_over(&self) -> bool {
        self.board.is_over()
    }
}
