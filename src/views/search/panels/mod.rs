//! The listing, the key, the stack and the memo at one step.

mod key;
mod listing;
mod memo;
mod stack;
mod table;

use egui::{Align2, Color32, Rect, Role, Sense, Ui, vec2};

use super::Panel;
use crate::{
    analysis::trace::Trace,
    widgets::{
        self,
        theme::{self, Palette},
    },
};

/// Returns the step that a click leads to.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    panel: Panel,
    trace: &Trace,
    step: usize,
    text_size: f32,
) -> Option<usize> {
    match panel {
        Panel::Code => return listing::show(ui, rect, trace, step),
        Panel::Key => key::show(ui, rect, trace, step, text_size),
        Panel::Stack => stack::show(ui, rect, trace, step, text_size),
        Panel::Memo => memo::show(ui, rect, trace, step, text_size),
    }
    None
}

/// The width of a monospace character, for a size of 1.
const CHARACTER_WIDTH: f32 = 0.605;

/// Rounds a text size down to a half point, so that few sizes of the font are ever laid out.
fn to_half_points(size: f32) -> f32 {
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
