//! The Strategy view: why the winner wins from the position in Play.

mod card;
mod commands;
mod figures;
mod grid;
mod heading;
pub mod logic;
mod position;
mod row;
mod rows;
mod sums;
mod tempting;

use std::{cell::RefCell, ops::Range};

use egui::{Rect, Ui};

use self::{
    card::DrawnCard,
    grid::ReplyCell,
    logic::{Proof, Strategy, StrategyAction, Sums},
};
use super::common::{
    command::Command,
    context::{Part, ViewContext},
    figure::Figure,
    page::{Layout, Page},
};
use crate::{
    session::{Moves, Session},
    text::t,
    widgets::{self, Cut, GAP, note, panel, row, title},
};

#[derive(Clone, Default)]
pub struct Memory {
    /// Whether the top panel keeps room for a card.
    has_card_panel: bool,
    /// The keyboard's place in the grid.
    grid_cursor: ReplyCell,
    /// The rows that were last scrolled into sight.
    rows_to_see: Range<usize>,
    /// Whether the first row is to get the focus.
    wants_focus: bool,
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
    const FIGURES: &[Figure<Self>] = figures::FIGURES;

    fn page(ui: &mut Ui, page: Rect, cx: &mut ViewContext<'_, Self>) {
        show(ui, page, cx);
    }

    fn on_paper(&self, session: &Session) -> Option<Figure<Self>> {
        Some(figures::on_paper(self, session))
    }
}

/// The top panel with the heading alone.
const HEADING_HEIGHT: f32 = 106.0;

/// The height that a card and the rows below it need together. The safe sums need more than rows.
const CARD_AND_ROWS: f32 = 400.0;
const CARD_AND_SUMS: f32 = 600.0;

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Strategy>) {
    let board = cx.session.board();
    let proof = cx.shown.moves.and_then(|moves| Proof::of(cx.view, moves));
    // The panels stand before their answers come, so that nothing jumps under a slider.
    let expects_proof = board.foregone().is_none()
        && (proof.is_some() || !cx.session.awaits_consent(cx.session.board()));
    if expects_proof && let Some(moves) = cx.shown.moves {
        with_proof(ui, page, cx, moves, proof.as_ref());
    } else {
        heading::show(ui, panel(ui, page.cut_top(HEADING_HEIGHT, GAP)), cx, proof.as_ref());
        without_proof(ui, panel(ui, page), cx);
    }
}

fn with_proof(
    ui: &mut Ui,
    mut page: Rect,
    cx: &mut ViewContext<'_, Strategy>,
    moves: Moves<'_>,
    proof: Option<&Proof<'_>>,
) {
    let tempting = page.cut_bottom(tempting::height(cx.view), GAP);
    let top = if has_card_panel(ui, cx, proof, page.height()) {
        (page.height() * 0.54).clamp(276.0, 560.0)
    } else {
        HEADING_HEIGHT
    };
    top_panel(ui, panel(ui, page.cut_top(top, GAP)), cx, proof);
    let left_share = if cx.session.rules().reuse() { 0.46 } else { 0.56 };
    let left = page.cut_left((left_share * page.width()).clamp(340.0, 760.0), GAP);
    rows::show(ui, panel(ui, left), cx, proof);
    picture(ui, panel(ui, page), cx, proof);
    tempting::show(ui, panel(ui, tempting), cx, moves);
}

/// Whether the top panel has room for a card. It keeps that room while a card may still come, and
/// while a slider is held.
fn has_card_panel(
    ui: &Ui,
    cx: &mut ViewContext<'_, Strategy>,
    proof: Option<&Proof<'_>>,
    height: f32,
) -> bool {
    let board = cx.session.board();
    let has_card = proof.is_some_and(|proof| DrawnCard::of(proof, board).is_some());
    let is_unsettled = cx.session.is_solving() || ui.input(|input| input.pointer.any_down());
    let is_wanted = has_card || (cx.memory.has_card_panel && is_unsettled);
    cx.memory.has_card_panel = is_wanted;
    is_wanted && height >= if board.rules.reuse() { CARD_AND_SUMS } else { CARD_AND_ROWS }
}

fn top_panel(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut ViewContext<'_, Strategy>,
    proof: Option<&Proof<'_>>,
) {
    let drawn = proof.and_then(|proof| DrawnCard::of(proof, cx.session.board()));
    match drawn {
        Some(drawn) if rect.height() > HEADING_HEIGHT => {
            heading::show(ui, rect.cut_top(heading::SHORT_HEIGHT, 0.0), cx, proof);
            drawn.show(ui, rect);
        }
        _ => heading::show(ui, rect.cut_top(HEADING_HEIGHT - 20.0, 0.0), cx, proof),
    }
}

/// The grid or, in a game that has them, the safe sums.
fn picture(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut ViewContext<'_, Strategy>,
    proof: Option<&Proof<'_>>,
) {
    let sums = Sums::of(cx.view);
    if let Some(sums) = sums
        && !cx.view.options.prefers_grid
    {
        row(ui, rect.cut_top(28.0, 6.0), |ui| {
            picture_tabs(ui, cx);
            sums::buttons(ui, cx, sums);
        });
        sums::draw(ui, rect, cx, sums);
        return;
    }
    row(ui, rect.cut_top(28.0, 2.0), |ui| {
        if sums.is_some() {
            picture_tabs(ui, cx);
        } else {
            title(ui, t!("grid"));
        }
        if ui.available_width() > 200.0 {
            note(ui, t!("grid-note"));
        }
    });
    if let Some(proof) = proof {
        grid::show(ui, rect, cx, proof);
    }
}

fn picture_tabs(ui: &mut Ui, cx: &mut ViewContext<'_, Strategy>) {
    let tabs = [(false, t!("sums")), (true, t!("grid-short"))];
    if let Some(shows_grid) = widgets::segmented(ui, tabs, cx.view.options.prefers_grid) {
        cx.act(StrategyAction::ShowGrid(shows_grid));
    }
}

/// The page while the answers are hidden or wait for the user's consent, or where there are none.
fn without_proof(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Strategy>) {
    let Some(sums) = Sums::of(cx.view) else {
        position::show(ui, rect, cx);
        return;
    };
    row(ui, rect.cut_top(28.0, 6.0), |ui| {
        title(ui, t!("sums"));
        sums::buttons(ui, cx, sums);
    });
    sums::draw(ui, rect, cx, sums);
}
