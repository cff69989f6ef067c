//! A rule or a card: whichever tells the winner what to do.

use super::ShortRule;
use crate::{
    analysis::card::{Card, Fallback, Partners, Reply, Step},
    game::{Board, Pool},
};

/// It has been played against every defence from one board, and has won.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Guide {
    Rule { opening: Option<u8>, rule: ShortRule },
    Card(Card),
}

impl Guide {
    /// The winner's pick on that board, or `None` if the loser is to move there.
    pub fn opening(&self) -> Option<u8> {
        match self {
            Self::Rule { opening, .. } => *opening,
            Self::Card(card) => card.opening,
        }
    }

    pub fn rule(&self) -> Option<ShortRule> {
        match self {
            Self::Rule { rule, .. } => Some(*rule),
            Self::Card(_) => None,
        }
    }

    /// The answer to the loser's pick, on a board that following this guide has led to. A pick that
    /// ends the game needs none.
    pub fn reply(&self, board: Board, theirs: u8) -> Option<Reply> {
        match self {
            Self::Rule { rule, .. } => rule_reply(*rule, board, theirs),
            Self::Card(card) => card.reply(board, theirs),
        }
    }

    /// Every answer that keeps to the guide. Any finish will do, and so will any trap.
    pub fn allowed_replies(&self, board: Board, theirs: u8) -> Pool {
        let Some(reply) = self.reply(board, theirs) else { return Pool::default() };
        match reply.step {
            Step::Finish => board.after(theirs).finishing_picks(),
            Step::Trap => board.after(theirs).trapping_picks(),
            _ => Pool::default().with(reply.pick),
        }
    }

    /// The guide as a card, so that rules and cards are drawn and told alike. `board` is the one
    /// before the opening.
    pub fn to_card(&self, board: Board) -> Card {
        let (opening, rule) = match self {
            Self::Rule { opening, rule } => (*opening, *rule),
            Self::Card(card) => return card.clone(),
        };
        let free = board.after_any(opening).free();
        let mut partners = Partners::NONE;
        if let ShortRule::Pair { sum } | ShortRule::Spare { sum } = rule {
            for number in free {
                let partner = sum.saturating_sub(number);
                if free.contains(partner) && (partner != number || board.rules().reuse()) {
                    partners.set(number, Some(partner));
                }
            }
        }
        let otherwise = match rule {
            ShortRule::Largest => free.iter().rev().collect(),
            ShortRule::Smallest => free.iter().collect(),
            _ => Vec::new(),
        };
        let spare = matches!(rule, ShortRule::Spare { .. });
        Card { opening, trap: false, spare, partners, otherwise }
    }
}

fn rule_reply(rule: ShortRule, board: Board, theirs: u8) -> Option<Reply> {
    let tried = board.after(theirs);
    if tried.is_over() {
        return None;
    }
    let pick = rule.pick(tried, Some((board, theirs)))?;
    let step = match rule {
        _ if tried.finishing_picks().contains(pick) => Step::Finish,
        ShortRule::Largest => Step::Otherwise(Fallback::Largest),
        ShortRule::Smallest => Step::Otherwise(Fallback::Smallest),
        ShortRule::Spare { sum } if pick + theirs != sum => Step::Spare { counts_as: sum - pick },
        _ => Step::Partner,
    };
    Some(Reply { pick, step })
}
