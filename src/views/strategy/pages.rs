//! How the board and the three pages below it share the room.

use egui::{Rect, Ui};

use super::{
    Page, Proof, Strategy,
    grid::{self, ReplyCell},
    offer, rows, sums, tempting, why,
};
use crate::{
    session::{Moves, Session},
    text::t,
    views::common::{context::UiContext, parts::rules_panel},
    widgets::{self, BoardPlaces, Cut, GAP, note, panel, row, title},
};

/// With less room than this below a card, the list of answers is left to its own page.
const LEAST_LIST: f32 = 140.0;
const TABS_HEIGHT: f32 = 28.0;

pub fn show(ui: &mut Ui, mut rect: Rect, view: &mut Strategy, cx: &mut UiContext<'_>) {
    // The panels stand before their answers come, so that nothing jumps under a slider.
    if let Some(moves) = cx.revealed.moves
        && view.proof(moves).is_some()
        && !awaits_first_answer(cx.session, moves)
    {
        with_proof(ui, rect, view, cx, moves);
        return;
    }
    view.show_board(ui, &mut rect, cx, &view.face(cx.session));
    if view.sums.count() > 0 {
        sums::show(ui, panel(ui, rect), view, cx);
    } else if !offer::show(ui, rect, cx) {
        rules_panel(ui, rect, cx.session);
    }
}

/// Whether nothing can come until the user consents to a large game.
fn awaits_first_answer(session: &Session, moves: Moves<'_>) -> bool {
    session.awaits_consent(session.board()) && moves.winning_picks(session.board()).is_none()
}

fn with_proof(
    ui: &mut Ui,
    mut rect: Rect,
    view: &mut Strategy,
    cx: &mut UiContext<'_>,
    moves: Moves<'_>,
) {
    let Some(proof) = view.proof.get(moves) else { return };
    // The last game's answer holds while a card may still come, and while a slider is held, so that
    // the panels stand still.
    if !proof.awaits_guide() && ui.ctx().dragged_id().is_none() {
        view.has_card = why::drawn_card(proof).is_some();
    }
    let page = view.scene.page;
    // The tabs stand at the foot of the page, since a card must hang right from the tiles.
    let room = rect.height() - BoardPlaces::height_on(rect) - GAP - TABS_HEIGHT;

    let mut face = view.face(cx.session);
    let scale = if room > 500.0 && rect.width() > 1200.0 { 1.25 } else { 1.0 };
    face.height_below = if page != Page::Why {
        0.0
    } else if view.has_card && room < why::CARD_HEIGHT + GAP + LEAST_LIST {
        room
    } else if view.has_card {
        (room * 0.55).clamp(why::CARD_HEIGHT, 420.0)
    } else if cx.session.rules().reuse() && room < 300.0 {
        // The safe sums need the room, and are a reason of their own.
        why::SENTENCE_HEIGHT
    } else {
        why::SENTENCE_HEIGHT * scale + why::reason_height(rect.width() - 32.0, scale)
    };
    let places = view.show_board(ui, &mut rect, cx, &face);
    let tabs = rect.cut_bottom(TABS_HEIGHT, GAP);

    match page {
        Page::Why => {
            if view.has_card {
                let tiles = places.tile_grid(cx.session.rules().max());
                why::show_card(ui, places.below, cx, proof, tiles, face.trap);
            } else {
                why::show_sentence(ui, places.below, cx, proof, scale);
            }
            let has_no_answers = proof.round.as_ref().is_some_and(|round| round.rows.is_empty());
            if view.sums.count() > 0 {
                sums::show(ui, panel(ui, rect), view, cx);
            } else if rect.height() > 0.0 && !has_no_answers {
                rows::show(ui, panel(ui, rect), cx, proof);
            }
        }
        Page::Answers => answers(ui, panel(ui, rect), cx, proof, &mut view.grid_cursor),
        Page::Tempting => {
            tempting::show(ui, panel(ui, rect.cut_top(tempting::HEIGHT, 0.0)), cx, moves);
        }
    }
    if let Some(chosen) = row(ui, tabs, |ui| widgets::choices(ui, "strategy-tab", page)) {
        view.scene.page = chosen;
    }
}

/// The list, and beside it the grid.
fn answers(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut UiContext<'_>,
    proof: &Proof,
    cursor: &mut ReplyCell,
) {
    let list_width = (0.56 * rect.width()).clamp(340.0, 900.0);
    rows::show(ui, rect.cut_left(list_width, 24.0), cx, proof);
    row(ui, rect.cut_top(24.0, 4.0), |ui| {
        title(ui, t!("grid"));
        if ui.available_width() > 200.0 {
            note(ui, t!("grid-note"));
        }
    });
    grid::show(ui, rect, cx, proof, cursor);
}
