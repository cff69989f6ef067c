//! The listing, the key, the stack and the memo at one step.

mod key;
mod listing;
mod memo;
mod stack;
mod table;

use egui::{Align2, Color32, FontId, Rect, Role, Sense, Ui, vec2};

pub use self::{key::key, listing::listing, memo::memo, stack::stack};
use crate::gui::{theme::Palette, widgets::describe};

/// The width of a monospace character, for a size of 1.
const CHARACTER_WIDTH: f32 = 0.605;

/// Paints one line of code or data, on a band if it is `marked`.
fn code_line(ui: &Ui, rect: Rect, text: &str, font: FontId, color: Color32, marked: bool) {
    let palette = Palette::of(ui);
    if marked {
        let band = rect.expand2(vec2(8.0, 0.0));
        ui.painter().rect_filled(band, 3.0, palette.wash);
        ui.painter().rect_filled(band.with_max_x(band.left() + 3.0), 1.5, palette.ink);
    }
    ui.painter().with_clip_rect(rect.expand2(vec2(4.0, 2.0))).text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        text,
        font,
        color,
    );
}

fn label(ui: &Ui, rect: Rect, name: &str, text: impl Fn() -> String) {
    describe(&ui.interact(rect, ui.make_persistent_id(name), Sense::hover()), Role::Label, text);
}
