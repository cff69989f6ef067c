//! The search's code, with the line that is running marked.

use egui::{Rect, Ui};

use super::{CHARACTER_WIDTH, code_line, label};
use crate::{
    analysis::trace::Trace,
    gui::{
        theme::{self, Palette},
        widgets::Cut,
    },
    text::{self, t},
};

pub fn listing(ui: &Ui, mut rect: Rect, trace: &Trace, step: usize) {
    let (listing, palette) = (text::listing::listing(trace, step), Palette::of(ui));
    label(ui, rect, "listing", || t!("listing-line", line = listing.lines[listing.marked].trim()));
    let longest = listing.lines.iter().map(String::len).max().unwrap_or(1) as f32;
    // Where the whole listing would be too small to read, only the running function is shown.
    let inner = listing
        .lines
        .iter()
        .position(|line| line.starts_with("bool wins") || line.starts_with("def wins"))
        .unwrap_or(0);
    let shown = match listing.marked {
        _ if rect.height()
            >= (if rect.width() > 430.0 { 19.0 } else { 17.0 }) * listing.lines.len() as f32 =>
        {
            0..listing.lines.len()
        }
        marked if marked < inner => 0..inner,
        _ => inner..listing.lines.len(),
    };
    let height = (rect.height() / shown.len() as f32).min(24.0).floor();
    let size = (rect.width() / longest / CHARACTER_WIDTH).min(height - 3.0).min(16.0);
    for index in shown {
        let line = &listing.lines[index];
        let marked = index == listing.marked;
        let color =
            if marked { palette.ink } else { palette.muted.lerp_to_gamma(palette.ink, 0.4) };
        code_line(
            ui,
            rect.cut_top(height, 0.0),
            line,
            theme::mono((size * 2.0).floor() / 2.0),
            color,
            marked,
        );
    }
}
