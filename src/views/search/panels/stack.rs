//! The calls that are running.

use egui::{Rect, Ui};

use super::table::{self, CallRow};
use crate::{
    analysis::trace::Trace,
    text::t,
    widgets::{Cut, note, placeholder, row, theme::Palette, title},
};

pub fn show(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let running = trace.running(step);
    row(ui, rect.cut_top(18.0, 4.0), |ui| {
        title(ui, t!("stack"));
        if let Some(index) = running {
            note(ui, t!("stack-depth", depth = trace.call(index).depth + 1));
        }
    });
    let Some(running) = running else {
        placeholder(ui, rect, t!("stack-empty"));
        return;
    };

    let is_roomy = rect.width() > 7.0 * table::key_length(trace) + 110.0;
    // The innermost calls that fit, with the running one at the bottom.
    let mut rows = Vec::new();
    for index in trace.stack(running).take(table::rows_that_fit(rect, text_size)) {
        let call = trace.call(index);
        let origin =
            if index == 0 { t!("stack-start") } else { t!("stack-pick", pick = call.pick) };
        let remark = if is_roomy { t!("stack-sum", call = origin, sum = call.sum) } else { origin };
        let key = table::short_key(trace, call);
        rows.push(CallRow { key, remark, is_highlighted: index == running });
    }
    rows.reverse();
    table::show(ui, rect, &t!("stack"), &rows, text_size, Palette::of(ui).muted);
}
