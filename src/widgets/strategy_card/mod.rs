//! A card as a picture: the numbers in a row, arcs to their partners, and the steps in words.

mod arcs;
mod numbers;
mod steps;

use egui::{Rect, Role, Sense, Ui};

use self::{numbers::NumberRow, steps::Steps};
use super::{Cut, describe};
use crate::{
    analysis::{Card, card::Step},
    game::Board,
    text::{self, t, wording::sentences},
};

/// The height at which the picture has the sizes of ordinary text. Beyond it, everything grows.
const USUAL_HEIGHT: f32 = 270.0;

/// What a card is drawn to say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardFocus {
    Whole,
    /// The other steps are faded.
    Step(Step),
    /// The opening is left for the reader to find.
    WithoutOpening,
}

/// `board` is the one before the card's opening.
pub fn strategy_card(ui: &Ui, mut rect: Rect, card: &Card, board: Board, focus: CardFocus) {
    let response = ui.interact(rect, ui.make_persistent_id("card"), Sense::hover());
    describe(&response, Role::Image, || {
        t!("card-name", steps = sentences(text::card::lines(card, board)))
    });

    let scale = (rect.height() / USUAL_HEIGHT).min(rect.width() / 800.0).clamp(1.0, 1.5);
    let steps = Steps::lay_out(ui, &text::card::steps(card, board), rect.width(), scale);
    let in_focus = match focus {
        CardFocus::Step(step) => Some(text::card::step_index(card, step)),
        CardFocus::Whole | CardFocus::WithoutOpening => None,
    };
    steps.paint(ui, rect.cut_bottom(steps.height(), 6.0 * scale).min, in_focus);

    let mut row = NumberRow::new(&rect, card, board, scale);
    if focus == CardFocus::WithoutOpening {
        row.marked_opening = None;
    }
    let room_above = rect.with_max_y(row.top() - 2.0);
    let unexplained = arcs::paint(ui, room_above, &row, card);
    row.paint(ui, unexplained);
}
