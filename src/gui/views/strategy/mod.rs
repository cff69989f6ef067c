//! The Strategy view: why the winner wins from the position in Play.

mod commands;
mod figures;
mod grid;
mod heading;
mod rows;
mod sums;
mod tempting;

use egui::{Rect, Ui};

use super::{
    Sidebar, ViewUi,
    parts::{WHOLE_POOL_HEIGHT, still_tiles, whole_pool},
};
use crate::{
    game::Winner,
    gui::{
        context::ViewContext,
        widgets::{self, Cut, GAP, card, note, row, title},
    },
    state::{
        Moves,
        strategy::{Proof, StrategyAction, Sums},
    },
    text::t,
};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar::USUAL,
    commands: commands::ALL,
    takes_numbers: false,
    figures: figures::FIGURES,
    files: &[],
};

const TEMPTING_HEIGHT: f32 = 128.0;

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    let proof = cx.shown.moves.and_then(Moves::proof);
    heading::show(ui, card(ui, page.cut_top(106.0, GAP)), cx, proof.as_ref());

    // The cards stand before their answers come, so that nothing jumps under a slider.
    let expects_proof =
        cx.state.board().foregone().is_none() && (proof.is_some() || !cx.state.awaits_consent());
    match cx.shown.moves {
        Some(moves) if expects_proof => with_proof(ui, page, cx, moves, proof.as_ref()),
        _ => without_proof(ui, page, cx),
    }
}

fn with_proof(
    ui: &mut Ui,
    mut page: Rect,
    cx: &mut ViewContext<'_>,
    moves: Moves<'_>,
    proof: Option<&Proof<'_>>,
) {
    let left_width = |share: f32, page: Rect| (page.width() * share).clamp(340.0, 620.0);
    let mut left;
    let below;
    // On a wide, low page the picture needs the whole height.
    if page.width() > 950.0 && page.height() < 520.0 {
        left = page.cut_left(left_width(0.55, page), GAP);
        below = left.cut_bottom(TEMPTING_HEIGHT, GAP);
    } else {
        below = page.cut_bottom(TEMPTING_HEIGHT, GAP);
        left = page.cut_left(left_width(0.46, page), GAP);
    }
    rows::show(ui, card(ui, left), cx, proof);
    tempting::show(ui, card(ui, below), cx, moves);
    picture(ui, card(ui, page), cx, proof);
}

/// The grid or, in a game that has them, the safe sums.
fn picture(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, proof: Option<&Proof<'_>>) {
    let sums = Sums::of(cx.state);
    if let Some(sums) = sums
        && !cx.state.screen.strategy.prefers_grid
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
        note(ui, t!("grid-note"));
    });
    if let Some(proof) = proof {
        grid::show(ui, rect, cx, proof);
    }
}

fn picture_tabs(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let tabs = [(false, t!("sums")), (true, t!("grid-short"))];
    if let Some(shows_grid) = widgets::segmented(ui, tabs, cx.state.screen.strategy.prefers_grid) {
        cx.act(StrategyAction::ShowGrid(shows_grid));
    }
}

/// The page while the answers are hidden or wait for the user's consent, or where there are none.
fn without_proof(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    let board = cx.state.board();
    if cx.shown.verdicts.is_some() && board.foregone() == Some(Winner::Nobody) {
        let top = page.cut_top(WHOLE_POOL_HEIGHT + 20.0, 0.0);
        whole_pool(ui, card(ui, top), board.rules);
    } else if let Some(sums) = Sums::of(cx.state) {
        sums_alone(ui, card(ui, page), cx, sums);
    } else if !board.rules.reuse() && cx.shown.moves.is_none() {
        let top = page.cut_top(page.height().min(330.0), 0.0);
        position_alone(ui, card(ui, top), cx);
    }
}

fn sums_alone(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, sums: Sums<'_>) {
    row(ui, rect.cut_top(28.0, 6.0), |ui| {
        title(ui, t!("sums"));
        sums::buttons(ui, cx, sums);
    });
    sums::draw(ui, rect, cx, sums);
}

/// Something to think about while the answers are hidden.
fn position_alone(ui: &mut Ui, mut rect: Rect, cx: &ViewContext<'_>) {
    let position = cx.state.game().position();
    let played = position.played();
    widgets::race_bar(ui, rect.cut_top(58.0, GAP), played, played.len(), position.rules());
    still_tiles(ui, rect, position.rules(), played);
}
