//! The report on one solution.

use egui::{Color32, Rect, RichText, ScrollArea, Ui};

use super::map;
use crate::{
    analysis::check::{Marks, Mistake},
    game::print::joined,
    gui::{
        context::ViewContext,
        theme::Palette,
        widgets::{self, Cut, muted, note, row, title, within},
    },
    state::Link,
    text::{about, marking, name, t},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, marks: &Marks) {
    heading(ui, rect.cut_top(56.0, 8.0), cx, marks);
    let left = rect.cut_left((rect.width() * 0.4).min(520.0), 18.0);
    within(ui, left, |ui| {
        let area = ScrollArea::vertical().id_salt("findings").auto_shrink(false);
        area.show(ui, |ui| findings(ui, cx, marks));
    });
    map::show(ui, rect, cx, marks);
}

pub fn result_color(ui: &Ui, marks: &Marks) -> Color32 {
    let palette = Palette::of(ui);
    if marks.is_thin_pass() {
        palette.muted
    } else if marks.passes() {
        palette.ink
    } else {
        palette.error
    }
}

fn heading(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, marks: &Marks) {
    let color = result_color(ui, marks);
    let below = widgets::headline(ui, rect, &marking::verdict(marks), color);
    row(ui, below, |ui| note(ui, joined(marking::by_winner(marks), "    ·    ")));
    if let Some(game) = marks.first_failure() {
        let label = t!("check-why", max = game.max(), total = game.total());
        row(ui, rect.with_max_y(below.top()), |ui| {
            if widgets::at_right(ui, "why", |ui| ui.button(label).clicked()) {
                cx.act(Link::Explain(game));
            }
        });
    }
}

fn findings(ui: &mut Ui, cx: &mut ViewContext<'_>, marks: &Marks) {
    let mut notes = marking::notes(&marks.sheet).into_iter();
    // A doubt about the columns is the first note. It leads, since it puts all the rest in doubt.
    if marks.sheet.doubt.is_some()
        && let Some(doubt) = notes.next()
    {
        ui.label(RichText::new(doubt).color(Palette::of(ui).error));
    }
    for finding in marking::findings(marks) {
        ui.label(finding);
    }
    if marks.passes() && !marks.is_thin {
        ui.label(t!("check-advice"));
    }
    if let Some(caution) = marking::caution(marks) {
        muted(ui, caution);
    }
    for &mistake in marks.likely_mistakes() {
        ui.add_space(4.0);
        title(ui, t!("check-mistake", title = name("mistake", mistake)));
        ui.label(RichText::new(about("mistake", mistake, "explanation")).size(13.5));
        if mistake == Mistake::MemoOnSum
            && let Some(wrong) = marks.first_wrong
            && ui.button(t!("check-twins")).clicked()
        {
            cx.act(Link::ShowTwins(wrong.rules));
        }
    }
    for remark in notes {
        muted(ui, remark);
    }
}
