//! What Check offers for export.

use std::sync::Arc;

use super::map;
use crate::{
    formats::{answers::Class, report},
    session::{Map, State},
    text::name,
    views::common::{
        data_file::{DataFile, text_contents},
        figure::{Captions, FULL_HEIGHT, Figure},
    },
};

pub const FIGURES: &[Figure] = &[MARKS];
pub const FILES: &[DataFile] = &[CLASS_TABLE];

const MARKS: Figure = Figure {
    id: "marks",
    height: FULL_HEIGHT,
    is_on_screen: |state| state.shown().map.and_then(Map::marks).is_some(),
    captions: |_| Captions {
        title: name("figure", "marks"),
        lines: Vec::new(),
        findings: Vec::new(),
    },
    draw: |ui, rect, cx| {
        if let Some(marks) = cx.shown.map.and_then(Map::marks) {
            map::show(ui, rect, cx, marks);
        }
    },
};

pub const CLASS_TABLE: DataFile = DataFile {
    id: "class-csv",
    is_offered: |state| whole_class(state).is_some(),
    file_name: |_| "can-i-win-class.csv".to_owned(),
    contents: |state| {
        let class = Arc::clone(whole_class(state)?);
        Some(Arc::new(move |out| {
            // Without a byte-order mark, Excel garbles the students' names.
            out.write_all("\u{feff}".as_bytes())?;
            report::write_csv(out, class.papers())
        }))
    },
};

pub const SNIPPET: DataFile = DataFile {
    id: "snippet",
    is_offered: |_| true,
    file_name: |state| state.check.language.file().name.to_owned(),
    contents: |state| Some(text_contents(state.check.language.code())),
};

/// The marks, if they are those of several files.
fn whole_class(state: &State) -> Option<&Arc<Class>> {
    state.shown().map?.class().filter(|class| !class.papers().is_empty())
}
