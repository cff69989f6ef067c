//! The Check view: marks one student's answers, or a class's. Their code is never run.

mod answers;
mod class;
mod commands;
mod figures;
mod map;
mod names;
mod report;
mod snippet;

use egui::{Label, Rect, RichText, ScrollArea, Ui};

use super::{Sidebar, ViewUi, status::status};
use crate::{
    formats::answers::{Class, Paper},
    gui::{
        command::everywhere::{HIDE_ANSWERS, RETRY},
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, Cut, GAP, note, panel, placeholder, row, title, within},
    },
    state::check::CheckAction,
    text::t,
    work::{Halt, Lane, Status},
};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar { is_shown: false, ..Sidebar::USUAL },
    commands: commands::ALL,
    takes_numbers: false,
    figures: figures::FIGURES,
    on_paper: |_| None,
    files: figures::FILES,
};

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    if cx.state.check.submission.is_none() {
        placeholder(ui, page.cut_bottom(24.0, GAP), t!("check-empty"));
        inputs(ui, page, cx);
        return;
    }
    let top = page.cut_top((page.height() * 0.28).clamp(128.0, 300.0), GAP);
    inputs(ui, top, cx);
    results(ui, panel(ui, page), cx);
}

/// The file to run, and the box for what it prints.
fn inputs(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let left = rect.cut_left((rect.width() - GAP) / 2.0, GAP);
    snippet::show(ui, panel(ui, left), cx);
    answers::show(ui, panel(ui, rect), cx);
}

fn results(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    if let Some(Status::Halted(Halt::Failed(failure))) = cx.state.status(Lane::Table) {
        failed(ui, rect, cx, failure.to_string());
        return;
    }
    let Some(map) = cx.shown.map else {
        row(ui, rect.cut_top(34.0, 0.0), |ui| {
            title(ui, t!("check-hidden"));
            cx.toggle(ui, HIDE_ANSWERS, &t!("check-show"), false);
        });
        return;
    };
    let Some(class) = map.class() else {
        row(ui, rect.cut_top(34.0, 0.0), |ui| status(ui, cx, Lane::Table));
        return;
    };
    match class.as_ref() {
        Class::One(marks) => report::show(ui, rect, cx, marks),
        Class::Many(papers) => match cx.state.check.paper.and_then(|index| papers.get(index)) {
            Some(open) => paper(ui, rect, cx, open),
            None => class::show(ui, rect, cx, papers),
        },
    }
}

fn paper(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, paper: &Paper) {
    row(ui, rect.cut_top(28.0, 4.0), |ui| {
        if ui.button(t!("class-back")).clicked() {
            cx.act(CheckAction::OpenPaper(None));
        }
        note(ui, paper.path.display().to_string());
    });
    match &paper.marks {
        Ok(marks) => report::show(ui, rect, cx, marks),
        Err(error) => failed(ui, rect, cx, error.to_string()),
    }
}

fn failed(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, reason: String) {
    within(ui, rect, |ui| {
        ui.horizontal(|ui| {
            let heading = RichText::new(t!("check-failed")).font(theme::bold(22.0));
            ui.label(heading.color(Palette::of(ui).error));
            if cx.state.check.paper.is_none() {
                widgets::at_right(ui, "retry", |ui| cx.button(ui, RETRY));
            }
        });
        ScrollArea::vertical()
            .id_salt("problems")
            .show(ui, |ui| ui.add(Label::new(reason).selectable(true)));
    });
}
