//! The Check view: marks one student's answers, or a class's. Their code is never run.

mod class;
mod commands;
mod figures;
pub mod logic;
mod map;
mod names;
mod report;
mod steps;

use egui::{Rect, Ui};

use self::logic::CheckAction;
use super::{
    Sidebar, ViewUi,
    common::{
        command::{
            common::PASTE,
            everywhere::{HIDE_ANSWERS, RETRY},
        },
        context::ViewContext,
        status::status,
    },
};
use crate::{
    formats::answers::{Class, Source},
    session::Map,
    text::t,
    widgets::{self, Cut, note, panel, row, title},
    work::{Failure, Halt, Lane, Status, ask},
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

fn show(ui: &mut Ui, page: Rect, cx: &mut ViewContext<'_>) {
    if let Some(text) = widgets::take_paste(ui.ctx()) {
        cx.act(CheckAction::Mark(Source::Text(text)));
    }
    let Some(ask::Marks { source }) = &cx.state.check.submission else {
        steps::show(ui, page, cx);
        return;
    };
    let mut rect = panel(ui, page);
    row(ui, rect.cut_top(28.0, 10.0), |ui| what_is_marked(ui, cx, source));
    results(ui, rect, cx);
}

/// The way back, the name of what the page is about, and the ways to hand in something else.
fn what_is_marked(ui: &mut Ui, cx: &mut ViewContext<'_>, source: &Source) {
    if let Some(paper) = cx.shown.map.and_then(Map::open_paper) {
        if ui.button(t!("class-back")).clicked() {
            cx.act(CheckAction::OpenPaper(None));
        }
        note(ui, paper.path.display().to_string());
        return;
    }
    if ui.button(t!("check-again")).clicked() {
        cx.act(CheckAction::StartAgain);
    }
    cx.buttons(ui, &[PASTE, commands::OPEN_FILE]);
    if failure(cx).is_some() {
        cx.button(ui, RETRY);
    }
    let name = match source {
        Source::Text(_) => t!("check-pasted"),
        Source::Paths(paths) => match &paths[..] {
            [path] => path.display().to_string(),
            _ => t!("check-files", count = paths.len()),
        },
    };
    note(ui, name);
}

/// A refusal can tell which answers are right, so it is hidden with the marks.
fn failure<'a>(cx: &ViewContext<'a>) -> Option<&'a Failure> {
    cx.shown.map?;
    match cx.state.status(Lane::Table)? {
        Status::Halted(Halt::Failed(failure)) => Some(failure),
        _ => None,
    }
}

fn results(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let Some(map) = cx.shown.map else {
        row(ui, rect.cut_top(34.0, 0.0), |ui| {
            title(ui, t!("check-hidden"));
            cx.toggle(ui, HIDE_ANSWERS, &t!("check-show"), false);
        });
        return;
    };
    if let Some(failure) = failure(cx) {
        report::refusal(ui, rect, failure.to_string());
        return;
    }
    let Some(class) = map.class() else {
        row(ui, rect.cut_top(34.0, 0.0), |ui| status(ui, cx, Lane::Table));
        return;
    };
    match (class.as_ref(), map.open_paper().map(|paper| &paper.marks)) {
        (Class::One(marks), _) => report::show(ui, rect, cx, marks),
        (Class::Many(_), Some(Ok(marks))) => report::show(ui, rect, cx, marks),
        (Class::Many(_), Some(Err(error))) => report::refusal(ui, rect, error.to_string()),
        (Class::Many(papers), None) => class::show(ui, rect, cx, papers),
    }
}
