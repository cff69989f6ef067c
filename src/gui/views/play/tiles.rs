//! The numbers to pick from.

use egui::{Rect, Response, Ui};

use super::hints;
use crate::{
    game::{Player, Position},
    gui::{
        context::ViewContext,
        views::parts::preview,
        widgets::{self, Tile, TypedPick},
    },
    state::{
        Moves,
        play::{PlayAction, accepts_picks},
    },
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
        widgets::tiles(ui, rect, &tiles, position.board().moves, 110.0)
    });
    let pointed = if hints.is_some() { widgets::pointed_tile(&responses) } else { None };
    preview(ui, cx, pointed.filter(|&pick| position.board().free().contains(pick)));

    if position.is_over() || !accepts_picks(cx.state) {
        typed.clear();
    } else if let Some(pick) = typed.read(ui, position.free()) {
        cx.act(PlayAction::Pick(pick));
    } else if let Some(index) = responses.iter().position(Response::clicked) {
        typed.clear();
        cx.act(PlayAction::Pick(tiles[index].number));
    }
}

fn tiles(position: &Position, hints: Option<Moves<'_>>) -> Vec<Tile> {
    let lead = hints.and_then(Moves::lead).map(|value| value.pick);
    let mut tiles = Vec::new();
    for number in position.rules().pool() {
        let taken_by = taken_by(position, number);
        let outcome = match hints {
            Some(hints) if taken_by.is_none() => hints.outcome(position.board(), number),
            _ => None,
        };
        tiles.push(Tile { number, taken_by, outcome, highlighted: lead == Some(number) });
    }
    tiles
}

fn taken_by(position: &Position, number: u8) -> Option<Player> {
    if position.rules().reuse() {
        return None;
    }
    position.played().iter().position(|&pick| pick == number).map(Player::after)
}
