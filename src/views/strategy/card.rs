//! Which card is drawn below the heading: the game's own, or one that takes over in a row.

use egui::{Rect, Ui};

use super::logic::Proof;
use crate::{
    analysis::Card,
    game::{Board, input::excerpt},
    text::{t, wording::all_of},
    widgets::{self, CardFocus, Cut, note, row},
};

pub struct DrawnCard {
    pub card: Card,
    /// The board before its opening.
    pub board: Board,
    /// Where it takes over, unless it is the whole game's.
    pub caption: Option<String>,
}

impl DrawnCard {
    pub fn of(proof: &Proof<'_>, board: Board) -> Option<Self> {
        if let Some(guide) = proof.guidance.guide() {
            let card = guide.to_card(board);
            // A rule without partners is all said in its sentence.
            let is_worth_drawing = guide.rule().is_none() || !card.partners.is_empty();
            return is_worth_drawing.then_some(Self { card, board, caption: None });
        }
        let takeover = proof.takeover()?;
        let picks = excerpt(&all_of(proof.opening.iter().chain(&takeover.picks)));
        Some(Self {
            card: takeover.guide.to_card(takeover.board),
            board: takeover.board,
            caption: Some(t!("takes-over", picks, rule = takeover.guide.rule().is_some())),
        })
    }

    pub fn show(&self, ui: &mut Ui, mut rect: Rect) {
        if let Some(caption) = &self.caption {
            let line = rect.cut_top(18.0, 2.0).with_min_x(rect.left() + 18.0);
            row(ui, line, |ui| note(ui, caption));
        }
        widgets::strategy_card(ui, rect, &self.card, self.board, CardFocus::Whole);
    }
}
