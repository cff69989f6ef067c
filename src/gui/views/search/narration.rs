//! What happens at a step, and the counters so far.

use egui::{Rect, RichText, Ui};

use crate::{
    analysis::trace::Trace,
    game::print::{grouped, joined},
    gui::{
        theme,
        widgets::{Cut, row, within},
    },
    text::{narration::narrate, t},
};

pub fn narration(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let counters = trace.counters(step);
    let room = match trace.start.rules() {
        rules if rules.reuse() => grouped(rules.total().max(0)),
        rules => format!("2{}", superscript(rules.max())),
    };
    let stretch = text_size / 12.5;
    let sentence = rect.cut_left(rect.width() - 14.0 - 252.0 * stretch, 14.0);
    let size = if sentence.width() > 640.0 { 17.0 } else { 15.0 };
    row(ui, sentence, |ui| {
        ui.add(egui::Label::new(RichText::new(narrate(trace, step)).size(size)).wrap())
    });
    for (count, label, width) in [
        (counters.calls, t!("counter-calls", count = counters.calls), 76.0),
        (counters.memo_hits, t!("counter-hits", count = counters.memo_hits), 78.0),
        (counters.stored, t!("counter-stored", room), 94.0),
    ] {
        within(ui, rect.cut_left(width * stretch, 0.0).shrink2(egui::vec2(0.0, 8.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            let size = match counters.calls {
                ..10_000 => 20.0,
                10_000..100_000 => 17.0,
                _ => 14.5,
            };
            ui.label(RichText::new(grouped(count)).font(theme::bold(size)))
                .accessible_name(format!("{} {label}", grouped(count)));
            ui.label(RichText::new(label).size(text_size).weak());
        });
    }
}

fn superscript(number: u8) -> String {
    let digits = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    joined(number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]), "")
}
