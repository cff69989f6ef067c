//! A game with all that has been tried in it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::game::{Board, InputError, Position, Rules, Winner, limits};

/// A line of moves, a place in it, and the other lines that were tried. Stepping back moves the
/// place, and keeps the moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "StoredGame", into = "StoredGame")]
pub struct Game {
    line: Variation,
    /// How many moves of the line are on the board.
    cursor: usize,
    /// Where those moves lead.
    board: Board,
    /// Every line that has been left, the earliest first.
    variations: Vec<Variation>,
    /// Whether all its moves were put there for the user: by the computer, or from another total.
    is_given: bool,
}

/// A line of moves from the start of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Variation {
    end: Position,
    /// How many of its moves somebody has made. The solver has suggested the rest, and stepping
    /// through those does not change that.
    own: usize,
}

impl Variation {
    fn new(end: Position, suggested: usize) -> Self {
        Self { own: end.played().len().saturating_sub(suggested), end }
    }

    fn own_picks(&self) -> &[u8] {
        &self.end.played()[..self.own]
    }

    fn suggested(&self) -> usize {
        self.end.played().len() - self.own
    }

    fn own_part(&self) -> Self {
        Self::new(self.end.rewound(self.own), 0)
    }

    fn passes_through(&self, position: &Position) -> bool {
        self.end.played().starts_with(position.played())
    }
}

/// Adds a line to those that are kept, unless it is the start or the rest of one of them.
fn keep(lines: &mut Vec<Variation>, line: Variation) {
    if line.end.played().is_empty() {
        return;
    }
    if let Some(longer) = lines.iter_mut().find(|kept| kept.passes_through(&line.end)) {
        longer.own = longer.own.max(line.own);
    } else if let Some(shorter) = lines.iter_mut().find(|kept| line.passes_through(&kept.end)) {
        shorter.own = shorter.own.max(line.own);
        shorter.end = line.end;
    } else {
        lines.push(line);
    }
}

impl Game {
    /// The game at the end of these moves.
    pub fn new(line: Position) -> Self {
        Self {
            cursor: line.played().len(),
            board: line.board(),
            line: Variation::new(line, 0),
            ..Self::default()
        }
    }

    /// The same, where the user has made none of the moves.
    pub(crate) fn given(line: Position) -> Self {
        Self { is_given: true, ..Self::new(line) }
    }

    /// The moves that somebody has made, in each line that has any.
    pub(super) fn own_lines(&self) -> impl Iterator<Item = &[u8]> {
        let all = std::iter::once(&self.line).chain(&self.variations);
        all.map(Variation::own_picks).filter(|picks| !picks.is_empty())
    }

    /// All the moves of the current line, those that can be redone included.
    pub fn line(&self) -> &Position {
        &self.line.end
    }

    /// The current line and the variations, in the order in which they were begun.
    pub fn lines(&self) -> Vec<Position> {
        let mut lines = self.variations.clone();
        keep(&mut lines, self.line.clone());
        lines.into_iter().map(|line| line.end).collect()
    }

    /// Whether any of its lines begins with these moves.
    pub(crate) fn has_line(&self, start: &Position) -> bool {
        let mut all = std::iter::once(&self.line).chain(&self.variations);
        self.rules() == start.rules() && all.any(|line| line.passes_through(start))
    }

    /// Whether the two differ at most in where the user is looking.
    pub(super) fn has_same_lines(&self, other: &Self) -> bool {
        self.rules() == other.rules() && self.lines() == other.lines()
    }

    /// Whether any line ends in moves that only the solver has suggested.
    pub(crate) fn has_suggestions(&self) -> bool {
        self.line.suggested() > 0 || self.variations.iter().any(|line| line.suggested() > 0)
    }

    /// Whether `self` has every move of `earlier`.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.rules() == earlier.rules()
            && self.line.passes_through(earlier.line())
            && earlier.variations.iter().all(|variation| self.variations.contains(variation))
    }

    pub fn rules(&self) -> Rules {
        self.line().rules()
    }

    /// How many moves the line has.
    pub fn moves(&self) -> usize {
        self.line().played().len()
    }

    /// The moves of the line that were made or are on the board, or else those of the first variation
    /// with any.
    pub fn seen(&self) -> &[u8] {
        match self.variations.iter().find(|line| line.own > 0) {
            Some(variation) if self.known_moves() == 0 => variation.own_picks(),
            _ => &self.line().played()[..self.known_moves()],
        }
    }

    /// How many moves of the line are no secret.
    pub fn known_moves(&self) -> usize {
        self.line.own.max(self.cursor)
    }

    /// The same for any of its [lines](Self::lines).
    pub fn known_moves_of(&self, line: &Position) -> usize {
        let on_board = self.line().shared_moves(line).min(self.cursor);
        self.own_moves_of(line).max(on_board)
    }

    /// How many moves from the start of a line somebody has made, in any line of this game.
    fn own_moves_of(&self, line: &Position) -> usize {
        let mut own = self.line().shared_moves(line).min(self.line.own);
        for other in &self.variations {
            own = own.max(other.end.shared_moves(line).min(other.own));
        }
        own
    }

    /// How the moves that have been [seen](Self::seen) have ended, if they have.
    pub fn result(&self) -> Option<Winner> {
        let end = Position::new(self.rules()).play(self.seen().iter().copied()).ok()?;
        if end.is_over() { end.board().foregone() } else { None }
    }

    /// Whether the user would miss it. A slider that is dragged past a computer which moves first
    /// leaves a trail of games that they would not.
    pub(crate) fn is_played_in(&self) -> bool {
        !self.seen().is_empty() && !self.is_given
    }

    /// How many moves are on the board.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The moves of the line that are near enough to the board to be in sight.
    pub fn moves_nearby(&self) -> Range<usize> {
        const NEAR: usize = 48;
        self.cursor.saturating_sub(NEAR)..self.cursor + NEAR
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.line().rewound(self.cursor)
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub(crate) fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves());
        self.board = self.position().board();
    }

    /// Drops the solver's moves, which would give the answer away, but for those on the board.
    pub(crate) fn forget_suggestions(&mut self) {
        self.line.own = self.known_moves();
        if self.line.suggested() > 0 {
            self.line = self.line.own_part();
        }
        if self.variations.iter().any(|line| line.suggested() > 0) {
            for line in std::mem::take(&mut self.variations) {
                keep(&mut self.variations, line.own_part());
            }
        }
    }

    pub(crate) fn play(&mut self, picks: &[u8]) -> Result<(), InputError> {
        let position = self.position().play(picks.iter().copied())?;
        self.move_to(&position);
        Ok(())
    }

    fn move_to(&mut self, position: &Position) {
        self.take_up(position, position.played().len());
        self.line.own = self.known_moves();
    }

    /// Takes up a line of this game, with this many of its moves on the board. The moves that are known
    /// to follow them can be redone.
    pub(crate) fn take_up(&mut self, line: &Position, moves: usize) {
        self.take_up_line_through(line);
        self.go_to(moves);
        self.is_given = false;
    }

    /// Puts a position on the board that the user has not played to.
    pub(crate) fn give(&mut self, position: &Position) {
        let is_given = !self.is_played_in();
        self.move_to(position);
        self.is_given = is_given;
    }

    /// Makes a line through this position the current one. A line that is left becomes a variation.
    fn take_up_line_through(&mut self, position: &Position) {
        if self.line.passes_through(position) {
            return;
        }
        let known = self.variations.iter().find(|line| line.passes_through(position));
        let end = known.map_or(position, |line| &line.end).clone();
        let own = self.own_moves_of(&end);
        let left = std::mem::replace(&mut self.line, Variation { end, own });
        if !self.line.passes_through(&left.end) {
            keep(&mut self.variations, left);
        }
        // The first line is the one that the others are variations of, so it stays.
        if self.variations.len() > limits::VARIATIONS {
            self.variations.remove(1);
        }
    }

    /// `line` may lack the moves that were only suggested.
    pub(crate) fn remove_variation(&mut self, line: &Position) {
        self.variations.retain(|kept| kept.end != *line && kept.own_picks() != line.played());
    }

    /// Takes over the variations of another record of the same line.
    pub(super) fn absorb(&mut self, other: Self) {
        self.is_given &= !other.is_played_in();
        self.line.own = self.line.own.max(other.line.own);
        for line in other.variations {
            keep(&mut self.variations, line);
        }
    }
}

/// A game as files have it. Any numbers may stand there, so it is checked on its way in.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    code: Position,
    #[serde(default)]
    cursor: usize,
    /// How many moves at the end of the code are only the solver's suggestion.
    #[serde(default)]
    unseen: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<StoredVariation>,
}

#[derive(Serialize, Deserialize)]
struct StoredVariation {
    code: Position,
    #[serde(default)]
    unseen: usize,
}

impl From<StoredGame> for Game {
    fn from(stored: StoredGame) -> Self {
        let mut game = Self { line: Variation::new(stored.code, stored.unseen), ..Self::default() };
        game.go_to(stored.cursor);
        for variation in stored.variations {
            if variation.code.rules() == game.rules() {
                game.variations.push(Variation::new(variation.code, variation.unseen));
            }
        }
        game
    }
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        let mut variations = Vec::new();
        for line in game.variations {
            variations.push(StoredVariation { unseen: line.suggested(), code: line.end });
        }
        Self { cursor: game.cursor, unseen: game.line.suggested(), code: game.line.end, variations }
    }
}
