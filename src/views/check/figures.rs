//! What Check offers for export.

use std::sync::Arc;

use super::{logic::Check, map, names::report_name};
use crate::{
    formats::{answers::Class, report},
    session::Session,
    text::{marking, name},
    views::common::{
        data_file::{DataFile, text_contents},
        figure::{Captions, FULL_HEIGHT, Figure},
    },
};

pub const FIGURES: &[Figure<Check>] = &[MARKS];
pub const FILES: &[DataFile<Check>] = &[REPORT, CLASS_TABLE, SNIPPET];

const MARKS: Figure<Check> = Figure {
    id: "marks",
    height: FULL_HEIGHT,
    is_on_screen: |view, session| view.marks(session).is_some(),
    captions: |_, _| Captions {
        title: name("figure", "marks"),
        lines: Vec::new(),
        findings: Vec::new(),
    },
    draw: |ui, rect, cx| {
        if let Some(marks) = cx.view.marks(cx.session) {
            map::show(ui, rect, cx, marks);
        }
    },
};

pub const REPORT: DataFile<Check> = DataFile {
    id: "report",
    is_offered: |view, session| view.marks(session).is_some(),
    file_name: |view, session| report_name(view.marked_file(session)),
    contents: |view, session| Some(text_contents(marking::report(view.marks(session)?))),
};

pub const CLASS_TABLE: DataFile<Check> = DataFile {
    id: "class-csv",
    is_offered: |view, session| whole_class(view, session).is_some(),
    file_name: |_, _| "can-i-win-class.csv".to_owned(),
    contents: |view, session| {
        let class = Arc::clone(whole_class(view, session)?);
        Some(Arc::new(move |out, _| report::write_csv_file(out, class.papers())))
    },
};

pub const SNIPPET: DataFile<Check> = DataFile {
    id: "snippet",
    is_offered: |view, _| view.submission.is_none(),
    file_name: |view, _| view.language.file().name.to_owned(),
    contents: |view, _| Some(text_contents(view.language.code())),
};

/// The marks, if they are those of several files.
fn whole_class<'a>(view: &'a Check, session: &'a Session) -> Option<&'a Arc<Class>> {
    view.class(session).filter(|class| !class.papers().is_empty())
}
