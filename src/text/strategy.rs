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
        Some(player) if board.moves() > 0 => t!("wins-whatever-here", player),
        Some(player) => t!("wins-whatever", player),
        None => t!("verdict-nobody"),
    }
}

/// How the winner wins by a rule: a line, and its small print if it needs any.
pub fn rule(board: Board, opening: Option<u8>, rule: ShortRule) -> Vec<String> {
    let misere = board.rules().misere();
    let mut steps = Vec::new();
    if let Some(pick) = opening {
        if board.finishing_picks().contains(pick) {
            return vec![t!("rule-at-once", pick, misere)];
        }
        steps.push(t!("rule-opening", pick, moves = board.moves()));
    } else if board.children().all(Board::is_over) {
        return vec![t!("rule-cornered")];
    }
    steps.push(match rule {
        ShortRule::Smallest => t!("rule-smallest"),
        ShortRule::Largest => t!("rule-largest"),
        ShortRule::Pair { sum } if board.rules().reuse() => t!("rule-round", sum),
        ShortRule::Pair { sum } => t!("rule-pair", sum),
        ShortRule::Spare { sum } => t!("rule-spare", sum),
        ShortRule::Finish | ShortRule::Modulo => t!("rule-finish"),
    });

    let mut notes = Vec::new();
    if misere {
        notes.push(t!("rule-misere"));
    }
    notes.push(t!("rule-checked"));
    vec![sentences(steps), sentences(notes)]
}

/// Says no more than is known: that nothing was found, whether every rule was checked to the end, and
/// whether a card was looked for.
pub fn no_card(board: Board, has_checked_rules: bool, has_tried_cards: bool) -> Vec<String> {
    if has_tried_cards {
        return vec![t!("card-none")];
    }
    if !has_checked_rules {
        return vec![
            t!("rule-unchecked"),
            t!("rule-unchecked-note", limit = limits::RULE_POSITIONS),
        ];
    }
    let mut lines = vec![t!("rule-none")];
    // With fewer numbers, it was memory that was lacking, and that is reported where it happens.
    if board.free().len() > limits::CARD_NUMBERS {
        lines.push(t!("card-limit", limit = limits::CARD_NUMBERS));
    }
    lines
}

pub fn tempting(board: Board, rule: ShortRule) -> String {
    match rule {
        ShortRule::Largest => t!("tempting-largest"),
        ShortRule::Smallest => t!("tempting-smallest"),
        _ if board.rules().reuse() => t!("tempting-safe-sum"),
        _ => {
            t!("tempting-modulo", round = board.rules().max() + 1, misere = board.rules().misere())
        }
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

/// Why a running sum of a game with reuse is safe to leave, or is not.
pub fn sum_reason(board: Board, sum: i64) -> String {
    let total = board.rules().total();
    if sum == total {
        return t!("sum-total", sum, misere = board.rules().misere());
    }
    let Some(next) = (sum + 1..=total).find(|&next| board.rules().is_safe_sum(next)) else {
        return t!("sum-corners", sum, total);
    };
    let safe = board.rules().is_safe_sum(sum);
    if sum == board.sum() {
        t!("sum-start", sum, next, player = board.mover(), safe)
    } else if safe {
        let max = board.rules().max();
        let picks = if max <= 4 { wording::any_of(Pool::up_to(max)) } else { t!("sum-any", max) };
        t!("sum-safe", sum, picks, next)
    } else {
        t!("sum-unsafe", sum, pick = next - sum, next)
    }
}
