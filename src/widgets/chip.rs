//! One pick, in its player's colour and shape.

use egui::{Align2, Color32, Rect, Role, Sense, Ui, Vec2};

use super::{
    describe, muted,
    theme::{self, Palette},
};
use crate::game::{Player, print::joined};

/// A pale chip is a move that is not on the board.
pub fn paint_chip(ui: &Ui, rect: Rect, player: Player, text: &str, solid: bool) {
    let (fill, ink) = pick_colors(&Palette::of(ui), player, solid);
    let font = theme::bold((rect.height() / 2.0).max(13.0));
    ui.painter().rect_filled(rect, theme::corners(player, rect.height()), fill);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
}

/// The fill of a solid or a pale pick, and the colour of the text on it.
pub(super) fn pick_colors(palette: &Palette, player: Player, solid: bool) -> (Color32, Color32) {
    let hue = palette.hue(player);
    if solid { (hue.solid, hue.on_solid) } else { (hue.pale, palette.ink) }
}

/// Adds to a row the picks that follow `played` moves, as many as fit in `width`.
pub fn chips(ui: &mut Ui, picks: &[u8], played: u32, width: f32) {
    let size = Vec2::new(26.0, 24.0);
    let pitch = size.x + 2.0;
    let room = ((width / pitch) as usize).max(2);
    let shown = if picks.len() > room { room - 1 } else { picks.len() };
    let (rect, response) =
        ui.allocate_exact_size(Vec2::new(pitch * shown as f32, size.y), Sense::hover());
    describe(&response, Role::Label, || joined(picks, ", "));
    for (index, pick) in picks[..shown].iter().enumerate() {
        let place = Rect::from_min_size(rect.min + Vec2::X * pitch * index as f32, size);
        paint_chip(ui, place, Player::after(played as usize + index), &pick.to_string(), true);
    }
    if shown < picks.len() {
        muted(ui, "…");
    }
}
