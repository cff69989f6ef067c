//! Sentences about how the winner wins.

use super::{
    t,
    wording::{self, sentences},
};
use crate::{
    analysis::{Finding, ShortRule},
    game::{Board, Pool, Winner, limits},
};

pub fn headline(board: Board, winner: Winner) -> String {
    match winner.player() {
        Some(player) if board.is_over() => t!("has-won", player),
        Some(player) => t!("wins-whatever", player),
        None => t!("verdict-nobody"),
    }
}

/// The rule in a sentence, and the small print.
pub fn rule(board: Board, opening: Option<u8>, rule: Finding<ShortRule>) -> [String; 2] {
    let misere = board.rules.misere();
    let answer = match rule {
        Finding::Found(_)
            if let Some(pick) = opening.filter(|&pick| board.finishing_picks().contains(pick)) =>
        {
            return [t!("rule-at-once", pick, misere), String::new()];
        }
        Finding::Found(_) if opening.is_none() && board.children().all(Board::is_over) => {
            return [t!("rule-cornered"), String::new()];
        }
        Finding::Found(ShortRule::Smallest) => t!("rule-smallest"),
        Finding::Found(ShortRule::Largest) => t!("rule-largest"),
        Finding::Found(ShortRule::Pair { sum } | ShortRule::Spare { sum }) => t!("rule-pair", sum),
        Finding::Found(_) => t!("rule-finish"),
        Finding::NoneExists => return [t!("rule-none"), t!("rule-none-note")],
        Finding::NotChecked => {
            return [
                t!("rule-unchecked"),
                t!("rule-unchecked-note", limit = limits::RULE_POSITIONS),
            ];
        }
    };
    let opening = opening.map(|pick| t!("rule-opening", pick, moves = board.moves));
    let spare = matches!(rule, Finding::Found(ShortRule::Spare { .. })).then(|| t!("rule-spare"));
    let notes =
        spare.into_iter().chain(misere.then(|| t!("rule-misere"))).chain([t!("rule-checked")]);
    [sentences(opening.into_iter().chain([answer])), sentences(notes)]
}

pub fn tempting(board: Board, rule: ShortRule) -> String {
    match rule {
        ShortRule::Largest => t!("tempting-largest"),
        ShortRule::Smallest => t!("tempting-smallest"),
        _ => t!("tempting-modulo", round = board.rules.max() + 1, misere = board.rules.misere()),
    }
}

/// How a tempting rule fares. The game that beats it is to follow.
pub fn fate(beaten: &Finding<Vec<u8>>) -> String {
    match beaten {
        Finding::Found(_) => t!("tempting-loses"),
        Finding::NoneExists => t!("tempting-holds"),
        Finding::NotChecked => t!("tempting-unchecked"),
    }
}

/// Why a running sum of a game with reuse is safe to leave, or is not. `safe` tells that for it
/// and for each one above it, up to the total.
pub fn sum_reason(board: Board, safe: &[bool]) -> String {
    let (max, total, misere) = (board.rules.max(), board.rules.total(), board.rules.misere());
    let sum = total + 1 - safe.len() as i64;
    let picks = if max <= 4 { wording::any_of(Pool::up_to(max)) } else { t!("sum-any", max) };
    match (sum..).zip(safe).skip(1).find_map(|(later, safe)| safe.then_some(later)) {
        _ if sum == total => t!("sum-total", sum, misere),
        None => t!("sum-corners", sum, total),
        Some(next) if sum == board.sum => {
            t!("sum-start", sum, next, player = board.mover(), safe = safe[0])
        }
        Some(next) if safe[0] => t!("sum-safe", sum, picks, next),
        Some(next) => t!("sum-unsafe", sum, pick = next - sum, next),
    }
}
