//! The wait before a move that the user does not make, so that a person can follow.

use std::time::{Duration, Instant};

use crate::game::Board;

#[derive(Default)]
pub struct Pacer {
    turn: Option<Turn>,
}

/// The board that a move is awaited on.
#[derive(Clone, Copy)]
struct Turn {
    board: Board,
    began: Instant,
}

impl Pacer {
    pub fn restart(&mut self) {
        self.turn = None;
    }

    /// How long there is still to wait. Another board begins another wait.
    pub fn wait_left(&mut self, board: Board, pace: Duration, now: Instant) -> Duration {
        self.turn.take_if(|turn| turn.board != board);
        let turn = self.turn.get_or_insert(Turn { board, began: now });
        (turn.began + pace).saturating_duration_since(now)
    }
}
