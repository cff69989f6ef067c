//! The numbers as tiles.

use egui::{Align2, Rect, Response, Role, Sense, StrokeKind, Ui, vec2};

use super::describe;
use crate::{
    game::Player,
    gui::theme::{self, Palette},
    text::{t, wording},
};

#[derive(Clone, Copy)]
pub struct Tile {
    pub number: u8,
    /// Who has used the number up.
    pub taken_by: Option<Player>,
    /// Who wins after this pick, and the game's length, as far as they are to be shown.
    pub outcome: Option<(Player, Option<u32>)>,
    pub highlighted: bool,
}

const GAP: f32 = 5.0;

/// Lays the tiles out as large as `rect` allows, up to `widest`, and returns their responses.
/// "Wins" and "loses" are said of the player whose turn follows the `played` moves.
pub fn tiles(ui: &mut Ui, rect: Rect, tiles: &[Tile], played: u32, widest: f32) -> Vec<Response> {
    let size_in = |rows: usize| {
        let counts = vec2(tiles.len().div_ceil(rows) as f32, rows as f32);
        ((rect.size() + vec2(GAP, GAP)) / counts - vec2(GAP, GAP)).min(vec2(widest * 1.2, widest))
    };
    // Tiles are best a little wider than high.
    let merit = |rows: usize| size_in(rows).x.min(size_in(rows).y * 1.25);
    let rows = (1..=4).fold(1, |best, rows| if merit(rows) > merit(best) { rows } else { best });
    let (size, columns) = (size_in(rows), tiles.len().div_ceil(rows));
    let top = (rect.height() - (rows as f32 * (size.y + GAP) - GAP)) / 2.0;
    let place = |index: usize| {
        let at = vec2((index % columns) as f32, (index / columns) as f32) * (size + vec2(GAP, GAP));
        Rect::from_min_size(rect.min + at + vec2(0.0, top), size)
    };
    tiles.iter().enumerate().map(|(index, each)| tile(ui, place(index), each, played)).collect()
}

/// The number under the pointer, or else the one with the focus.
pub fn pointed_tile(responses: &[Response]) -> Option<u8> {
    let index = responses
        .iter()
        .position(Response::hovered)
        .or(responses.iter().position(Response::has_focus));
    index.map(|index| index as u8 + 1)
}

fn tile(ui: &Ui, rect: Rect, tile: &Tile, played: u32) -> Response {
    let Tile { number, taken_by, outcome, highlighted } = *tile;
    let sense = if taken_by.is_some() { Sense::hover() } else { Sense::click() };
    let response = ui.interact(rect, ui.make_persistent_id(("tile", number)), sense);
    let sentence = || match (taken_by, outcome) {
        (Some(player), _) => t!("tile-taken", pick = number, player),
        (None, Some((winner, length))) => t!(
            "tile-outcome",
            pick = number,
            verdict = wording::verdict(winner.into(), length, played)
        ),
        (None, None) => t!("tile", pick = number),
    };
    describe(&response, Role::Button, sentence);

    let (palette, painter) = (Palette::of(ui), ui.painter());
    let hue = outcome.map(|(winner, _)| palette.hue(winner));
    let (fill, edge, ink) = match (taken_by, hue) {
        (Some(_), _) => (palette.page, palette.wash, palette.muted.gamma_multiply(0.6)),
        (None, Some(hue)) => (hue.pale, hue.solid, palette.ink),
        (None, None) => (palette.card, palette.muted, palette.ink),
    };
    let pointed = taken_by.is_none() && (response.hovered() || response.has_focus());
    let stroke = match (pointed, highlighted) {
        (true, _) => (2.5, palette.ink),
        (false, true) => (2.5, edge),
        (false, false) => (1.0, edge),
    };
    painter.rect(rect, (rect.height() / 6.0).min(10.0), fill, stroke, StrokeKind::Inside);

    let mut caption_size = (rect.size().min_elem() * 0.21).clamp(10.5, 15.0).floor();
    let caption = match (taken_by, outcome) {
        (Some(player), _) => Some((t!("side", player), palette.hue(player).text)),
        (None, Some((winner, length))) => {
            let (wins, left) =
                (winner == Player::after(played as usize), length.map(|length| length - played));
            // The same choice for every tile, so it goes by the longer word and two digits.
            let width =
                |text| painter.layout_no_wrap(text, theme::regular(10.0), ink).size().x / 10.0;
            let widest = |form| {
                width(caption_text(
                    form,
                    false,
                    left.map(|left| 10_u32.pow(left.max(10).ilog10()) * 4),
                ))
            };
            let form = (0..2).find(|&form| widest(form) * 10.0 <= rect.width() - 5.0).unwrap_or(2);
            caption_size = caption_size
                .min(((rect.width() - 5.0) / widest(form) * 2.0).floor() / 2.0)
                .max(10.0);
            Some((caption_text(form, wins, left), palette.ink.lerp_to_gamma(fill, 0.22)))
        }
        (None, None) => None,
    };
    let number_size = (rect.size().min_elem() * 0.4).clamp(14.0, 40.0).round();
    let lift = if caption.is_some() { caption_size * 0.58 } else { 0.0 };
    painter.text(
        rect.center() - vec2(0.0, lift),
        Align2::CENTER_CENTER,
        number,
        theme::bold(number_size),
        ink,
    );
    if let Some((text, color)) = caption {
        let at = rect.center() + vec2(0.0, number_size * 0.58);
        painter.text(at, Align2::CENTER_CENTER, text, theme::regular(caption_size), color);
    }
    response
}

/// What a pick leads to, from the longest form (0) to the shortest (2).
fn caption_text(form: u8, wins: bool, moves: Option<u32>) -> String {
    match (form, moves) {
        (0, None) => t!("tile-word", wins),
        (_, None) => t!("tile-letter", wins),
        (0, Some(moves)) => t!("tile-word-in", wins, moves),
        (1, Some(moves)) => t!("tile-letter-in", wins, moves),
        (_, Some(moves)) => t!("tile-letter-moves", wins, moves),
    }
}
