//! When the computer moves, and what it picks.
//!
//! It picks from the evaluation of the board as it is at that moment, so a move meant for another
//! position cannot land.

use std::time::{Duration, Instant};

use super::Seat;
use crate::{
    analysis::MoveValue,
    game::{Board, Pool},
    session::Session,
    views::common::context::UpdateContext,
    work::ask,
};

/// How often the fallible computer picks at random, when it cannot win at once.
const SLIP_CHANCE: f32 = 0.6;

#[derive(Clone, Default)]
pub struct Computer {
    /// The board on which it is to move, and since when. It waits so that a person can follow.
    turn: Option<(Board, Instant)>,
    pub random: fastrand::Rng,
}

impl Computer {
    /// While it is not to move. Its next wait begins afresh.
    pub(super) fn rest(&mut self) {
        self.turn = None;
    }

    /// Its move, once its pace has passed. It solves the board meanwhile.
    pub(super) fn take_turn(
        &mut self,
        cx: &mut UpdateContext<'_>,
        seat: Seat,
        among: Pool,
    ) -> Option<u8> {
        let board = cx.session.board();
        cx.session.work_ahead(&ask::Lookahead { board });
        cx.session.work_ahead(&ask::Evaluation { board });
        let pace = Duration::from_millis(cx.session.prefs.pace_ms.into());
        let now = cx.now?;
        self.turn.take_if(|(other, _)| *other != board);
        let (_, began) = *self.turn.get_or_insert((board, now));
        let wait = (began + pace).saturating_duration_since(now);
        if !wait.is_zero() {
            cx.wait = Some(wait);
            return None;
        }
        // Without its answers it cannot move, and their arrival will call for another update.
        let pick = self.choose(cx.session, seat, among)?;
        cx.wait = Some(Duration::ZERO);
        self.rest();
        Some(pick)
    }

    /// `None` until the board is solved. A coach can narrow the choice to the numbers `among` these.
    pub(super) fn choose(&mut self, session: &mut Session, seat: Seat, among: Pool) -> Option<u8> {
        let board = session.board();
        let moves = session.all_moves();
        // The lookahead's pass finds the winning picks too, so it is asked for first.
        let lookahead = moves.answer(&ask::Lookahead { board });
        let evaluation = moves.evaluation(board)?;
        let best = evaluation.best();
        let is_lost = best.is_some_and(|best| best.winner != board.mover());
        let mut defences = Pool::default();
        if is_lost {
            defences = lookahead?.hardest_defences(evaluation, among);
        }
        let may_slip =
            seat == Seat::Fallible && !best.is_some_and(|best| wins_at_once(board, best));
        if may_slip && self.random.f32() < SLIP_CHANCE {
            return self.random.choice(safe_picks(board)).or(among.smallest());
        }
        if is_lost {
            return self.random.choice(defences);
        }
        // Where nobody can win there is no best pick.
        best.map(|best| best.pick).filter(|&pick| among.contains(pick)).or(among.smallest())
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
