//! Practice in a lesson's worksheet and answer key.

use egui::{Rect, Ui};

use super::{
    board::mark,
    card,
    logic::{Hint, Practice},
    words::Words,
};
use crate::{
    game::Position,
    session::Session,
    text::{card::Detail, t, wording::sentences},
    views::common::{
        context::ViewContext,
        figure::{Captions, Figure},
        parts::{PAPER_POSITION_HEIGHT, position_on_paper},
    },
    widgets::{Cut, plain_tiles},
};

const CARD_HEIGHT: f32 = 130.0;

pub fn on_paper(view: &Practice) -> Figure<Practice> {
    let has_card = view.drill.as_ref().and_then(card::in_sight).is_some();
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
    let drill = cx.view.drill.as_ref();
    if let Some(drill) = drill {
        mark(&mut tiles, drill);
    }
    let grid = position_on_paper(ui, rect.cut_top(PAPER_POSITION_HEIGHT, 0.0), &position, &tiles);
    if let Some(card) = drill.and_then(card::in_sight) {
        card.show(ui, rect.with_min_y(grid.place(1).bottom() + 2.0), grid, Detail::Usual, 1.0);
    }
}
