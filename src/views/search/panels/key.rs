//! The key under which the memo knows the running call.

use egui::{Align2, Label, Pos2, Rect, RichText, StrokeKind, Ui, Vec2, vec2};

use super::describe_area;
use crate::{
    analysis::trace::Trace,
    game::{Pool, Rules, print::joined},
    solver::Style,
    text::t,
    widgets::{
        Cut, note, row,
        theme::{self, Palette},
        title, within,
    },
};

pub fn show(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let key = MemoKey::at(trace, step);
    row(ui, rect.cut_top(18.0, 4.0), |ui| {
        title(ui, key.title());
        note(ui, key.equation());
    });
    let has_mask = !key.rules.reuse();
    let explanation_rect = if has_mask {
        let lines = if rect.width() < 24.0 * text_size { 3.8 } else { 2.5 };
        rect.cut_bottom((text_size - 0.5) * lines, 2.0)
    } else {
        rect
    };
    // Why the key is enough only matters once the memo has answered a call.
    if trace.counters(step).memo_hits > 0 {
        let explanation = RichText::new(key.explanation()).size(text_size).weak();
        within(ui, explanation_rect, |ui| ui.add(Label::new(explanation).wrap()));
    }
    if has_mask {
        describe_area(ui, rect, "mask", || t!("key-used", picks = joined(key.used, ", ")));
        key.paint_mask(ui, rect, text_size);
    }
}

struct MemoKey {
    rules: Rules,
    style: Style,
    used: Pool,
    sum: i64,
}

impl MemoKey {
    /// That of the running call or, while there is none, of the start.
    fn at(trace: &Trace, step: usize) -> Self {
        let rules = trace.start.rules();
        let style = trace.method.style;
        match trace.running(step).map(|index| trace.call(index)) {
            Some(call) => Self { rules, style, used: call.used, sum: call.sum.into() },
            None => Self { rules, style, used: trace.start.board().used(), sum: trace.start.sum() },
        }
    }

    fn title(&self) -> String {
        match self.style {
            Style::Bitmask if self.rules.reuse() => t!("key-sum"),
            Style::CountDown if self.rules.reuse() => t!("key-need"),
            Style::Bitmask => t!("key-mask"),
            Style::CountDown => t!("key-free"),
        }
    }

    fn explanation(&self) -> String {
        if self.rules.reuse() {
            return t!("key-sum-why");
        }
        match self.style {
            Style::Bitmask => t!("key-mask-why"),
            Style::CountDown => t!("key-free-why"),
        }
    }

    /// The listing's variable that follows from the key, with its value.
    fn equation(&self) -> String {
        if self.style == Style::CountDown {
            format!("need = {}", self.rules.total() - self.sum)
        } else if (2..=5).contains(&self.used.len()) {
            format!("sum = {} = {}", joined(self.used, " + "), self.sum)
        } else {
            format!("sum = {}", self.sum)
        }
    }

    /// A box for each number, in one row or two.
    fn paint_mask(&self, ui: &Ui, rect: Rect, text_size: f32) {
        let max = self.rules.max();
        let rows = if max > 16 { 2 } else { 1 };
        let columns = max.div_ceil(rows);
        let width = (rect.width() / f32::from(columns)).min(text_size * 3.4);
        let height = (rect.height() / f32::from(rows)).min(text_size * 4.8);
        let size = vec2(width, height);
        for number in self.rules.pool() {
            // A mask is written with its lowest bit last; a tuple starts with its smallest number.
            let index = match self.style {
                Style::Bitmask => max - number,
                Style::CountDown => number - 1,
            };
            let place = vec2(f32::from(index % columns), f32::from(index / columns));
            self.paint_bit(ui, rect.min + place * size, size, number);
        }
    }

    /// Whether a number is used, above the number itself.
    fn paint_bit(&self, ui: &Ui, corner: Pos2, size: Vec2, number: u8) {
        let palette = Palette::of(ui);
        let painter = ui.painter();
        let mut below = Rect::from_min_size(corner, size);
        let bit = below.cut_top(size.y * 0.58, 0.0).shrink2(vec2(1.0, 0.0));

        let is_used = self.used.contains(number);
        let fill = if is_used { palette.ink } else { palette.panel };
        let edge = if is_used { palette.ink } else { palette.border };
        painter.rect(bit, 3.0, fill, (1.0, edge), StrokeKind::Inside);

        let symbol = match self.style {
            Style::Bitmask if is_used => "1",
            Style::Bitmask => "0",
            Style::CountDown if is_used => "–",
            Style::CountDown => "✓",
        };
        let ink = if is_used { palette.panel } else { palette.ink };
        let text_size = (size.min_elem() * 0.5).clamp(11.0, 26.0).round();
        painter.text(bit.center(), Align2::CENTER_CENTER, symbol, theme::bold(text_size), ink);
        let font = theme::regular(text_size.min(14.0));
        painter.text(below.center(), Align2::CENTER_CENTER, number, font, palette.muted);
    }
}
