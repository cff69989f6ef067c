//! Practice in a lesson's worksheet and answer key.

use egui::{Rect, Ui};

use super::{
    card::DrawnCard,
    logic::{Hint, Practice},
    tiles::mark,
    words::Words,
};
use crate::{
    game::Position,
    session::State,
    text::{t, wording::sentences},
    views::common::{
        context::ViewContext,
        figure::{Captions, Figure},
        parts::{PAPER_POSITION_HEIGHT, position_on_paper},
    },
    widgets::{Cut, plain_tiles},
};

const CARD_HEIGHT: f32 = 220.0;

#[allow(clippy::unnecessary_wraps, reason = "it is what `ViewUi::on_paper` returns")]
pub fn on_paper(state: &State) -> Option<Figure> {
    let has_card = Practice::of(state).and_then(DrawnCard::of).is_some();
    let height = PAPER_POSITION_HEIGHT + if has_card { CARD_HEIGHT } else { 0.0 };
    Some(Figure { id: "line", height, is_on_screen: |_| true, captions, draw })
}

/// Before Practice has begun, it is the stop's own.
fn position(state: &State) -> Position {
    Practice::of(state).and_then(Practice::position).unwrap_or_else(|| state.game().position())
}

fn captions(state: &State) -> Captions {
    let position = position(state);
    let mut captions = Captions::of_game("line", &position);
    captions.lines.push(t!("paper-to-move", player = position.mover(), needed = position.needed()));
    let attempt = Practice::of(state).and_then(Practice::attempt);
    if attempt.is_some_and(|attempt| attempt.hint == Hint::Pick && attempt.accepts_picks())
        && let Words { title, text: Some(idea), .. } = Words::of(state)
    {
        captions.lines.push(sentences([t!("sentence", clause = title), idea]));
    }
    captions
}

fn draw(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let position = position(cx.state);
    let mut tiles = plain_tiles(&position);
    if let Some(practice) = Practice::of(cx.state) {
        mark(&mut tiles, practice);
        if let Some(card) = DrawnCard::of(practice) {
            card.show(ui, rect.cut_bottom(CARD_HEIGHT, 0.0));
        }
    }
    position_on_paper(ui, rect, &position, &tiles);
}
