//! What the coach and the review say about a position, in that position's own numbers.

use super::{reason, t, wording::sentences};
use crate::{
    analysis::{
        advice::{Advice, Grounds},
        card::Step,
        practice::{Level, Trivial},
    },
    game::{Board, print::joined},
};

pub fn level(level: Level) -> String {
    match level {
        Level::Picks(picks) => t!("level-picks", picks),
        Level::WholeGame => t!("level-whole"),
    }
}

pub fn trivial(trivial: Trivial) -> String {
    match trivial {
        Trivial::WonAtOnce(player) => t!("trivial-at-once", player),
        Trivial::WonWhateverIsPicked(player) => t!("trivial-any-picks", player),
        Trivial::NobodyWins => t!("verdict-nobody"),
    }
}

/// Why the move that led to this board loses. The advice is that of the side called `winner`.
pub fn slip(tried: Board, advice: &Advice, winner: &str) -> String {
    let rules = tried.rules();
    let Some(reply) = advice.pick() else {
        return t!("slip-total", sum = tried.sum(), total = rules.total());
    };
    let answered = advice.board;
    if answered.is_over() {
        return t!("slip-finish", winner, reply, needed = tried.needed());
    }
    if rules.reuse() && answered.needed() > i64::from(rules.max()) + 1 {
        let round = rules.max() + 1;
        return t!("slip-safe-sum", winner, reply, sum = answered.sum(), round);
    }
    let why = match advice.grounds {
        Grounds::Reason(reason) => reason::in_brief(answered, reason),
        Grounds::Card(_) => t!("slip-card", winner),
        Grounds::Cases { size, .. } => t!("slip-proof", cases = size),
        Grounds::GameOver | Grounds::Unproved(_) => t!("slip-no-proof"),
    };
    sentences([t!("slip-answer", winner, reply, needed = answered.needed()), why])
}

/// What will win the rest of the game, once the advised move is found among `count` that win.
pub fn what_follows(advice: &Advice, count: usize) -> Option<String> {
    Some(match advice.grounds {
        Grounds::Reason(reason) => {
            t!("idea-then-reason", count, reason = reason::name(advice.board, reason))
        }
        Grounds::Card(_) => t!("idea-then-card", count),
        Grounds::Cases { size, .. } => t!("idea-then-proof", count, cases = size),
        Grounds::GameOver | Grounds::Unproved(_) => return None,
    })
}

/// What a step asks for on this board, after the pick `theirs`.
pub fn idea(board: Board, theirs: u8, step: Step) -> String {
    let needed = board.needed();
    match step {
        Step::Finish => t!("idea-finish", needed, misere = board.rules().misere()),
        Step::Trap => t!("idea-trap", needed),
        Step::Partner => t!("idea-partner", theirs),
        Step::Spare { counts_as } => t!("idea-spare", theirs, number = counts_as),
        Step::Otherwise(fallback) => {
            let misere = board.rules().misere();
            t!("idea-otherwise", fallback = <&str>::from(fallback), misere)
        }
    }
}

/// The safe sums that are still ahead, with the middle of a long game left out.
pub fn safe_sums(sums: &[i64]) -> String {
    let comma = t!("list-comma");
    let sums = match sums {
        [.., last] if sums.len() > 8 => format!("{} … {last}", joined(&sums[..6], &comma)),
        _ => joined(sums, &comma),
    };
    t!("idea-safe-sums", sums)
}

/// Why a pick that has followed this step, after the pick `theirs`, was right.
pub fn followed(theirs: u8, pick: u8, step: Step) -> String {
    match step {
        Step::Finish => t!("followed-finish"),
        Step::Trap => t!("followed-trap"),
        Step::Partner => t!("followed-partner", theirs, pick),
        Step::Spare { counts_as } => t!("followed-spare", theirs, pick, number = counts_as),
        Step::Otherwise(fallback) => t!("followed-otherwise", fallback = <&str>::from(fallback)),
    }
}
