//! The numbers to pick from.

use egui::{Align2, Rect, Ui};

use super::{
    hints,
    logic::{Play, PlayAction},
};
use crate::{
    game::Position,
    session::Moves,
    views::common::{context::ViewContext, parts::points_elsewhere},
    widgets::{self, Tile},
};

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, Play>, position: &Position) {
    let hints = hints(cx);
    let tiles = tiles(cx.view, position, hints);
    let responses = widgets::within(ui, rect, |ui| {
        if position.is_over() {
            ui.visuals_mut().disabled_alpha = 0.85;
            ui.disable();
        }
        widgets::tiles(ui, rect, &tiles, position.board().moves, 170.0, Align2::CENTER_CENTER)
    });
    let pointed = if hints.is_some() { widgets::pointed_tile(&responses) } else { None };
    let pointed = pointed.filter(|&pick| position.board().free().contains(pick));
    if points_elsewhere(ui, &cx.view.preview, pointed) {
        cx.act(PlayAction::Point(pointed));
    }

    if position.is_over() || !cx.view.accepts_picks(cx.session) {
        cx.memory.typed.clear();
    } else if let Some(pick) = cx.memory.typed.read_or_click(ui, &responses) {
        cx.act(PlayAction::Pick(pick));
    }
}

fn tiles(view: &Play, position: &Position, hints: Option<Moves<'_>>) -> Vec<Tile> {
    let mut tiles = widgets::plain_tiles(position);
    let Some(hints) = hints else { return tiles };
    let lead = view.preview.lead(hints).map(|value| value.pick);
    for tile in &mut tiles {
        if tile.taken_by.is_none() {
            tile.outcome = hints.outcome(position.board(), tile.number);
        }
        tile.highlighted = lead == Some(tile.number);
    }
    tiles
}
