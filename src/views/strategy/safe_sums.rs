//! With reuse: the running sums, as far as the user has uncovered them.

use crate::game::Board;

/// They need no stage, since the user uncovers each one.
#[derive(Clone, Default)]
pub struct Sums {
    board: Board,
    /// How many are coloured, from the total down.
    coloured: usize,
    /// Sums that the class has asked about before their turn, the latest last.
    guesses: Vec<i64>,
    /// Whether the latest guess has come after the latest colouring, and so is the one to explain.
    explains_guess: bool,
}

/// How many running sums there are to colour on a board.
pub fn sum_count(board: Board) -> usize {
    if board.rules().reuse() && !board.is_over() { board.needed() as usize + 1 } else { 0 }
}

impl Sums {
    /// Another game begins with no sum coloured.
    pub(super) fn set_board(&mut self, board: Board) {
        if board.rules() != self.board.rules() {
            *self = Self::default();
        }
        if board != self.board {
            self.guesses.clear();
        }
        self.board = board;
        self.coloured = self.coloured.min(self.count());
    }

    /// Colours this many, or all of them if there are fewer. Going back takes the guesses away.
    pub(super) fn colour(&mut self, count: usize) {
        if count < self.coloured || count == 0 {
            self.guesses.clear();
        }
        self.coloured = count.min(self.count());
        self.explains_guess = false;
    }

    /// Uncovers whether this one sum is safe.
    pub fn guess(&mut self, sum: i64) {
        if self.count() > 0 && (self.board.sum()..=self.board.rules().total()).contains(&sum) {
            self.guesses.retain(|&other| other != sum);
            self.guesses.push(sum);
            self.explains_guess = true;
        }
    }

    /// How many there are to colour.
    pub fn count(&self) -> usize {
        sum_count(self.board)
    }

    pub fn coloured_count(&self) -> usize {
        self.coloured
    }

    /// It is past the total while none is coloured.
    pub fn lowest_coloured(&self) -> i64 {
        self.board.rules().total() + 1 - self.coloured as i64
    }

    /// `None` unless the sum is coloured, or has been guessed.
    pub fn is_safe(&self, sum: i64) -> Option<bool> {
        if sum < self.lowest_coloured() && !self.guesses.contains(&sum) {
            return None;
        }
        Some(self.board.rules().is_safe_sum(sum))
    }

    pub fn has_guesses(&self) -> bool {
        !self.guesses.is_empty()
    }

    /// The sum that was uncovered last, by either means.
    pub fn explained(&self) -> Option<i64> {
        match self.guesses.last() {
            Some(&sum) if self.explains_guess => Some(sum),
            _ if self.coloured > 0 => Some(self.lowest_coloured()),
            _ => None,
        }
    }
}
