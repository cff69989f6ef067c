//! What happens at a step, and the counters so far.

use egui::{Label, Rect, RichText, TextWrapMode, Ui, vec2};

use crate::{
    analysis::trace::Trace,
    game::{Rules, print::grouped},
    text::{narration::narrate, t},
    widgets::{
        Cut, row,
        theme::{self, type_size},
        within,
    },
};

pub fn show(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    // The counters widen with their labels.
    let stretch = text_size / type_size::CODE;
    let sentence_rect = rect.cut_left(rect.width() - 14.0 - 252.0 * stretch, 14.0);
    let sentence_size =
        if sentence_rect.width() > 640.0 { type_size::SUBHEADING } else { type_size::LEAD };
    let sentence = RichText::new(narrate(trace, step)).size(sentence_size);
    row(ui, sentence_rect, |ui| ui.add(Label::new(sentence).wrap()));

    let counters = trace.counters(step);
    let number_size = match counters.calls {
        ..10_000 => 20.0,
        10_000..100_000 => 17.0,
        _ => 14.5,
    };
    let mut counter = |width: f32, count: u64, label: String| {
        let place = rect.cut_left(width * stretch, 0.0).shrink2(vec2(0.0, 8.0));
        within(ui, place, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            let number = grouped(count);
            let name = format!("{number} {label}");
            ui.label(RichText::new(number).font(theme::bold(number_size))).accessible_name(name);
            ui.label(RichText::new(label).size(text_size).weak());
        });
    };
    counter(76.0, counters.calls, t!("counter-calls", count = counters.calls));
    counter(78.0, counters.memo_hits, t!("counter-hits", count = counters.memo_hits));
    counter(94.0, counters.stored, t!("counter-stored", room = possible_keys(trace.start.rules())));
}

/// How many entries the memo could have: one for each sum with reuse, and for each mask without.
fn possible_keys(rules: Rules) -> String {
    if rules.reuse() {
        grouped(rules.total().max(0))
    } else {
        format!("2{}", superscript(rules.max()))
    }
}

fn superscript(number: u8) -> String {
    let digits = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]).collect()
}
