//! The table of calls that the stack and the memo both are.

use egui::{Align2, Color32, Rect, Ui, pos2};
use unicode_width::UnicodeWidthStr;

use super::{CHARACTER_WIDTH, code_line, label};
use crate::{
    analysis::trace::{Call, Trace},
    game::print::joined,
    gui::{
        theme::{self, Palette},
        widgets::Cut,
    },
    text::notation,
};

/// A call's key, with the runs of a long tuple shortened, as in (1, 4…9).
pub fn short_key(trace: &Trace, call: &Call) -> String {
    let (name, key) = notation::key(trace, call);
    let free: Vec<u8> = trace.free(call).iter().collect();
    if name != "free" || free.len() <= 5 {
        return key;
    }
    let runs = free.chunk_by(|low, high| low + 1 == *high).map(|run| match run {
        [first, _, .., last] => format!("{first}…{last}"),
        _ => joined(run, ","),
    });
    format!("({})", joined(runs, ","))
}

/// One row of the stack or the memo.
pub struct Entry {
    pub text: String,
    /// Said at the right, in this colour.
    pub remark: (String, Color32),
    pub marked: bool,
}

/// Fills `rect` with as many entries as fit, which `entries` is told.
pub fn table(
    ui: &Ui,
    mut rect: Rect,
    name: &str,
    text_size: f32,
    entries: impl FnOnce(usize) -> Vec<Entry>,
) {
    let height = (text_size * 1.36).round();
    let (palette, entries) = (Palette::of(ui), entries((rect.height() / height) as usize));
    label(ui, rect, name, || {
        format!(
            "{name}: {}",
            joined(entries.iter().map(|entry| format!("{} {}", entry.text, entry.remark.0)), "; ")
        )
    });
    for entry in &entries {
        let line = rect.cut_top(height, 0.0);
        let room = line.width() - 0.52 * text_size * entry.remark.0.width() as f32 - 4.0;
        let length = entry.text.width();
        let size = ((room / length as f32 / CHARACTER_WIDTH).clamp(9.0, text_size + 0.5) * 2.0)
            .floor()
            / 2.0;
        let fits = (room / size / CHARACTER_WIDTH) as usize;
        let text = if length > fits {
            entry.text.chars().take(fits.saturating_sub(1)).chain(['…']).collect()
        } else {
            entry.text.clone()
        };
        code_line(ui, line, &text, theme::mono(size), palette.ink, entry.marked);
        ui.painter().text(
            pos2(line.right(), line.center().y),
            Align2::RIGHT_CENTER,
            &entry.remark.0,
            theme::regular(text_size),
            entry.remark.1,
        );
    }
}
