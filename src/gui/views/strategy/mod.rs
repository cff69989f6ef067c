//! The Strategy view: why the winner wins from the position in Play.

mod commands;
mod figures;
mod grid;
mod heading;
mod rows;
mod sums;
mod tempting;

use egui::{Rect, Ui};

use self::heading::heading;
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
    state::{Moves, strategy::Sums},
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

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    let (board, proof) = (cx.state.board(), cx.shown.moves.and_then(Moves::proof));
    heading(ui, card(ui, page.cut_top(106.0, GAP)), cx, board, proof.as_ref());
    let Some(moves) = cx
        .shown
        .moves
        .filter(|_| board.foregone().is_none() && (proof.is_some() || !cx.state.awaits_consent()))
    else {
        return match Sums::of(cx.state) {
            _ if cx.shown.verdicts.is_some() && board.foregone() == Some(Winner::Nobody) => {
                whole_pool(ui, card(ui, page.cut_top(WHOLE_POOL_HEIGHT + 20.0, 0.0)), board.rules);
            }
            Some(sums) => sums::show(ui, card(ui, page), cx, sums, false),
            None if board.rules.reuse() || cx.shown.moves.is_some() => (),
            None => numbers(ui, card(ui, page.cut_top(page.height().min(330.0), 0.0)), cx),
        };
    };
    // The cards stand before their answers come, so that nothing jumps under a slider.
    // On a wide, low page the picture needs the whole height.
    let is_low = page.width() > 950.0 && page.height() < 520.0;
    let share = if is_low { 0.55 } else { 0.46 };
    let below = (!is_low).then(|| page.cut_bottom(128.0, GAP));
    let mut left = page.cut_left((page.width() * share).clamp(340.0, 620.0), GAP);
    let below = below.unwrap_or_else(|| left.cut_bottom(128.0, GAP));
    rows::show(ui, card(ui, left), cx, proof.as_ref());
    tempting::show(ui, card(ui, below), cx, moves);
    let mut rect = card(ui, page);
    if let Some(sums) = Sums::of(cx.state).filter(|_| !cx.state.screen.strategy.prefers_grid) {
        return sums::show(ui, rect, cx, sums, true);
    }
    row(ui, rect.cut_top(28.0, 2.0), |ui| {
        if Sums::of(cx.state).is_some() {
            sums::switch(ui, cx, true)
        } else {
            drop(title(ui, t!("grid")))
        }
        note(ui, t!("grid-note"));
    });
    if let Some(proof) = &proof {
        grid::show(ui, rect, cx, proof);
    }
}

/// The position alone, to think about while the answers are hidden.
fn numbers(ui: &mut Ui, mut rect: Rect, cx: &ViewContext<'_>) {
    let position = cx.state.game().position();
    let (rules, played) = (position.rules(), position.played());
    widgets::race_bar(ui, rect.cut_top(58.0, GAP), played, played.len(), rules);
    still_tiles(ui, rect, rules, played);
}
