//! The wait before a move that the user does not make, so that a person can follow.

use std::time::{Duration, Instant};

use crate::game::Board;

#[derive(Clone, Default)]
pub struct Pacer {
    wait: Option<Wait>,
}

/// The board that a move is awaited on.
#[derive(Clone, Copy)]
struct Wait {
    board: Board,
    began: Instant,
}

impl Pacer {
    pub fn restart(&mut self) {
        self.wait = None;
    }

    /// How long there is still to wait. Another board begins another wait.
    pub fn wait_left(&mut self, board: Board, pace: Duration, now: Instant) -> Duration {
        self.wait.take_if(|wait| wait.board != board);
        let wait = self.wait.get_or_insert(Wait { board, began: now });
        (wait.began + pace).saturating_duration_since(now)
    }
}
