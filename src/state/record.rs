use serde::{Deserialize, Serialize};

use crate::game::{Board, Position, Rules};

/// A line of moves and a place in it. Undo moves the place, and keeps the moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(rename = "code")]
    line: Position,
    #[serde(default)]
    cursor: usize,
    /// How many moves at the end of the line are the solver's, and have not been on the board.
    #[serde(default)]
    unseen: usize,
}

impl Record {
    /// The game at the end of these moves.
    pub fn new(line: Position) -> Self {
        Self { cursor: line.played().len(), unseen: 0, line }
    }

    /// The start of a game, with a line from the solver ready to step through.
    pub(super) fn suggested(line: Position) -> Self {
        Self { cursor: 0, unseen: line.played().len(), line }
    }

    /// Drops the moves that nobody has seen, which would give the answer away.
    pub(super) fn forget_unseen(&mut self) {
        if self.unseen > 0 {
            (self.line, self.unseen) = (self.line.rewound(self.seen()), 0);
        }
    }

    /// All the moves, those that can be redone included.
    pub fn line(&self) -> &Position {
        &self.line
    }

    /// How many moves the line has.
    pub fn moves(&self) -> usize {
        self.line.played().len()
    }

    /// How many of them have been on the board at some time.
    pub fn seen(&self) -> usize {
        self.moves().saturating_sub(self.unseen)
    }

    /// How many are on it now.
    pub fn cursor(&self) -> usize {
        self.cursor.min(self.moves())
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.line.rewound(self.cursor)
    }

    pub fn board(&self) -> Board {
        self.line.boards().take(self.cursor() + 1).last().unwrap_or_default()
    }

    pub fn rules(&self) -> Rules {
        self.line.rules()
    }

    /// A move that leaves the line ends it there. One that follows the line keeps the rest.
    pub(super) fn play(&mut self, pick: u8) -> Result<(), crate::game::InputError> {
        if self.line.played().get(self.cursor()) == Some(&pick) {
            self.go_to(self.cursor() + 1);
        } else {
            *self = Self::new(self.position().play([pick])?);
        }
        Ok(())
    }

    pub(super) fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves());
        self.unseen = self.unseen.min(self.moves() - self.cursor);
    }
}
