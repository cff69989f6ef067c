//! Sentences about how the winner wins.

use super::{
    t,
    wording::{self, sentences},
};
use crate::{
    analysis::{Finding, ShortRule, strategy::Guide},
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

/// How the winner wins, in a sentence and its small print.
pub struct Summary {
    pub sentence: String,
    /// It may be empty.
    pub small_print: String,
}

impl Summary {
    pub fn alone(sentence: String) -> Self {
        Self { sentence, small_print: String::new() }
    }
}

pub fn summary(board: Board, guide: &Guide) -> Summary {
    match *guide {
        Guide::Rule { opening, rule } => rule_summary(board, opening, rule),
        Guide::Card(ref card) => {
            let sentence = match card.opening {
                Some(pick) => t!("card-opening", pick, moves = board.moves()),
                None => t!("card-follow"),
            };
            Summary { sentence, small_print: t!("rule-checked") }
        }
    }
}

/// Says no more than is known: that nothing was found, whether every rule was checked to the end, and
/// whether a card was looked for.
pub fn no_guide(board: Board, has_checked_rules: bool, has_tried_cards: bool) -> Summary {
    if has_tried_cards {
        Summary::alone(t!("card-none"))
    } else if has_checked_rules {
        let mut summary = Summary::alone(t!("rule-none"));
        // With fewer numbers, it was memory that was lacking, and that is reported where it happens.
        if board.free().len() > limits::CARD_NUMBERS {
            summary.small_print = t!("card-limit", limit = limits::CARD_NUMBERS);
        }
        summary
    } else {
        let small_print = t!("rule-unchecked-note", limit = limits::RULE_POSITIONS);
        Summary { sentence: t!("rule-unchecked"), small_print }
    }
}

fn rule_summary(board: Board, opening: Option<u8>, rule: ShortRule) -> Summary {
    let misere = board.rules().misere();
    let mut steps = Vec::new();
    if let Some(pick) = opening {
        if board.finishing_picks().contains(pick) {
            return Summary::alone(t!("rule-at-once", pick, misere));
        }
        steps.push(t!("rule-opening", pick, moves = board.moves()));
    } else if board.children().all(Board::is_over) {
        return Summary::alone(t!("rule-cornered"));
    }
    rule_in_words(board, rule, steps)
}

/// `steps` are the sentences that go before the rule's.
pub fn rule_in_words(board: Board, rule: ShortRule, mut steps: Vec<String>) -> Summary {
    steps.push(match rule {
        ShortRule::Smallest => t!("rule-smallest"),
        ShortRule::Largest => t!("rule-largest"),
        ShortRule::Pair { sum } if board.rules().reuse() => t!("rule-round", sum),
        ShortRule::Pair { sum } => t!("rule-pair", sum),
        ShortRule::Spare { sum } => t!("rule-spare", sum),
        ShortRule::Finish | ShortRule::Modulo => t!("rule-finish"),
    });

    let mut notes = Vec::new();

    if board.rules().misere() {
        notes.push(t!("rule-misere"));
    }
    notes.push(t!("rule-checked"));
    Summary { sentence: sentences(steps), small_print: sentences(notes) }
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

/// Why a running sum of a game with reuse is safe to leave, or is not. `safe` tells that for it
/// and for each one above it, up to the total.
pub fn sum_reason(board: Board, safe: &[bool]) -> String {
    let total = board.rules().total();
    let sum = total + 1 - safe.len() as i64;
    if sum == total {
        return t!("sum-total", sum, misere = board.rules().misere());
    }
    let Some(distance) = (1..safe.len()).find(|&distance| safe[distance]) else {
        return t!("sum-corners", sum, total);
    };
    let next = sum + distance as i64;
    if sum == board.sum() {
        t!("sum-start", sum, next, player = board.mover(), safe = safe[0])
    } else if safe[0] {
        let max = board.rules().max();
        let picks = if max <= 4 { wording::any_of(Pool::up_to(max)) } else { t!("sum-any", max) };
        t!("sum-safe", sum, picks, next)
    } else {
        t!("sum-unsafe", sum, pick = distance, next)
    }
}
