//! Moves an attempt along as answers come and time passes: seats the user, judges their picks,
//! defends, and keeps the score.

use std::time::{Duration, Instant};

use super::{Attempt, Hint, Phase, STREAK, ladder::Ladder, slip, turn::UsersTurn};
use crate::{
    document::CompletedLevel,
    game::{Board, Pool, Position},
    session::{By, Moves, Session},
    views::common::pacer::Pacer,
    work::ask,
};

/// Reads what the attempt needs next, the most urgent first, and returns whether it is all there.
pub fn work_ahead(moves: Moves<'_>, attempt: &Attempt) -> bool {
    let board = attempt.position.board();
    match attempt.phase {
        Phase::Seating => moves.winning_picks(board).is_some(),
        Phase::Theirs { defence: None } => defences(moves, board, board.free()).is_some(),
        Phase::Theirs { defence: Some(pick) } => {
            let mut next = attempt.position.clone();
            next.push(pick);
            work_out_turn(moves, &next, attempt.start)
        }
        Phase::Yours | Phase::Judging(_) => work_out_turn(moves, &attempt.position, attempt.start),
        Phase::Replaying { .. } => slip::replay(moves, board, &attempt.tried).is_some(),
        Phase::Slipped(slip) => {
            let has_replay = slip::replay(moves, board, &[slip]).is_some();
            let has_turn = work_out_turn(moves, &attempt.position, attempt.start);
            has_replay && has_turn
        }
        Phase::Won { .. } => true,
    }
}

fn work_out_turn(moves: Moves<'_>, position: &Position, start: usize) -> bool {
    if position.is_over() {
        return true;
    }
    let turn = UsersTurn { moves, position, start };
    let winning = moves.winning_picks(position.board());
    let picks_left = turn.picks_left();
    let advice = turn.advice();
    winning.is_some() && picks_left.is_some() && advice.is_some()
}

/// The picks that Play's perfect computer would choose from, if it had only those `among` these.
fn defences(moves: Moves<'_>, board: Board, among: Pool) -> Option<Pool> {
    let lookahead = moves.answer(&ask::Lookahead { board })?;
    Some(lookahead.hardest_defences(moves.evaluation(board)?, among))
}

/// A slip or a hint ends the streak.
pub fn miss(ladder: &mut Ladder, attempt: &mut Attempt) {
    if attempt.is_clean
        && let Some(level) = attempt.level
    {
        ladder.miss(level);
    }
    attempt.is_clean = false;
}

/// An attempt, and all that it can change.
pub struct Referee<'a> {
    pub session: &'a mut Session,
    pub attempt: &'a mut Attempt,
    pub ladder: &'a mut Ladder,
    pub pacer: &'a mut Pacer,
    pub random: &'a mut fastrand::Rng,
}

impl Referee<'_> {
    /// Does whatever was waiting for an answer that has now come.
    pub fn use_answers(&mut self) {
        let board = self.attempt.position.board();
        if let Some(winning) = self.session.all_moves().without_asking().winning_picks(board) {
            if self.attempt.phase == Phase::Seating {
                let mover = board.mover();
                self.attempt.side = if winning.is_empty() { mover.other() } else { mover };
                self.attempt.pass_turn();
            } else if let Phase::Judging(pick) = self.attempt.phase {
                self.judge(pick, winning);
            }
        }
        let position = &self.attempt.position;
        let among = match self.attempt.level {
            Some(level) => self.ladder.fresh_defences(level, position),
            None => position.free(),
        };
        if self.attempt.phase == (Phase::Theirs { defence: None })
            && let Some(picks) =
                defences(self.session.all_moves().without_asking(), position.board(), among)
        {
            // A position that a teacher has planned goes the same way every time.
            let is_planned = self.attempt.level.is_none() && self.session.lesson.is_some();
            let defence = if is_planned { picks.smallest() } else { self.random.choice(picks) };
            self.attempt.phase = Phase::Theirs { defence };
        }
    }

    fn judge(&mut self, pick: u8, winning: Pool) {
        let attempt = &mut *self.attempt;
        if !winning.contains(pick) {
            attempt.phase = Phase::Slipped(pick);
            miss(self.ladder, attempt);
            return;
        }
        let moves = self.session.all_moves().without_asking();
        let turn = UsersTurn { moves, position: &attempt.position, start: attempt.start };
        attempt.remark = Some(turn.remark(pick, attempt.hint));
        attempt.hint = Hint::None;
        self.play(pick);
    }

    fn play(&mut self, pick: u8) {
        self.attempt.position.push(pick);
        if self.attempt.position.is_over() {
            self.attempt.phase = Phase::Won { streak: self.score() };
        } else {
            self.attempt.pass_turn();
        }
    }

    /// Counts a win, and returns how many in a row that makes.
    fn score(&mut self) -> u8 {
        let Some(level) = self.attempt.level else { return 0 };
        if !self.attempt.is_clean {
            return 0;
        }
        let streak = self.ladder.win(level, self.attempt.position.clone());
        if streak == STREAK {
            let completed = CompletedLevel::new(self.session.rules(), level);
            self.session.change(By::Program, |document| document.levels.add(completed));
        }
        streak
    }

    /// Makes the move that is due, if one is. Returns how long it is until then, which is zero if it
    /// has been made.
    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        let pace = Duration::from_millis(self.session.prefs.pace_ms.into());
        let board = self.attempt.position.board();
        let Phase::Theirs { defence } = self.attempt.phase else { return None };
        let wait = self.pacer.wait_left(board, pace, now);
        if wait.is_zero() {
            self.play(defence?);
        }
        Some(wait)
    }
}
