//! When the computer moves, and what it picks.
//!
//! It picks from the evaluation of the board as it is at that moment, so a move meant for another
//! position cannot land.

use super::Seat;
use crate::{
    analysis::{Evaluation, MoveValue, strategy::Lookahead},
    game::{Board, Pool},
    views::common::pacer::Pacer,
};

/// How often the fallible computer picks at random, when it cannot win at once.
const SLIP_CHANCE: f32 = 0.6;

#[derive(Clone, Default)]
pub struct Computer {
    is_paused: bool,
    pub(super) pacer: Pacer,
    pub random: fastrand::Rng,
}

impl Computer {
    /// Whether it holds its move. A person may then move for it.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.pacer.restart();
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
            return self.random.choice(lookahead?.hardest_defences(evaluation, board.free()));
        }
        // Where nobody can win there is no best pick.
        best.map(|best| best.pick).or(board.free().smallest())
    }
}

fn wins_at_once(board: Board, value: MoveValue) -> bool {
    // Where reaching the total loses, the game ends with the loser's reply.
    let moves_to_win = if board.rules().misere() { 2 } else { 1 };
    value.winner == board.mover() && value.length <= board.moves() + moves_to_win
}

/// Even a slip does not reach a total that loses, while there is a way round it.
fn safe_picks(board: Board) -> Pool {
    board.free().filter(|pick| !(board.rules().misere() && board.after(pick).is_over()))
}
