//! The numbers to pick from.

use egui::{Rect, Ui};

use super::hints;
use crate::{
    game::{Player, Position},
    gui::{
        context::ViewContext,
        views::parts::preview,
        widgets::{self, Tile, typed_pick},
    },
    state::{
        Moves,
        play::{PlayAction, accepts_picks},
    },
};

pub fn tiles(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut ViewContext<'_>,
    position: &Position,
    typed: &mut String,
) {
    let (state, rules, board, hints) = (cx.state, position.rules(), position.board(), hints(cx));
    let lead = hints.and_then(Moves::lead).map(|value| value.pick);
    let tile = |number: u8| {
        let taken_at = position.played().iter().position(|&pick| pick == number && !rules.reuse());
        Tile {
            number,
            taken_by: taken_at.map(Player::after),
            outcome: hints
                .filter(|_| taken_at.is_none())
                .and_then(|hints| hints.outcome(board, number)),
            highlighted: lead == Some(number),
        }
    };
    let tiles: Vec<Tile> = rules.pool().iter().map(tile).collect();
    let responses = widgets::within(ui, rect, |ui| {
        if position.is_over() {
            ui.visuals_mut().disabled_alpha = 0.85;
            ui.disable();
        }
        widgets::tiles(ui, rect, &tiles, board.moves, 110.0)
    });
    preview(
        ui,
        cx,
        hints.and(widgets::pointed_tile(&responses)).filter(|&pick| board.free().contains(pick)),
    );
    if position.is_over() || !accepts_picks(state) {
        return typed.clear();
    }
    let clicked = responses.iter().position(egui::Response::clicked).map(|index| index as u8 + 1);
    if let Some(pick) = typed_pick(ui, typed, position.free()).or(clicked) {
        typed.clear();
        cx.act(PlayAction::Pick(pick));
    }
}
