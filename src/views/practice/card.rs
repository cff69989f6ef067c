//! Which card is in sight: that of a hint, that which punishes a slip, or after a win the game's own.

use egui::{Rect, Ui};

use super::logic::{Drill, Phase};
use crate::{
    analysis::{
        Card,
        strategy::{Guide, Refutation},
    },
    game::Board,
    text::t,
    widgets::{self, CardFocus, Cut, row, title},
};

pub struct DrawnCard {
    card: Card,
    /// The board before its opening.
    board: Board,
    focus: CardFocus,
    /// Whose card it is, where that might be mistaken.
    caption: Option<String>,
}

impl DrawnCard {
    pub fn of(drill: &Drill) -> Option<Self> {
        let attempt = drill.attempt.as_ref()?;
        let rules = attempt.position.rules();
        // With reuse, the safe sums say it all.
        if rules.reuse() {
            return None;
        }
        if let Some(slip) = attempt.slip() {
            let Refutation::Guide { guide, .. } = drill.refutation.as_ref()? else { return None };
            let card = Self::new(guide, attempt.position.board().after(slip), CardFocus::Whole);
            return Some(Self { caption: Some(t!("card-theirs", pick = slip)), ..card });
        }
        // Seeing the card costs nothing now, and the next position is answered by the same one.
        if matches!(attempt.phase, Phase::Won { .. }) && attempt.level.is_some() {
            let card = Self::new(drill.games_guide.as_ref()?, Board::new(rules), CardFocus::Whole);
            return Some(Self { caption: Some(t!("card-games")), ..card });
        }
        let following = drill.advice.as_ref()?.card.as_ref()?;
        let focus = following.step.map_or(CardFocus::WithoutOpening, CardFocus::Step);
        Some(Self::new(&following.guide, following.from, focus))
    }

    fn new(guide: &Guide, board: Board, focus: CardFocus) -> Self {
        Self { card: guide.to_card(board), board, focus, caption: None }
    }

    pub fn show(&self, ui: &mut Ui, mut rect: Rect) {
        if let Some(caption) = &self.caption {
            row(ui, rect.cut_top(18.0, 0.0), |ui| title(ui, caption));
        }
        widgets::strategy_card(ui, rect, &self.card, self.board, self.focus);
    }
}
