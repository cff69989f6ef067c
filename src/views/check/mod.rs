//! The Check view: marks one student's answers, or a class's. Their code is never run.

mod class;
mod commands;
mod figures;
pub mod logic;
mod map;
mod names;
mod report;
mod steps;

use std::cell::RefCell;

use egui::{Rect, Ui};

use self::logic::{Check, CheckAction};
use super::common::{
    command::{AppRequest, Command},
    context::{Part, ViewContext},
    data_file::DataFile,
    figure::Figure,
    page::{Layout, Page},
    status::status,
};
use crate::{
    analysis::check::Marks,
    formats::answers::{Class, Source},
    session::{Action, Link, Notice},
    text::{marking, t},
    widgets::{self, Cut, HeatmapMemory, note, panel, row, title},
    work::{Failure, Halt, Lane, Status, ask},
};

#[derive(Clone, Default)]
pub struct Memory {
    map: HeatmapMemory,
}

impl Part for Check {
    type Action = CheckAction;
    type Memory = Memory;

    fn memory(&self) -> &RefCell<Memory> {
        &self.memory
    }
}

impl Page for Check {
    const LAYOUT: Layout = Layout { has_sidebar: false, ..Layout::USUAL };
    const COMMANDS: &[Command<Self>] = commands::ALL;
    const FIGURES: &[Figure<Self>] = figures::FIGURES;
    const FILES: &[DataFile<Self>] = figures::FILES;

    fn page(ui: &mut Ui, page: Rect, cx: &mut ViewContext<'_, Self>) {
        if let Some(text) = widgets::take_paste(ui.ctx()) {
            cx.send(Link::Mark(Source::Text(text)));
        }
        let Some(ask::Marks { source }) = &cx.view.submission else {
            steps::show(ui, page, cx);
            return;
        };
        let mut rect = panel(ui, page);
        let mut top = rect.cut_top(28.0, 10.0);
        if let Some(marks) = cx.view.marks(cx.session) {
            let left = top.cut_left(top.width() - 240.0, 8.0);
            row(ui, top, |ui| hand_back(ui, cx, marks));
            top = left;
        }
        row(ui, top, |ui| what_is_marked(ui, cx, source));
        results(ui, rect, cx);
    }
}

/// The way back, the name of what the page is about, and the ways to hand in something else.
fn what_is_marked(ui: &mut Ui, cx: &mut ViewContext<'_, Check>, source: &Source) {
    if let Some(paper) = cx.view.open_paper(cx.session) {
        if ui.button(t!("class-back")).clicked() {
            cx.act(CheckAction::OpenPaper(None));
        }
        note(ui, paper.path.display().to_string());
        return;
    }
    if ui.button(t!("check-again")).clicked() {
        cx.act(CheckAction::StartAgain);
    }
    cx.buttons(ui, &[Command::PASTE, commands::OPEN_FILE]);
    if failure(cx).is_some() {
        cx.button(ui, Command::RETRY);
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

/// The ways to give a student their report.
fn hand_back(ui: &mut Ui, cx: &mut ViewContext<'_, Check>, marks: &Marks) {
    widgets::at_right(ui, "report", |ui| {
        if ui.button(t!("check-copy-report")).clicked() {
            ui.copy_text(marking::report(marks));
            cx.send(Action::Notify(Some(Notice::ReportCopied)));
        }
        if ui.button(t!("check-save-report")).clicked() {
            cx.send(AppRequest::Save(figures::REPORT.id));
        }
    });
}

/// A refusal can tell which answers are right, so it is hidden with the marks.
fn failure<'a>(cx: &ViewContext<'a, Check>) -> Option<&'a Failure> {
    cx.revealed.map?;
    match cx.session.status(Lane::Table)? {
        Status::Halted(Halt::Failed(failure)) => Some(failure),
        _ => None,
    }
}

fn results(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Check>) {
    if cx.revealed.map.is_none() {
        row(ui, rect.cut_top(34.0, 0.0), |ui| {
            title(ui, t!("check-hidden"));
            cx.toggle(ui, Command::HIDE_ANSWERS, &t!("check-show"), false);
        });
        return;
    }
    if let Some(failure) = failure(cx) {
        report::refusal(ui, rect, failure.to_string());
        return;
    }
    let Some(class) = cx.view.class(cx.session) else {
        row(ui, rect.cut_top(34.0, 0.0), |ui| status(ui, cx, Lane::Table));
        return;
    };
    match (class.as_ref(), cx.view.open_paper(cx.session).map(|paper| &paper.marks)) {
        (Class::One(marks), _) => report::show(ui, rect, cx, marks),
        (Class::Many(_), Some(Ok(marks))) => report::show(ui, rect, cx, marks),
        (Class::Many(_), Some(Err(error))) => report::refusal(ui, rect, error.to_string()),
        (Class::Many(papers), None) => class::show(ui, rect, cx, papers),
    }
}
