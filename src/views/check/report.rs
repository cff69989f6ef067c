//! The report on one solution.

use egui::{Color32, Rect, ScrollArea, Ui};

use super::{Check, map};
use crate::{
    analysis::check::{Grade, Marks, Mistake},
    text::{about, marking, name, t},
    views::common::{context::UiContext, request::Request},
    widgets::{self, Cut, HEADLINE_HEIGHT, muted, theme::Palette, title, within},
};

/// What tells a result from the others at a glance.
pub struct Look {
    pub sign: char,
    pub color: Color32,
}

impl Look {
    /// A file that was not marked has no grade.
    pub fn of(ui: &Ui, grade: Option<Grade>) -> Self {
        let palette = Palette::of(ui);
        match grade {
            Some(Grade::Pass) => Self { sign: '✓', color: palette.right },
            Some(Grade::Incomplete) => Self { sign: '△', color: palette.incomplete },
            Some(Grade::Fail) => Self { sign: '✗', color: palette.error },
            None => Self { sign: '?', color: palette.ink },
        }
    }

    pub fn signed(&self, text: &str) -> String {
        format!("{}  {text}", self.sign)
    }
}

pub fn show(ui: &mut Ui, mut rect: Rect, view: &mut Check, cx: &mut UiContext<'_>, marks: &Marks) {
    heading(ui, &mut rect, Some(marks.grade()), &marking::verdict(marks));
    // A pass has nothing to explain, so its map takes the room.
    if marks.grade() != Grade::Pass {
        let left = rect.cut_left((rect.width() * 0.36).min(480.0), 18.0);
        within(ui, left, |ui| {
            let area = ScrollArea::vertical().id_salt("findings").auto_shrink(false);
            area.show(ui, |ui| findings(ui, cx, marks));
        });
    } else if let Some(skipped) = marking::skipped(&marks.sheet) {
        widgets::row(ui, rect.cut_top(18.0, 8.0), |ui| widgets::note(ui, skipped));
    }
    map::show(ui, rect, view, cx, marks);
}

/// Why a file was not marked.
pub fn refusal(ui: &mut Ui, mut rect: Rect, reason: String) {
    heading(ui, &mut rect, None, &t!("check-failed"));
    within(ui, rect, |ui| {
        let area = ScrollArea::vertical().id_salt("problems");
        area.show(ui, |ui| ui.add(egui::Label::new(reason).selectable(true)));
    });
}

fn heading(ui: &mut Ui, rect: &mut Rect, grade: Option<Grade>, sentence: &str) {
    let look = Look::of(ui, grade);
    widgets::headline(ui, rect.cut_top(HEADLINE_HEIGHT, 12.0), &look.signed(sentence), look.color);
}

fn findings(ui: &mut Ui, cx: &mut UiContext<'_>, marks: &Marks) {
    for finding in marking::findings(marks) {
        ui.label(finding);
    }
    if let Some(wrong) = marks.first_wrong {
        let game = wrong.rules;
        if ui.button(t!("check-why", max = game.max(), total = game.total())).clicked() {
            cx.request(Request::ShowSearch(game));
        }
    }
    if let Some(lookalike) = &marks.lookalike {
        ui.add_space(10.0);
        ui.label(marking::evidence(lookalike));
        for &mistake in lookalike.mistakes() {
            explain(ui, cx, marks, mistake);
        }
    }
    if let Some(skipped) = marking::skipped(&marks.sheet) {
        ui.add_space(10.0);
        muted(ui, skipped);
    }
}

fn explain(ui: &mut Ui, cx: &mut UiContext<'_>, marks: &Marks, mistake: Mistake) {
    title(ui, name("mistake", mistake));
    ui.label(about("mistake", mistake, "explanation"));
    if mistake == Mistake::MemoOnSum
        && let Some(wrong) = marks.first_wrong
        && ui.button(t!("check-twins")).clicked()
    {
        cx.request(Request::ShowTwins(wrong.rules));
    }
}
