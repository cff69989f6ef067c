//! The search's code, with the line that is running marked.

use std::ops::Range;

use egui::{CursorIcon, Rect, Role, Sense, StrokeKind, Ui, vec2};

use super::{CHARACTER_WIDTH, describe_area, highlight_line, paint_code, to_half_points};
use crate::{
    analysis::trace::Trace,
    text::{
        listing::{Listing, listing, step_that_runs},
        t,
    },
    widgets::{self, Cut, theme::Palette},
};

/// Returns the step that a click on a line leads to.
pub fn show(ui: &Ui, mut rect: Rect, trace: &Trace, step: usize) -> Option<usize> {
    let listing = listing(trace, step);
    let marked_line = listing.lines[listing.marked].trim();
    describe_area(ui, rect, "listing", || t!("listing-line", line = marked_line));

    let shown = shown_lines(&listing, rect);
    let line_height = (rect.height() / shown.len() as f32).min(24.0).floor();
    let longest = listing.lines.iter().map(String::len).max().unwrap_or(1);
    let fitting_size = rect.width() / longest as f32 / CHARACTER_WIDTH;
    let size = to_half_points(fitting_size.min(line_height - 3.0).min(16.0));

    let palette = Palette::of(ui);
    let quiet = palette.muted.lerp_to_gamma(palette.ink, 0.4);
    let mut clicked = None;
    for index in shown {
        let line = rect.cut_top(line_height, 0.0);
        if line_button(ui, line, index, &listing.lines[index]) {
            clicked = Some(index);
        }
        if index == listing.marked {
            highlight_line(ui, line);
            paint_code(ui, line, &listing.lines[index], size, palette.ink);
        } else {
            paint_code(ui, line, &listing.lines[index], size, quiet);
        }
    }
    step_that_runs(trace, step, clicked?)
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

/// The whole listing or, where that would be too small to read, the function that is running.
fn shown_lines(listing: &Listing, rect: Rect) -> Range<usize> {
    let count = listing.lines.len();
    let readable_height = if rect.width() > 430.0 { 19.0 } else { 17.0 };
    if rect.height() >= readable_height * count as f32 {
        return 0..count;
    }
    let is_signature =
        |line: &String| line.starts_with("bool wins") || line.starts_with("def wins");
    let second_function = listing.lines.iter().position(is_signature).unwrap_or(0);
    if listing.marked < second_function { 0..second_function } else { second_function..count }
}
