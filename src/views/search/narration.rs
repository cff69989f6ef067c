//! What happens at a step, and the counters so far.

use egui::{Rect, RichText, TextWrapMode, Ui};

use super::page::text_size;
use crate::{
    analysis::trace::Trace,
    game::print::grouped,
    text::{narration::narrate, t},
    views::common::context::UiContext,
    widgets::{
        self, Cut,
        theme::{self, type_size},
    },
};

const COUNTER_WIDTH: f32 = 76.0;

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &UiContext<'_>, trace: &Trace, step: usize) {
    let text_size = text_size(cx);
    let counters = trace.counters(step);
    let mut shown = Vec::new();
    // Until a class has met the memo, there is nothing to compare a count with.
    if trace.method.memo || cx.session.lesson.is_none() {
        shown.push((counters.calls, t!("counter-calls", count = counters.calls)));
    }
    if trace.method.memo {
        shown.push((counters.memo_hits, t!("counter-hits", count = counters.memo_hits)));
    }
    // The counters widen with their labels.
    let width = COUNTER_WIDTH * text_size / type_size::CODE;
    let sentence = rect.cut_left(rect.width() - 14.0 - width * shown.len() as f32, 14.0);
    let size = if cx.session.is_quiet() { type_size::TITLE } else { type_size::SUBHEADING };
    widgets::fitted_paragraph(ui, sentence, "", &narrate(trace, step), size);

    let number_size = match counters.calls {
        ..10_000 => type_size::TITLE,
        10_000..100_000 => type_size::SUBHEADING,
        _ => type_size::BODY,
    };
    rect.min.y = rect.center().y - (number_size + text_size) * 0.62;
    for (count, label) in shown {
        widgets::within(ui, rect.cut_left(width, 0.0), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            let number = grouped(count);
            let name = format!("{number} {label}");
            ui.label(RichText::new(number).font(theme::bold(number_size))).accessible_name(name);
            ui.label(RichText::new(label).size(text_size).weak());
        });
    }
}
