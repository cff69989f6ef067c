//! The answers that the search has stored.

use egui::{Rect, Ui};

use super::table::{self, CallRow};
use crate::{
    analysis::trace::{Call, Ending, Event, Trace, TraceStep},
    text::t,
    widgets::{Cut, note, placeholder, row, theme::Palette, title},
};

pub fn show(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let memo = trace.memo(step);
    let written = written_at(trace, step);
    let read = read_at(trace, step);
    row(ui, rect.cut_top(18.0, 4.0), |ui| {
        title(ui, t!("memo"));
        if written.is_some() {
            note(ui, t!("memo-written"));
        } else if read.is_some() {
            note(ui, t!("memo-read"));
        } else {
            note(ui, t!("memo-size", count = memo.len()));
        }
    });
    if memo.is_empty() {
        let text = if trace.method.memo { t!("memo-empty") } else { t!("memo-off") };
        placeholder(ui, rect, text);
        return;
    }

    let touched = written.or(read);
    let is_roomy = rect.width() > 8.0 * table::key_length(trace) + 11.0 * text_size;
    let mut rows = Vec::new();
    for &index in shown_entries(trace, memo, touched, table::rows_that_fit(rect, text_size)) {
        let call = trace.call(index);
        let remark = if is_roomy { meaning(trace, call) } else { call.mover_wins.to_string() };
        let key = table::short_key(trace, call);
        rows.push(CallRow { key, remark, is_highlighted: touched == Some(index) });
    }
    table::show(ui, rect, &t!("memo"), &rows, text_size, Palette::of(ui).ink);
}

/// The call whose answer is stored at a step.
fn written_at(trace: &Trace, step: usize) -> Option<u32> {
    match trace.steps[step] {
        TraceStep::In(index, Event::Return { .. }) if trace.method.memo => Some(index),
        _ => None,
    }
}

/// The call whose stored answer is found at a step.
fn read_at(trace: &Trace, step: usize) -> Option<u32> {
    let TraceStep::In(index, Event::Hit { .. }) = trace.steps[step] else { return None };
    let Ending::Hit { first } = trace.call(index).ending else { return None };
    Some(first)
}

/// At most `room` entries: those around the one that is touched, or else the newest.
fn shown_entries<'a>(
    trace: &Trace,
    memo: &'a [u32],
    touched: Option<u32>,
    room: usize,
) -> &'a [u32] {
    let middle = match touched {
        // An entry is the newest at the step at which its call returns.
        Some(index) => trace.memo(trace.call(index).last_step as usize).len(),
        None => memo.len(),
    };
    let end = (middle + room / 2).max(room).min(memo.len());
    &memo[end.saturating_sub(room)..end]
}

fn meaning(trace: &Trace, call: &Call) -> String {
    // With reuse either player can meet a sum, so an entry is only about the one to move.
    if trace.start.rules().reuse() {
        t!("memo-mover", wins = call.mover_wins)
    } else {
        t!("memo-for", wins = call.mover_wins, player = trace.mover(call))
    }
}
