//! Practice in a lesson's worksheet and answer key.

use egui::{Rect, Ui};

use super::{
    board::mark,
    card::DrawnCard,
    logic::{Hint, Practice},
    words::Words,
};
use crate::{
    game::Position,
    session::Session,
    text::{t, wording::sentences},
    views::common::{
        context::ViewContext,
        figure::{Captions, Figure},
        parts::{PAPER_POSITION_HEIGHT, position_on_paper},
    },
    widgets::{Cut, plain_tiles},
};

const CARD_HEIGHT: f32 = 220.0;

pub fn on_paper(view: &Practice) -> Figure<Practice> {
    let has_card = view.drill.as_ref().and_then(DrawnCard::of).is_some();
    let height = PAPER_POSITION_HEIGHT + if has_card { CARD_HEIGHT } else { 0.0 };
    Figure { id: "line", height, is_on_screen: |_, _| true, captions, draw }
}

/// Before Practice has begun, it is the stop's own.
fn position(view: &Practice, session: &Session) -> Position {
    view.drill
        .as_ref()
        .and_then(|drill| drill.position.clone())
        .unwrap_or_else(|| session.game().position())
}

fn captions(view: &Practice, session: &Session) -> Captions {
    let position = position(view, session);
    let mut captions = Captions::of_game("line", &position);
    captions.lines.push(t!("paper-to-move", player = position.mover(), needed = position.needed()));
    let attempt = view.drill.as_ref().and_then(|drill| drill.attempt.as_ref());
    if attempt.is_some_and(|attempt| attempt.hint == Hint::Pick && attempt.accepts_picks())
        && let Words { title, text: Some(idea), .. } = Words::of(view, session)
    {
        captions.lines.push(sentences([t!("sentence", clause = title), idea]));
    }
    captions
}

fn draw(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Practice>) {
    let position = position(cx.view, cx.session);
    let mut tiles = plain_tiles(&position);
    if let Some(drill) = cx.view.drill.as_ref() {
        mark(&mut tiles, drill);
        if let Some(card) = DrawnCard::of(drill) {
            card.show(ui, rect.cut_bottom(CARD_HEIGHT, 0.0));
        }
    }
    position_on_paper(ui, rect, &position, &tiles);
}
