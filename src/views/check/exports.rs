//! What Check offers for export.

use std::sync::Arc;

use super::{Check, map, names::report_name};
use crate::{
    formats::report,
    session::Session,
    text::{marking, name},
    views::common::export::{Captions, Export, FULL_HEIGHT, text_contents},
};

pub const REPORT: &str = "report";
pub const CLASS_TABLE: &str = "class-csv";
pub const SNIPPET: &str = "snippet";

pub fn all<'a>(view: &'a Check, session: &'a Session) -> Vec<Export<'a>> {
    let mut exports = Vec::new();
    if session.is_on_paper {
        return exports;
    }
    if let Some(marks) = view.marks(session) {
        let title = name("figure", "marks");
        let captions = Captions { title, lines: Vec::new(), findings: Vec::new() };
        exports.push(Export::figure("marks", FULL_HEIGHT, captions, session, |ui, rect, cx| {
            map::show(ui, rect, &mut view.clone(), cx, marks);
        }));
        let file_name = report_name(view.marked_file(session));
        exports.push(Export::file(REPORT, file_name, || text_contents(marking::report(marks))));
    }
    if let Some(class) = view.class(session)
        && !class.papers().is_empty()
    {
        exports.push(Export::file(CLASS_TABLE, "can-i-win-class.csv".to_owned(), || {
            let class = Arc::clone(class);
            Arc::new(move |out, _| report::write_csv_file(out, class.papers()))
        }));
    }
    if view.submission.is_none() {
        let file_name = view.language.file().name.to_owned();
        exports.push(Export::file(SNIPPET, file_name, || text_contents(view.language.code())));
    }
    exports
}
