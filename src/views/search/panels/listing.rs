//! The search's code, with the line that is running marked.

use egui::{CursorIcon, Rect, Role, Sense, StrokeKind, Ui, vec2};

use super::{describe_area, fitting_size, highlight_line, paint_code};
use crate::{
    text::{listing::Listing, t},
    widgets::{
        self, Cut,
        theme::{Palette, type_size},
    },
};

/// Returns the line that was clicked. Without one that is `marked`, no search is running, and a
/// click has nowhere to go.
pub fn show(ui: &Ui, mut rect: Rect, listing: &Listing, marked: Option<usize>) -> Option<usize> {
    if let Some(marked) = marked {
        let line = listing.lines[marked].code.trim();
        describe_area(ui, rect, "listing", || t!("listing-line", line));
    }
    // The last line may take some of the panel's padding.
    let line_height = ((rect.height() + 4.0) / listing.lines.len() as f32).min(28.0);
    let longest = listing.lines.iter().map(|line| line.code.len()).max().unwrap_or(1);
    let size = fitting_size(longest, rect.width(), (line_height - 1.0).min(type_size::HEADING));

    let palette = Palette::of(ui);
    let quiet = palette.muted.lerp_to_gamma(palette.ink, 0.6);
    let mut clicked = None;
    let top = rect.top();
    for (index, line) in listing.lines.iter().enumerate() {
        let bottom = top + (index + 1) as f32 * line_height;
        let place = rect.cut_top(bottom - rect.top(), 0.0);
        if marked.is_some() && line_button(ui, place, index, line.code) {
            clicked = Some(index);
        }
        if marked == Some(index) {
            highlight_line(ui, place);
            paint_code(ui, place, line.code, size, palette.ink);
        } else {
            paint_code(ui, place, line.code, size, quiet);
        }
    }
    clicked
}

/// Returns whether it was clicked. A line without a word does nothing.
fn line_button(ui: &Ui, line: Rect, index: usize, code: &str) -> bool {
    if !code.contains(char::is_alphabetic) {
        return false;
    }
    let response = ui.interact(line, ui.make_persistent_id(("line", index)), Sense::click());
    widgets::describe(&response, Role::Button, || t!("listing-run", line = code.trim()));
    if response.hovered() || response.has_focus() {
        let edge = (1.0, Palette::of(ui).muted);
        ui.painter().rect_stroke(line.expand2(vec2(8.0, 0.0)), 3.0, edge, StrokeKind::Inside);
    }
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
