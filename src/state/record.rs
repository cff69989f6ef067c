use serde::{Deserialize, Serialize};

use crate::game::{Board, InputError, Position, Rules, limits};

/// A line of moves, a place in it, and the other lines that were tried. Undo moves the place, and
/// keeps the moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(rename = "code")]
    line: Position,
    #[serde(default)]
    cursor: usize,
    /// How many moves at the end of the line are the solver's, and have not been on the board.
    #[serde(default)]
    unseen: usize,
    /// Every line that has been left, from its first move, the earliest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<Position>,
}

/// Adds a line to those that are kept: as the rest of one that it continues, or as a new one.
fn merge<T: std::borrow::Borrow<Position>>(lines: &mut Vec<T>, line: T) {
    let picks = line.borrow().played();
    if !picks.is_empty() && !lines.iter().any(|kept| kept.borrow().played().starts_with(picks)) {
        match lines.iter().position(|kept| picks.starts_with(kept.borrow().played())) {
            Some(shorter) => lines[shorter] = line,
            None => lines.push(line),
        }
    }
}

impl Record {
    /// The game at the end of these moves.
    pub fn new(line: Position) -> Self {
        Self { cursor: line.played().len(), line, ..Self::default() }
    }

    /// All the moves of the current line, those that can be redone included.
    pub fn line(&self) -> &Position {
        &self.line
    }

    /// The current line and the variations, in the order in which they were begun.
    pub fn lines(&self) -> Vec<&Position> {
        let mut lines =
            self.variations.iter().filter(|line| line.rules() == self.rules()).collect();
        merge(&mut lines, &self.line);
        lines
    }

    pub fn rules(&self) -> Rules {
        self.line.rules()
    }

    /// How many moves the line has.
    pub fn moves(&self) -> usize {
        self.line.played().len()
    }

    /// The longest run of moves that has been on the board: in the line, or else in a variation.
    pub fn seen(&self) -> &[u8] {
        let own = &self.line.played()[..self.moves().saturating_sub(self.unseen)];
        self.variations.first().filter(|_| own.is_empty()).map_or(own, Position::played)
    }

    pub fn is_barely_begun(&self) -> bool {
        self.seen().len() == 1 && self.variations.is_empty()
    }

    /// How many moves are on the board.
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

    pub(super) fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves());
        self.unseen = self.unseen.min(self.moves() - self.cursor);
    }

    /// Drops the moves that nobody has seen, which would give the answer away.
    pub(super) fn forget_unseen(&mut self) {
        if self.unseen > 0 {
            (self.line, self.unseen) =
                (self.line.rewound(self.moves().saturating_sub(self.unseen)), 0);
        }
    }

    pub(super) fn play(&mut self, picks: &[u8]) -> Result<(), InputError> {
        self.position().play(picks.iter().copied()).map(|position| self.turn_to(&position))
    }

    /// Puts a position of this game on the board. The moves that are known to follow it can be
    /// redone, and a line that it leaves becomes a variation.
    pub(super) fn turn_to(&mut self, position: &Position) {
        let follows = |line: &Position| {
            line.rules() == position.rules() && line.played().starts_with(position.played())
        };
        if !follows(&self.line) {
            self.forget_unseen();
            if !position.played().starts_with(self.line.played()) {
                merge(&mut self.variations, self.line.clone());
            }
            if self.variations.len() > limits::VARIATIONS {
                self.variations.remove(1);
            }
            self.line =
                self.variations.iter().find(|line| follows(line)).unwrap_or(position).clone();
        }
        self.go_to(position.played().len());
    }

    /// Lays out a line from the solver after the moves on the board, ready to step through.
    pub(super) fn suggest(&mut self, picks: &[u8]) {
        let (cursor, Ok(line)) = (self.cursor(), self.position().play(picks.iter().copied()))
        else {
            return;
        };
        self.forget_unseen();
        let known = self.lines().iter().map(|other| other.shared_moves(&line)).max().unwrap_or(0);
        self.turn_to(&line);
        (self.cursor, self.unseen) = (cursor, line.played().len() - known);
    }

    pub(super) fn remove_variation(&mut self, line: &Position) {
        self.variations.retain(|kept| kept != line);
    }

    /// Takes over the variations of another record of the same line.
    pub(super) fn absorb(&mut self, other: Self) {
        for line in other.variations {
            merge(&mut self.variations, line);
        }
    }
}
