//! Moves an attempt along as answers come and time passes: seats the user, judges their picks,
//! defends, and keeps the score.

use std::time::{Duration, Instant};

use super::{
    Attempt, CompletedLevel, Hint, Phase, STREAK,
    pending::{self, Pending},
    slip,
    turn::Turn,
};
use crate::{
    game::{Board, Pool, Position},
    session::State,
    work::AnyQuestion,
};

/// However quick the computer is set to be, a refutation is played slowly enough to follow.
const QUICKEST_REPLAY: Duration = Duration::from_millis(700);

/// What the attempt still needs, the most urgent first.
pub fn questions(state: &State, attempt: &Attempt) -> Vec<AnyQuestion> {
    let board = attempt.position.board();
    let missing = match attempt.phase {
        Phase::Seating => vec![pending::winning_picks(state, board).err()],
        Phase::Theirs { defence: None } => vec![defences(state, board).err()],
        Phase::Theirs { defence: Some(pick) } => {
            let mut next = attempt.position.clone();
            next.push(pick);
            turn_questions(state, &next, attempt.start)
        }
        Phase::Yours | Phase::Judging(_) => turn_questions(state, &attempt.position, attempt.start),
        Phase::Slipped(slip) | Phase::Replaying { slip, .. } => {
            let mut missing = vec![slip::replay(state, board, slip).err()];
            missing.extend(turn_questions(state, &attempt.position, attempt.start));
            missing
        }
        Phase::Won { .. } => Vec::new(),
    };
    missing.into_iter().flatten().collect()
}

fn turn_questions(state: &State, position: &Position, start: usize) -> Vec<Option<AnyQuestion>> {
    if position.is_over() {
        return Vec::new();
    }
    let turn = Turn { state, position, start };
    let winning = pending::winning_picks(state, position.board());
    vec![winning.err(), turn.picks_left().err(), turn.advice().err()]
}

/// The picks that Play's perfect computer chooses among.
fn defences(state: &State, board: Board) -> Pending<Pool> {
    let lookahead = pending::lookahead(state, board)?;
    Ok(lookahead.hardest_defences(pending::evaluation(state, board)?))
}

/// Does whatever was waiting for an answer that has now come.
pub fn follow(state: &mut State, attempt: &mut Attempt) {
    let board = attempt.position.board();
    if let Ok(winning) = pending::winning_picks(state, board) {
        if attempt.phase == Phase::Seating {
            attempt.side = if winning.is_empty() { board.mover().other() } else { board.mover() };
            attempt.pass_turn();
        } else if let Phase::Judging(pick) = attempt.phase {
            judge(state, attempt, pick, winning);
        }
    }
    if attempt.phase == (Phase::Theirs { defence: None })
        && let Ok(picks) = defences(state, attempt.position.board())
    {
        // A position that a teacher has planned goes the same way every time.
        let is_planned = attempt.level.is_none() && state.lessons.teaching.is_some();
        let defence =
            if is_planned { picks.smallest() } else { state.practice.random.choice(picks) };
        attempt.phase = Phase::Theirs { defence };
    }
}

fn judge(state: &mut State, attempt: &mut Attempt, pick: u8, winning: Pool) {
    if !winning.contains(pick) {
        attempt.phase = Phase::Slipped(pick);
        miss(state, attempt);
        return;
    }
    let turn = Turn { state, position: &attempt.position, start: attempt.start };
    attempt.remark = Some(turn.remark(pick, attempt.hint));
    attempt.hint = Hint::None;
    play(state, attempt, pick);
}

/// A slip or a hint ends the streak.
pub fn miss(state: &mut State, attempt: &mut Attempt) {
    if attempt.is_clean
        && let Some(level) = attempt.level
    {
        state.practice.ladder.miss(level);
    }
    attempt.is_clean = false;
}

fn play(state: &mut State, attempt: &mut Attempt, pick: u8) {
    attempt.position.push(pick);
    if attempt.position.is_over() {
        attempt.phase = Phase::Won { streak: score(state, attempt) };
    } else {
        attempt.pass_turn();
    }
}

/// Counts a win, and returns how many in a row that makes.
fn score(state: &mut State, attempt: &Attempt) -> u8 {
    let Some(level) = attempt.level else { return 0 };
    if !attempt.is_clean {
        return 0;
    }
    let streak = state.practice.ladder.win(level);
    let completed = CompletedLevel { rules: state.rules(), level };
    if streak == STREAK && !state.prefs.completed_levels.contains(&completed) {
        state.prefs.completed_levels.push(completed);
    }
    streak
}

/// Makes the move that is due, if one is. Returns how long it is until then, which is zero if it
/// has been made.
pub fn tick(state: &mut State, attempt: &mut Attempt, now: Instant) -> Option<Duration> {
    let pace = Duration::from_millis(state.prefs.pace_ms.into());
    let board = attempt.position.board();
    match attempt.phase {
        Phase::Theirs { defence } => {
            let wait = state.practice.pacer.wait_left(board, pace, now);
            if wait.is_zero() {
                play(state, attempt, defence?);
            }
            Some(wait)
        }
        Phase::Replaying { slip, moves } => {
            let is_at_end = moves >= slip::replay(state, board, slip).ok()?.len();
            // The end of the game stays in sight for longer.
            let pace = pace.max(QUICKEST_REPLAY) * if is_at_end { 3 } else { 1 };
            let wait = state.practice.pacer.wait_left(board, pace, now);
            if wait.is_zero() {
                let next = Phase::Replaying { slip, moves: moves + 1 };
                attempt.phase = if is_at_end { Phase::Slipped(slip) } else { next };
            }
            Some(wait)
        }
        _ => None,
    }
}
