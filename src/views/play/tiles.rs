//! The numbers to pick from.

use egui::{Align2, Rect, Ui};

use super::{
    hints,
    logic::{PlayAction, accepts_picks},
};
use crate::{
    game::Position,
    session::Moves,
    views::common::{context::ViewContext, parts::preview},
    widgets::{self, Tile, TypedPick},
};

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut ViewContext<'_>,
    position: &Position,
    typed: &mut TypedPick,
) {
    let hints = hints(cx);
    let tiles = tiles(position, hints);
    let responses = widgets::within(ui, rect, |ui| {
        if position.is_over() {
            ui.visuals_mut().disabled_alpha = 0.85;
            ui.disable();
        }
        widgets::tiles(ui, rect, &tiles, position.board().moves, 170.0, Align2::CENTER_CENTER)
    });
    let pointed = if hints.is_some() { widgets::pointed_tile(&responses) } else { None };
    preview(ui, cx, pointed.filter(|&pick| position.board().free().contains(pick)));

    if position.is_over() || !accepts_picks(cx.state) {
        typed.clear();
    } else if let Some(pick) = typed.read_or_click(ui, position.free(), &responses) {
        cx.act(PlayAction::Pick(pick));
    }
}

fn tiles(position: &Position, hints: Option<Moves<'_>>) -> Vec<Tile> {
    let mut tiles = widgets::plain_tiles(position);
    let Some(hints) = hints else { return tiles };
    let lead = hints.lead().map(|value| value.pick);
    for tile in &mut tiles {
        if tile.taken_by.is_none() {
            tile.outcome = hints.outcome(position.board(), tile.number);
        }
        tile.highlighted = lead == Some(tile.number);
    }
    tiles
}
