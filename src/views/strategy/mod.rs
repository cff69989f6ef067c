//! The Strategy view: why the winner wins from the position on the board.

mod board;

mod commands;
mod figures;
mod grid;
pub mod logic;
mod offer;
mod row;
mod rows;

mod sums;
mod tempting;
mod why;

use std::cell::RefCell;

use egui::{Rect, Ui};

use self::{
    grid::ReplyCell,
    logic::{Strategy, StrategyAction, Sums, Tab},
};
use super::common::{
    board::{OnBoard, show_board, show_face},
    command::Command,
    context::{Part, ViewContext},
    figure::Figure,
    page::{Layout, Page},
    parts::rules_panel,
};
use crate::{
    session::{Moves, Session},
    text::t,
    views::common::figure::Printed,
    widgets::{self, BoardMemory, BoardPlaces, Cut, GAP, note, panel, row, title},
};

#[derive(Clone, Default)]
pub struct Memory {
    board: BoardMemory,
    /// Whether the last game had a card to draw.
    has_card: bool,
    /// The keyboard's place in the grid.
    grid_cursor: ReplyCell,
}

impl Part for Strategy {
    type Action = StrategyAction;
    type Memory = Memory;

    fn memory(&self) -> &RefCell<Memory> {
        &self.memory
    }
}

impl Page for Strategy {
    const LAYOUT: Layout = Layout::USUAL;
    const COMMANDS: &[Command<Self>] = commands::ALL;
    const BOARD_COMMANDS: &[Command<Self>] = &Command::ON_BOARD;
    const FIGURES: &[Figure<Self>] = figures::FIGURES;

    fn page(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Self>) {
        let board = cx.session.board();
        // The panels stand before their answers come, so that nothing jumps under a slider.
        if let Some(moves) = cx.revealed.moves
            && cx.view.proof(moves).is_some()
            && !awaits_first_answer(cx.session, moves)
        {
            with_proof(ui, page, cx, moves);
            return;
        }
        show_board(ui, &mut page, cx);
        if let Some(sums) = Sums::of(cx.view) {
            sums::show(ui, panel(ui, page), cx, sums);
        } else if !offer::show(ui, page, cx) {
            rules_panel(ui, page, board.rules);
        }
    }

    fn on_paper(&self, session: &Session) -> Option<Printed<Figure<Self>>> {
        Some(figures::on_paper(self, session))
    }
}

/// Whether nothing can come until the user consents to a large game.
fn awaits_first_answer(session: &Session, moves: Moves<'_>) -> bool {
    session.awaits_consent(session.board()) && moves.winning_picks(session.board()).is_none()
}

/// With less room than this below a card, the list of answers is left to its own tab.
const LEAST_LIST: f32 = 140.0;

fn with_proof(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Strategy>, moves: Moves<'_>) {
    let tab = cx.view.tab;
    let has_card = has_card(ui, cx);
    // The tabs stand at the foot of the page, since a card must hang right from the tiles.
    let room = page.height() - BoardPlaces::height_on(page) - GAP - TABS_HEIGHT;

    let mut face = cx.view.face(cx.session);
    let scale = if room > 500.0 && page.width() > 1200.0 { 1.25 } else { 1.0 };
    face.height_below = if tab != Tab::Why {
        0.0
    } else if has_card && room < why::CARD_HEIGHT + GAP + LEAST_LIST {
        room
    } else if has_card {
        (room * 0.55).clamp(why::CARD_HEIGHT, 420.0)
    } else if cx.session.rules().reuse() && room < 300.0 {
        // The safe sums need the room, and are a reason of their own.
        why::SENTENCE_HEIGHT
    } else {
        why::SENTENCE_HEIGHT * scale + why::reason_height(page.width() - 32.0, scale)
    };
    let places = show_face(ui, &mut page, cx, &face);
    let tabs = page.cut_bottom(TABS_HEIGHT, GAP);

    match tab {
        Tab::Why => {
            if has_card {
                why::show_card(
                    ui,
                    places.below,
                    cx,
                    places.tile_grid(cx.session.rules().max()),
                    face.trap,
                );
            } else {
                why::show_sentence(ui, places.below, cx, scale);
            }
            let round = cx.view.shown_proof(cx.session).and_then(|proof| proof.round.as_ref());
            let has_no_answers = round.is_some_and(|round| round.rows.is_empty());
            if let Some(sums) = Sums::of(cx.view) {
                sums::show(ui, panel(ui, page), cx, sums);
            } else if page.height() > 0.0 && !has_no_answers {
                rows::show(ui, panel(ui, page), cx);
            }
        }
        Tab::Answers => answers(ui, panel(ui, page), cx),
        Tab::Tempting => {
            tempting::show(ui, panel(ui, page.cut_top(tempting::HEIGHT, 0.0)), cx, moves)
        }
    }
    if let Some(tab) = row(ui, tabs, |ui| widgets::choices(ui, "strategy-tab", tab)) {
        cx.act(StrategyAction::OpenTab(tab));
    }
}

const TABS_HEIGHT: f32 = 28.0;

/// The last game's answer holds while a card may still come, and while a slider is held, so that the
/// panels stand still.
fn has_card(ui: &Ui, cx: &mut ViewContext<'_, Strategy>) -> bool {
    let Some(proof) = cx.view.shown_proof(cx.session) else { return false };
    if !proof.guide_in_force.is_waiting() && ui.ctx().dragged_id().is_none() {
        cx.memory.has_card = why::drawn_card(proof).is_some();
    }
    cx.memory.has_card
}

/// The list, and beside it the grid.
fn answers(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Strategy>) {
    let list_width = (0.56 * rect.width()).clamp(340.0, 900.0);
    rows::show(ui, rect.cut_left(list_width, 24.0), cx);
    row(ui, rect.cut_top(24.0, 4.0), |ui| {
        title(ui, t!("grid"));
        if ui.available_width() > 200.0 {
            note(ui, t!("grid-note"));
        }
    });
    if let Some(proof) = cx.view.shown_proof(cx.session) {
        grid::show(ui, rect, cx, proof);
    }
}
