//! The calls that are running.

use egui::{Rect, Ui};

use super::table::{Entry, short_key, table};
use crate::{
    analysis::trace::Trace,
    gui::{
        theme::Palette,
        widgets::{Cut, note, placeholder, row, title},
    },
    text::{notation, t},
};

pub fn stack(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let running = trace.running(step);
    row(ui, rect.cut_top(18.0, 4.0), |ui| {
        title(ui, t!("stack"));
        running.map(|call| note(ui, t!("stack-depth", depth = trace.call(call).depth + 1)))
    });
    let Some(running) = running else { return placeholder(ui, rect, t!("stack-empty")) };
    let color = Palette::of(ui).muted;
    let is_roomy = rect.width() > 7.0 * notation::key(trace, trace.call(0)).1.len() as f32 + 110.0;
    table(ui, rect, &t!("stack"), text_size, |room| {
        let entry = |index: u32| {
            let call = trace.call(index);
            let picked =
                if index == 0 { t!("stack-start") } else { t!("stack-pick", pick = call.pick) };
            Entry {
                text: short_key(trace, call),
                remark: (
                    if is_roomy { t!("stack-sum", call = picked, sum = call.sum) } else { picked },
                    color,
                ),
                marked: index == running,
            }
        };
        let mut entries: Vec<Entry> = trace.stack(running).take(room).map(entry).collect();
        entries.reverse();
        entries
    });
}
