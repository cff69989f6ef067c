//! The table of calls that the stack and the memo both are.

use egui::{Align2, Color32, Rect, Ui};
use unicode_width::UnicodeWidthStr;

use super::{CHARACTER_WIDTH, describe_area, highlight_line, paint_code, to_half_points};
use crate::{
    analysis::trace::{Call, Trace},
    game::print::joined,
    text::notation,
    widgets::{
        Cut,
        theme::{self, Palette},
    },
};

/// One call of the stack or the memo.
pub struct CallRow {
    pub key: String,
    /// Said at the right.
    pub remark: String,
    pub is_highlighted: bool,
}

/// A call's key, with the runs of a long tuple shortened, as in (1,4…9).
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

/// The characters in the first call's key. Judging the room by it keeps all rows alike.
pub fn key_length(trace: &Trace) -> f32 {
    let (_, key) = notation::key(trace, trace.call(0));
    key.len() as f32
}

fn row_height(text_size: f32) -> f32 {
    (text_size * 1.36).round()
}

pub fn rows_that_fit(rect: Rect, text_size: f32) -> usize {
    (rect.height() / row_height(text_size)) as usize
}

pub fn show(
    ui: &Ui,
    mut rect: Rect,
    name: &str,
    rows: &[CallRow],
    text_size: f32,
    remark_color: Color32,
) {
    describe_area(ui, rect, name, || {
        let spoken = rows.iter().map(|row| format!("{} {}", row.key, row.remark));
        format!("{name}: {}", joined(spoken, "; "))
    });
    for row in rows {
        let line = rect.cut_top(row_height(text_size), 0.0);
        if row.is_highlighted {
            highlight_line(ui, line);
        }
        paint_key(ui, line, row, text_size);
        let font = theme::regular(text_size);
        ui.painter().text(
            line.right_center(),
            Align2::RIGHT_CENTER,
            &row.remark,
            font,
            remark_color,
        );
    }
}

/// A key that would run into the remark is made smaller, and then cut short.
fn paint_key(ui: &Ui, line: Rect, row: &CallRow, text_size: f32) {
    let remark_width = 0.52 * text_size * row.remark.width() as f32;
    let room = line.width() - remark_width - 4.0;
    let length = row.key.width();
    let fitting_size = room / length as f32 / CHARACTER_WIDTH;
    let size = to_half_points(fitting_size.clamp(9.0, text_size + 0.5));

    let fitting_length = (room / size / CHARACTER_WIDTH) as usize;
    let mut key = row.key.clone();
    if length > fitting_length {
        key = key.chars().take(fitting_length.saturating_sub(1)).collect();
        key.push('…');
    }
    paint_code(ui, line, &key, size, Palette::of(ui).ink);
}
