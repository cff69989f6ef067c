//! The answers that the search has stored.

use egui::{Rect, Ui};

use super::table::{Entry, short_key, table};
use crate::{
    analysis::trace::{Ending, Event, Step, Trace},
    gui::{
        theme::Palette,
        widgets::{Cut, note, placeholder, row, title},
    },
    text::{notation, t},
};

pub fn memo(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let (memo, palette) = (trace.memo(step), Palette::of(ui));
    let size = t!("memo-size", count = memo.len());
    let (touched, remark) = match trace.steps[step] {
        Step::In(call, Event::Return { .. }) if trace.method.memo => {
            (Some(call), t!("memo-written"))
        }
        Step::In(call, Event::Hit { .. })
            if let Ending::Hit { first } = trace.call(call).ending =>
        {
            (Some(first), t!("memo-read"))
        }
        _ => (None, size),
    };
    row(ui, rect.cut_top(18.0, 4.0), |ui| {
        title(ui, t!("memo"));
        note(ui, remark);
    });
    if memo.is_empty() {
        return placeholder(
            ui,
            rect,
            if trace.method.memo { t!("memo-empty") } else { t!("memo-off") },
        );
    }
    table(ui, rect, &t!("memo"), text_size, |room| {
        // The newest entries, or those around the one that is read.
        let place = touched
            .map_or(memo.len(), |call| trace.memo(trace.call(call).last_step as usize).len());
        let end = (place + room / 2).max(room).min(memo.len());
        let entry = |&index: &u32| {
            let call = trace.call(index);
            let text = short_key(trace, call);
            // With reuse either player can meet a sum, so an entry is only about the one to move.
            let meaning = if trace.start.rules().reuse() {
                t!("memo-mover", wins = call.mover_wins)
            } else {
                t!("memo-for", wins = call.mover_wins, player = trace.mover(call))
            };
            let is_roomy = rect.width()
                > 8.0 * notation::key(trace, trace.call(0)).1.len() as f32 + 11.0 * text_size;
            let remark = if is_roomy { meaning } else { call.mover_wins.to_string() };
            Entry { text, remark: (remark, palette.ink), marked: touched == Some(index) }
        };
        memo[end.saturating_sub(room)..end].iter().map(entry).collect()
    });
}
