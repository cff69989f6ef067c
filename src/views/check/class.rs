//! A class's files in one table.

use std::path::Path;

use egui::{Id, Rect, Ui};

use super::{
    Check, SAVE_CLASS,
    names::{shared_folder, shortened},
    report::Look,
};
use crate::{
    analysis::check::{Grade, Marks},
    formats::answers::Paper,
    game::print::joined,
    text::{marking, t},
    views::common::context::UiContext,
    widgets::{
        self, Cut, Table, TableColumn, note, paint_line, row,
        theme::{self, Palette, type_size},
    },
};

/// Each column's share of the width.
const SHARES: [f32; 5] = [0.22, 0.17, 0.16, 0.15, 0.30];
const FILE_COLUMN: usize = 0;
const RESULT_COLUMN: usize = 1;

pub fn show(
    ui: &mut Ui,
    mut rect: Rect,
    view: &mut Check,
    cx: &mut UiContext<'_>,
    papers: &[Paper],
) {
    heading(ui, rect.cut_top(56.0, 6.0), cx, papers);
    let mut table = Table {
        id: Id::unique("class"),
        columns: Vec::new(),
        row_count: papers.len(),
        current: None,
    };
    for (title, share) in marking::columns().into_iter().zip(SHARES) {
        table.columns.push(TableColumn { title, share });
    }
    let folder = shared_folder(papers);
    let paint =
        |ui: &Ui, index: usize, cells: &[Rect]| paint_row(ui, cells, &papers[index], folder);
    if let Some(index) = table.show(ui, rect, paint) {
        view.paper = Some(index);
    }
}

fn heading(ui: &mut Ui, rect: Rect, cx: &mut UiContext<'_>, papers: &[Paper]) {
    let passed = papers.iter().filter(|paper| grade(paper) == Some(Grade::Pass)).count();
    let score = t!("class-score", passed, count = papers.len());
    let below = widgets::headline(ui, rect, &score, Palette::of(ui).ink);
    row(ui, below, |ui| note(ui, t!("class-note")));
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "save", |ui| cx.button(ui, SAVE_CLASS));
    });
}

fn grade(paper: &Paper) -> Option<Grade> {
    paper.marks.as_ref().ok().map(Marks::grade)
}

/// Returns all that the row says.
fn paint_row(ui: &Ui, cells: &[Rect], paper: &Paper, folder: &Path) -> String {
    let name = paper.path.strip_prefix(folder).unwrap_or(&paper.path);
    let marks = paper.marks.as_ref().map_err(ToString::to_string);
    let texts = marking::cells(&name.display().to_string(), marks);
    let font = theme::regular(type_size::SMALL);
    let ink = Palette::of(ui).ink;
    for (column, (&cell, text)) in cells.iter().zip(&texts).enumerate() {
        if column == RESULT_COLUMN {
            let look = Look::of(ui, grade(paper));
            paint_line(ui, cell, look.signed(text), theme::bold(type_size::SMALL), look.color);
        } else if column == FILE_COLUMN {
            let fits = |text: &str| {
                let galley = ui.painter().layout_no_wrap(text.to_owned(), font.clone(), ink);
                galley.size().x <= cell.width()
            };
            paint_line(ui, cell, shortened(text, fits), font.clone(), ink);
        } else {
            paint_line(ui, cell, text.clone(), font.clone(), ink);
        }
    }
    joined(texts.iter().filter(|text| !text.is_empty()), "\n")
}
