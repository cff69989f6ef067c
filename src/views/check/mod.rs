//! The Check view: marks one student's answers, or a class's. Their code is never run.

mod class;
mod exports;
mod map;
mod names;
mod report;
mod steps;

use std::{path::Path, sync::Arc};

use egui::{Key, Rect, Ui};

use self::names::shared_folder;
use super::common::{
    algorithm::AlgorithmPage,
    command::{Command, PASTE, RETRY, REVEAL_MORE, Shortcut, ZOOM_SHORTCUTS, ctrl},
    context::UiContext,
    export::{Export, Format},
    request::Request,
    status::status,
    view::{Layout, View},
};
use crate::{
    analysis::check::Marks,
    document::Reveal,
    formats::answers::{Class, Paper, Source},
    session::{Notice, Session},
    text::{marking, snippet::Snippet, t},
    widgets::{self, Cut, HeatmapMemory, Zoom, note, panel, row, title},
    work::{Failure, Halt, Lane, Status, ask},
};

const OPEN_FILE: Command = Command::new("open-file", &[ctrl(Key::O)]);
const SAVE_CLASS: Command = Command::new("save-class", &[ctrl(Key::S)]);

#[derive(Clone, Default)]
pub struct Check {
    /// The language of the file that is offered.
    pub language: Snippet,
    /// What has been handed in. It is somebody else's work, so it is neither saved nor undone.
    pub submission: Option<ask::Marks>,
    /// The file of a class whose report is open.
    pub paper: Option<usize>,
    map: HeatmapMemory,
    /// What a key or a button has asked of the map.
    zoom: Option<Zoom>,
}

impl Check {
    pub fn mark(&mut self, source: Source) {
        self.submission = Some(ask::Marks { source: Arc::new(source) });
        self.paper = None;
    }

    /// The marks, once they have come and unless they are hidden.
    pub fn class<'a>(&self, session: &'a Session) -> Option<&'a Arc<Class>> {
        session.revealed().map?.marks(self.submission.as_ref()?)
    }

    /// The file of a class whose report is open.
    fn open_paper<'a>(&self, session: &'a Session) -> Option<&'a Paper> {
        self.class(session)?.papers().get(self.paper?)
    }

    /// The file whose report is open, without the folder that it shares with the others.
    fn marked_file<'a>(&'a self, session: &'a Session) -> Option<&'a Path> {
        if let Some(paper) = self.open_paper(session) {
            return paper.path.strip_prefix(shared_folder(self.class(session)?.papers())).ok();
        }
        match self.submission.as_ref()?.source.as_ref() {
            Source::Paths(paths) => paths.first()?.file_name().map(Path::new),
            Source::Text(_) => None,
        }
    }

    /// The marks whose report is open.
    pub fn marks<'a>(&self, session: &'a Session) -> Option<&'a Marks> {
        match self.class(session)?.as_ref() {
            Class::One(marks) => Some(marks),
            Class::Many(_) => self.open_paper(session)?.marks.as_ref().ok(),
        }
    }
}

impl View for Check {
    fn ui(&mut self, ui: &mut Ui, mut page: Rect, cx: &mut UiContext<'_>) {
        if !cx.session.is_quiet() {
            let beside = AlgorithmPage::TestYourCode.show_all(ui, &mut page, cx);
            AlgorithmPage::TestYourCode.show_idea(ui, beside, cx);
        }
        if let Some(text) = widgets::take_paste(ui.ctx()) {
            cx.request(Request::Mark(Source::Text(text)));
        }
        let Some(ask::Marks { source }) = self.submission.clone() else {
            steps::show(ui, page, self, cx);
            return;
        };
        let mut rect = panel(ui, page);
        let mut top = rect.cut_top(28.0, 10.0);
        if let Some(marks) = self.marks(cx.session) {
            let left = top.cut_left(top.width() - 240.0, 8.0);
            row(ui, top, |ui| hand_back(ui, cx, marks));
            top = left;
        }
        row(ui, top, |ui| what_is_marked(ui, self, cx, &source));
        results(ui, rect, self, cx);
        self.zoom = None;
    }

    fn layout(&self) -> Layout {
        Layout { has_sidebar: false, ..Layout::USUAL }
    }

    fn stages(&self, _: &Session) -> Vec<Reveal> {
        if self.submission.is_some() { vec![Reveal::Map] } else { Vec::new() }
    }

    fn commands(&self, _: &Session) -> Vec<Shortcut> {
        let mut commands = vec![REVEAL_MORE.always(), PASTE.always()];
        commands.extend(ZOOM_SHORTCUTS);
        commands.extend([OPEN_FILE.always(), SAVE_CLASS.always()]);
        commands
    }

    fn run(&mut self, command: Command, cx: &mut UiContext<'_>) {
        match command {
            OPEN_FILE => cx.request(Request::ChooseAnswers),
            SAVE_CLASS => cx.request(Request::Export(exports::CLASS_TABLE, Format::File)),
            _ => self.zoom = command.zoom(),
        }
    }

    fn exports<'a>(&'a self, session: &'a Session) -> Vec<Export<'a>> {
        exports::all(self, session)
    }
}

/// The way back, the name of what the page is about, and the ways to hand in something else.
fn what_is_marked(ui: &mut Ui, view: &mut Check, cx: &mut UiContext<'_>, source: &Source) {
    if let Some(paper) = view.open_paper(cx.session) {
        if ui.button(t!("class-back")).clicked() {
            view.paper = None;
        }
        note(ui, paper.path.display().to_string());
        return;
    }
    if ui.button(t!("check-again")).clicked() {
        view.submission = None;
    }
    cx.buttons(ui, &[PASTE, OPEN_FILE]);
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

/// The ways to give a student their report.
fn hand_back(ui: &mut Ui, cx: &mut UiContext<'_>, marks: &Marks) {
    widgets::at_right(ui, "report", |ui| {
        if ui.button(t!("check-copy-report")).clicked() {
            ui.copy_text(marking::report(marks));
            cx.notify(Notice::ReportCopied);
        }
        if ui.button(t!("check-save-report")).clicked() {
            cx.request(Request::Export(exports::REPORT, Format::File));
        }
    });
}

/// A refusal can tell which answers are right, so it is hidden with the marks.
fn failure<'a>(cx: &UiContext<'a>) -> Option<&'a Failure> {
    cx.revealed.map?;
    match cx.session.status(Lane::Table)? {
        Status::Halted(Halt::Failed(failure)) => Some(failure),
        _ => None,
    }
}

fn results(ui: &mut Ui, mut rect: Rect, view: &mut Check, cx: &mut UiContext<'_>) {
    if cx.revealed.map.is_none() {
        row(ui, rect.cut_top(34.0, 0.0), |ui| title(ui, t!("check-hidden")));
        return;
    }
    if let Some(failure) = failure(cx) {
        report::refusal(ui, rect, failure.to_string());
        return;
    }
    let Some(class) = view.class(cx.session) else {
        row(ui, rect.cut_top(34.0, 0.0), |ui| status(ui, cx, Lane::Table));
        return;
    };
    match (class.as_ref(), view.open_paper(cx.session).map(|paper| &paper.marks)) {
        (Class::One(marks), _) => report::show(ui, rect, view, cx, marks),
        (Class::Many(_), Some(Ok(marks))) => report::show(ui, rect, view, cx, marks),
        (Class::Many(_), Some(Err(error))) => report::refusal(ui, rect, error.to_string()),
        (Class::Many(papers), None) => class::show(ui, rect, view, cx, papers),
    }
}
