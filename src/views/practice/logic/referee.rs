//! Moves an attempt along as answers come and time passes: seats the user, judges their picks,
//! defends, and keeps the score.

use std::time::{Duration, Instant};

use super::{
    Attempt, Hint, Phase, STREAK, is_completed,
    ladder::Ladder,
    pending::{self, Pending},
    slip,
    turn::UsersTurn,
};
use crate::{
    game::{Board, Pool, Position},
    session::{CompletedLevel, Moves, Session},
    views::common::pacer::Pacer,
    work::AnyQuestion,
};

/// What the attempt still needs, the most urgent first.
pub fn questions(moves: Moves<'_>, attempt: &Attempt) -> Vec<AnyQuestion> {
    let board = attempt.position.board();
    let missing = match attempt.phase {
        Phase::Seating => vec![pending::winning_picks(moves, board).err()],
        Phase::Theirs { defence: None } => vec![defences(moves, board, board.free()).err()],
        Phase::Theirs { defence: Some(pick) } => {
            let mut next = attempt.position.clone();
            next.push(pick);
            turn_questions(moves, &next, attempt.start)
        }
        Phase::Yours | Phase::Judging(_) => turn_questions(moves, &attempt.position, attempt.start),
        Phase::Replaying { .. } => vec![slip::replay(moves, board, &attempt.tried).err()],
        Phase::Slipped(slip) => {
            let mut missing = vec![slip::replay(moves, board, &[slip]).err()];
            missing.extend(turn_questions(moves, &attempt.position, attempt.start));
            missing
        }
        Phase::Won { .. } => Vec::new(),
    };
    missing.into_iter().flatten().collect()
}

fn turn_questions(moves: Moves<'_>, position: &Position, start: usize) -> Vec<Option<AnyQuestion>> {
    if position.is_over() {
        return Vec::new();
    }
    let turn = UsersTurn { moves, position, start };
    let winning = pending::winning_picks(moves, position.board());
    vec![winning.err(), turn.picks_left().err(), turn.advice().err()]
}

/// The picks that Play's perfect computer would choose from, if it had only those `among` these.
fn defences(moves: Moves<'_>, board: Board, among: Pool) -> Pending<Pool> {
    let lookahead = pending::lookahead(moves, board)?;
    Ok(lookahead.hardest_defences(pending::evaluation(moves, board)?, among))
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
    pub fn follow(&mut self) {
        let board = self.attempt.position.board();
        if let Ok(winning) = pending::winning_picks(self.session.all_moves(), board) {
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
            && let Ok(picks) = defences(self.session.all_moves(), position.board(), among)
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
        let moves = self.session.all_moves();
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
        if streak == STREAK && !is_completed(self.session, level) {
            let completed = CompletedLevel { rules: self.session.rules(), level };
            self.session.prefs.completed_levels.push(completed);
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
