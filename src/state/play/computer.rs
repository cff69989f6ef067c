//! When the computer moves, and what it picks.
//!
//! It picks from the evaluation of the board as it is at that moment, so a move meant for another
//! position cannot land.

use std::time::{Duration, Instant};

use super::Seat;
use crate::{
    analysis::{Evaluation, MoveValue, strategy::Lookahead},
    game::{Board, Pool},
};

/// How often the fallible computer picks at random, when it cannot win at once.
const SLIP_CHANCE: f32 = 0.6;

#[derive(Default)]
pub struct Computer {
    is_paused: bool,
    turn: Option<Turn>,
    pub random: fastrand::Rng,
}

/// The board that the computer is choosing on.
#[derive(Clone, Copy)]
struct Turn {
    board: Board,
    began: Instant,
}

impl Computer {
    /// Whether it holds its move. A person may then move for it.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.restart_wait();
    }

    pub(super) fn restart_wait(&mut self) {
        self.turn = None;
    }

    /// How long it still waits before its move on this board, so that a person can follow.
    pub(super) fn wait_left(&mut self, board: Board, pace: Duration, now: Instant) -> Duration {
        self.turn.take_if(|turn| turn.board != board);
        let turn = self.turn.get_or_insert(Turn { board, began: now });
        (turn.began + pace).saturating_duration_since(now)
    }

    /// `None` for a person, and while a lost position's `lookahead` is not known.
    pub(super) fn choose(
        &mut self,
        board: Board,
        evaluation: &Evaluation,
        lookahead: Option<&Lookahead>,
        seat: Seat,
    ) -> Option<u8> {
        let best = evaluation.best();
        let is_lost = best.is_some_and(|best| best.winner != board.mover());
        if seat == Seat::Person || (is_lost && lookahead.is_none()) {
            return None;
        }
        let may_slip =
            seat == Seat::Fallible && !best.is_some_and(|best| wins_at_once(board, best));
        if may_slip && self.random.f32() < SLIP_CHANCE {
            return self.random.choice(safe_picks(board)).or(board.free().smallest());
        }
        if is_lost {
            return self.random.choice(hardest_defences(evaluation, lookahead?));
        }
        // Where nobody can win there is no best pick.
        best.map(|best| best.pick).or(board.free().smallest())
    }
}

fn wins_at_once(board: Board, value: MoveValue) -> bool {
    // Where reaching the total loses, the game ends with the loser's reply.
    let moves_to_win = if board.rules.misere() { 2 } else { 1 };
    value.winner == board.mover() && value.length <= board.moves + moves_to_win
}

/// Even a slip does not reach a total that loses, while there is a way round it.
fn safe_picks(board: Board) -> Pool {
    board.free().filter(|pick| !(board.rules.misere() && board.after(pick).is_over()))
}

/// Of the longest defences, those that leave the winner the fewest ways to keep the win.
fn hardest_defences(evaluation: &Evaluation, lookahead: &Lookahead) -> Pool {
    let mut longest = lookahead.replies(None).to_vec();
    longest
        .retain(|row| evaluation.value_of(row.pick).map(|value| value.length) == evaluation.length);
    let fewest = longest.iter().map(|row| row.wins.len()).min();
    longest.iter().filter(|row| Some(row.wins.len()) == fewest).map(|row| row.pick).collect()
}
