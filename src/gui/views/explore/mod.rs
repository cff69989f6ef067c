//! The Explore view: one game's verdict, openings and line, above the map of all games.

mod axis;
mod cell;
mod commands;
mod figures;
mod formulas;
mod heading;
mod map;
mod map_card;
mod moves;
mod openings;
mod patterns;
mod rows;
mod scale;
mod strip;
mod tally;

use egui::{Rect, Ui};

use super::{Sidebar, ViewUi};
use crate::{
    gui::{
        context::ViewContext,
        widgets::{Cut, GAP, card},
    },
    state::Shown,
    text::wording,
};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar { lists_examples: true, ..Sidebar::USUAL },
    commands: commands::ALL,
    takes_numbers: false,
    figures: figures::FIGURES,
    files: figures::FILES,
};

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    let Shown { strip, map, .. } = cx.shown;
    // A tall window spends a little of its height on air between the card's parts.
    let air = ((page.height() - 570.0) / 20.0).clamp(0.0, 8.0).round();
    // What is hidden leaves its room to the game.
    let height = match (strip, map) {
        _ if is_enlarged(cx) => 76.0,
        (_, Some(_)) => 250.0 + 2.5 * air,
        (Some(_), None) => (page.height() - 130.0).min(520.0),
        (None, None) => page.height().min(520.0),
    };
    let mut inside = card(ui, page.cut_top(height, GAP));
    heading::show(ui, inside.cut_top(56.0, 2.0 + air), cx);
    if !is_enlarged(cx) {
        match cx.shown.verdicts.and(wording::foregone(cx.state.rules())) {
            Some(reason) => moves::foregone(ui, inside, cx.state.rules(), reason),
            None => {
                let below = inside
                    .cut_bottom(if map.is_some() { 78.0 + 0.5 * air } else { 96.0 }, 2.0 + air);
                moves::tiles(ui, inside, cx);
                moves::line(ui, below, cx);
            }
        }
        // In a low window the strip is thinner, to leave the map more height.
        let height = if map.is_none() {
            120.0
        } else if page.height() < 340.0 {
            70.0
        } else {
            90.0
        };
        if let Some(strip) = strip {
            strip::show(ui, card(ui, page.cut_top(height, GAP)), cx, strip);
        }
    }
    if let Some(map) = map {
        map_card::show(ui, card(ui, page), cx, map);
    }
}

/// A map that is hidden cannot take the view.
fn is_enlarged(cx: &ViewContext<'_>) -> bool {
    cx.state.screen.explore.map.enlarged && cx.shown.map.is_some()
}
