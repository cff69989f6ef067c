use serde::{Deserialize, Serialize};

use crate::game::Position;

/// A line of moves and a place in it. Undo moves the place, and keeps the moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    #[serde(rename = "code")]
    line: Position,
    #[serde(default)]
    cursor: usize,
}

impl Game {
    /// The game at the end of these moves.
    pub fn new(line: Position) -> Self {
        Self { cursor: line.played().len(), line }
    }

    /// All the moves, those that can be redone included.
    pub fn line(&self) -> &Position {
        &self.line
    }

    /// How many moves the line has.
    pub fn moves(&self) -> usize {
        self.line.played().len()
    }

    /// How many of them are on the board.
    pub fn cursor(&self) -> usize {
        self.cursor.min(self.moves())
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.line.rewound(self.cursor)
    }

    pub(super) fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves());
    }
}
