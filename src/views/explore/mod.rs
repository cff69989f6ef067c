//! The Explore view: one game's verdict, openings and line, above the map of all games.

mod axis;
mod cell;
mod colors;
mod commands;
mod counts;
mod figures;
mod formulas;
mod heading;
pub mod logic;
mod map;
mod map_panel;
mod moves;
mod odd_and_even;
mod openings;
mod patterns;
mod rows;
mod scale;
mod strip;
mod tally;

use egui::{Rect, Ui};

use super::{Sidebar, ViewUi, common::context::ViewContext};
use crate::widgets::{Cut, GAP, panel};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar { lists_examples: true, ..Sidebar::USUAL },
    commands: commands::ALL,
    takes_numbers: false,
    figures: figures::FIGURES,
    on_paper: figures::on_paper,
    files: figures::FILES,
};

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    game_card(ui, &mut page, cx);
    if !is_enlarged(cx)
        && let Some(strip) = cx.shown.strip
    {
        let top = page.cut_top(strip_height(page, cx), GAP);
        strip::show(ui, panel(ui, top), cx, strip);
    }
    if let Some(map) = cx.shown.map {
        map_panel::show(ui, panel(ui, page), cx, map);
    }
}

/// Takes its room off the top of the page.
fn game_card(ui: &mut Ui, page: &mut Rect, cx: &mut ViewContext<'_>) {
    // A tall window spends a little of its height on space between the panel's parts.
    let spacing = ((page.height() - 570.0) / 20.0).clamp(0.0, 8.0).round();
    // A picture that is hidden leaves its room to the game.
    let height = if is_enlarged(cx) {
        76.0
    } else if cx.shown.map.is_some() {
        250.0 + 2.5 * spacing
    } else if cx.shown.strip.is_some() {
        (page.height() - 130.0).min(520.0)
    } else {
        page.height().min(520.0)
    };
    let mut inside = panel(ui, page.cut_top(height, GAP));
    heading::show(ui, inside.cut_top(56.0, 2.0 + spacing), cx);
    if !is_enlarged(cx) {
        moves::show(ui, inside, cx, spacing);
    }
}

/// In a low window the strip is thinner, to leave the map more of the `room`.
fn strip_height(room: Rect, cx: &ViewContext<'_>) -> f32 {
    if cx.shown.map.is_none() {
        120.0
    } else if room.height() < 340.0 {
        70.0
    } else {
        90.0
    }
}

/// A map that is hidden cannot take the view.
fn is_enlarged(cx: &ViewContext<'_>) -> bool {
    cx.state.screen.explore.map.enlarged && cx.shown.map.is_some()
}
