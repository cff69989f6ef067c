//! The rule or card for a board, and the reason why a pick has lost, for any view that tells them.

use super::Moves;
use crate::{
    analysis::{
        Finding,
        card::may_have_card,
        strategy::{Guide, Refutation, Tried},
    },
    game::Board,
    work::{AnyQuestion, ask},
};

/// How far the search for a guide has come. Rules are tried first, and then cards.
#[derive(Clone, Debug, PartialEq)]
pub enum Guidance<'a> {
    /// The answer to this question is still to come.
    Waiting(AnyQuestion),
    Found(&'a Guide),
    NotFound(Tried),
}

impl<'a> Guidance<'a> {
    pub(crate) fn of(moves: Moves<'a>, board: Board) -> Self {
        let rule_question = ask::Rule { board };
        let all_rules = match moves.answer(&rule_question) {
            None => return Self::Waiting(rule_question.into()),
            Some(Finding::Found(rule)) => return Self::Found(rule),
            Some(Finding::NoneExists) => true,
            Some(Finding::NotChecked) => false,
        };
        if may_have_card(board) {
            let card_question = ask::Card { board };
            match moves.answer(&card_question) {
                None => return Self::Waiting(card_question.into()),
                Some(Some(card)) => return Self::Found(card),
                Some(None) => {}
            }
        }
        Self::NotFound(Tried { all_rules, cards: may_have_card(board) })
    }

    pub fn guide(&self) -> Option<&'a Guide> {
        if let Self::Found(guide) = self { Some(guide) } else { None }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting(_))
    }

    pub(crate) fn question(&self) -> Option<AnyQuestion> {
        if let Self::Waiting(question) = self { Some(question.clone()) } else { None }
    }
}

impl Moves<'_> {
    /// What must still be answered for the best [`Self::refutation`] of the pick that led to this board.
    pub fn refutation_question(self, board: Board) -> Option<AnyQuestion> {
        if Refutation::at_sight(board).is_some() {
            return None;
        }
        Guidance::of(self, board).question()
    }

    /// Why the pick that led to this board has lost.
    pub fn refutation(self, board: Board) -> Option<Refutation> {
        if let Some(refutation) = Refutation::at_sight(board) {
            return Some(refutation);
        }
        if let Some(guide) = Guidance::of(self, board).guide() {
            return Some(Refutation::Guide { reply: guide.opening()?, guide: guide.clone() });
        }
        Some(Refutation::Reply(self.evaluation(board)?.best()?.pick))
    }
}
