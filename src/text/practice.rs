//! What the coach and the review say about a position, in that position's own numbers.

use super::{
    argument::{self, Sides},
    t,
    wording::sentences,
};
use crate::{
    analysis::{
        card::Step,
        practice::{Level, Trivial},
        strategy::{Argument, Refutation},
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

/// Why `slip` loses on this board.
pub fn slip(board: Board, slip: u8, refutation: &Refutation, sides: Sides) -> String {
    let winner = sides.winner.clone();
    let rules = board.rules();
    let tried = board.after(slip);
    let Some(reply) = refutation.reply() else {
        return t!("slip-total", sum = tried.sum(), total = rules.total());
    };
    let answered = tried.after(reply);
    if answered.is_over() {
        return t!("slip-finish", winner, reply, needed = tried.needed());
    }
    if rules.reuse() && answered.needed() > i64::from(rules.max()) + 1 {
        let round = rules.max() + 1;
        return t!("slip-safe-sum", winner, reply, sum = answered.sum(), round);
    }

    let mut guide = None;
    if let Refutation::Guide { guide: theirs, .. } = refutation {
        guide = Some(theirs);
    }
    let argument = Argument::of(answered, guide);
    let reason = match guide {
        _ if argument.is_whole() => argument::told(answered, argument, sides),
        Some(guide) => t!("slip-guide", winner, rule = guide.rule().is_some()),
        None => t!("slip-no-reason"),
    };
    sentences([t!("slip-answer", winner, reply, needed = answered.needed()), reason])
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
