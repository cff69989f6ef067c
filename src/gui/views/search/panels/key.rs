//! The key under which the memo knows the running call.

use egui::{Align2, Label, Rect, RichText, StrokeKind, Ui, vec2};

use super::label;
use crate::{
    analysis::trace::Trace,
    game::print::joined,
    gui::{
        theme::{self, Palette},
        widgets::{Cut, note, row, title, within},
    },
    solver::Style,
    text::t,
};

pub fn key(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let (palette, rules) = (Palette::of(ui), trace.start.rules());
    let call = trace.running(step).map(|call| trace.call(call));
    let (used, sum) = call
        .map_or((trace.start.board().used, trace.start.sum()), |call| (call.used, call.sum.into()));
    let counts_down = trace.method.style == Style::CountDown;
    let (heading, why) = match (rules.reuse(), counts_down) {
        (false, false) => (t!("key-mask"), t!("key-mask-why")),
        (false, true) => (t!("key-free"), t!("key-free-why")),
        (true, false) => (t!("key-sum"), t!("key-sum-why")),
        (true, true) => (t!("key-need"), t!("key-sum-why")),
    };
    row(ui, rect.cut_top(18.0, 4.0), |ui| {
        title(ui, heading);
        let terms = if (2..=5).contains(&used.len()) {
            format!("{} = ", joined(used.iter(), " + "))
        } else {
            String::new()
        };
        note(
            ui,
            if counts_down {
                format!("need = {}", rules.total() - sum)
            } else {
                format!("sum = {terms}{sum}")
            },
        );
    });
    let why_rect = if rules.reuse() {
        rect
    } else {
        rect.cut_bottom(
            (text_size - 0.5) * if rect.width() < 24.0 * text_size { 3.8 } else { 2.5 },
            2.0,
        )
    };
    // The point is made once the memo has first answered.
    if trace.counters(step).memo_hits > 0 {
        within(ui, why_rect, |ui| {
            ui.add(Label::new(RichText::new(why).size(text_size).weak()).wrap())
        });
    }
    if rules.reuse() {
        return;
    }

    label(ui, rect, "mask", || t!("key-used", picks = joined(used.iter(), ", ")));
    let rows = if rules.max() > 16 { 2 } else { 1 };
    let columns = rules.max().div_ceil(rows);
    let size = vec2(
        (rect.width() / f32::from(columns)).min(40.0),
        (rect.height() / f32::from(rows)).min(56.0),
    );
    for number in rules.pool() {
        // A mask is written with its lowest bit last; a tuple starts with its smallest number.
        let place = if counts_down { number - 1 } else { rules.max() - number };
        let mut cell = Rect::from_min_size(
            rect.min + vec2(f32::from(place % columns), f32::from(place / columns)) * size,
            size,
        );
        let bit = cell.cut_top(size.y * 0.58, 0.0).shrink2(vec2(1.0, 0.0));
        let is_used = used.contains(number);
        let (fill, ink) =
            if is_used { (palette.ink, palette.card) } else { (palette.card, palette.ink) };
        ui.painter().rect(
            bit,
            3.0,
            fill,
            (1.0, if is_used { palette.ink } else { palette.border }),
            StrokeKind::Inside,
        );
        let text = if counts_down {
            ["✓", "–"][usize::from(is_used)]
        } else {
            ["0", "1"][usize::from(is_used)]
        };
        let font_size = (size.min_elem() * 0.5).clamp(11.0, 18.0).round();
        ui.painter().text(bit.center(), Align2::CENTER_CENTER, text, theme::bold(font_size), ink);
        ui.painter().text(
            cell.center(),
            Align2::CENTER_CENTER,
            number,
            theme::regular(font_size.min(14.0)),
            palette.muted,
        );
    }
}
