//! The code, the calls in progress and the memo, at one step.

pub mod calls;
pub mod listing;
pub mod memo;

use egui::{Align2, Color32, Rect, Role, Sense, Ui, vec2};

use crate::widgets::{
    self,
    theme::{self, Palette},
};

/// The width of a monospace character, for a size of 1.
const CHARACTER_WIDTH: f32 = 0.605;

/// The size at which so many characters fit a width. It goes in half points, so that few sizes of the
/// font are ever laid out.
fn fitting_size(characters: usize, width: f32, largest: f32) -> f32 {
    let size = (width / characters as f32 / CHARACTER_WIDTH).min(largest);
    (size * 2.0).floor() / 2.0
}

/// Paints the band that goes behind the current line.
fn highlight_line(ui: &Ui, line: Rect) {
    let palette = Palette::of(ui);
    let band = line.expand2(vec2(8.0, 0.0));
    ui.painter().rect_filled(band, 3.0, palette.wash);
    ui.painter().rect_filled(band.with_max_x(band.left() + 3.0), 1.5, palette.ink);
}

/// Paints one line of code or data.
fn paint_code(ui: &Ui, line: Rect, text: &str, size: f32, color: Color32) {
    let painter = ui.painter().with_clip_rect(line.expand2(vec2(4.0, 2.0)));
    painter.text(line.left_center(), Align2::LEFT_CENTER, text, theme::mono(size), color);
}

/// Tells screen readers what is painted in a rectangle.
fn describe_area(ui: &Ui, rect: Rect, id: &str, text: impl Fn() -> String) {
    let response = ui.interact(rect, ui.make_persistent_id(id), Sense::hover());
    widgets::describe(&response, Role::Label, text);
}
