//! A class's files in one table.

use std::path::Path;

use egui::{Color32, FontId, Id, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, vec2};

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
        self, Cut, note, row,
        theme::{self, Palette, type_size},
        within,
    },
};

const ROW_HEIGHT: f32 = 26.0;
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
    let titles = rect.cut_top(ROW_HEIGHT, 0.0);
    for (column, text) in marking::columns().into_iter().enumerate() {
        paint_cell(ui, titles, column, &text, theme::bold(type_size::SMALL), Palette::of(ui).muted);
    }
    let folder = shared_folder(papers);
    within(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("class").auto_shrink(false);
        area.show_rows(ui, ROW_HEIGHT, papers.len(), |ui, in_sight| {
            for index in in_sight {
                if paper_row(ui, index, &papers[index], folder) {
                    view.paper = Some(index);
                }
            }
        });
    });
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

/// Returns whether the row was chosen.
fn paper_row(ui: &mut Ui, index: usize, paper: &Paper, folder: &Path) -> bool {
    let name = paper.path.strip_prefix(folder).unwrap_or(&paper.path);
    let marks = paper.marks.as_ref().map_err(ToString::to_string);
    let cells = marking::cells(&name.display().to_string(), marks);

    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, Id::unique(("paper", index)), Sense::click());
    let filled = cells.iter().filter(|cell| !cell.is_empty());
    widgets::describe(&response, Role::Button, || joined(filled.clone(), ", "));
    // Tab can only reach the rows in sight, so the list moves on ahead of it.
    if response.gained_focus() {
        ui.scroll_to_rect(rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
    }

    let palette = Palette::of(ui);
    if response.hovered() {
        ui.painter().rect_filled(rect, 4.0, palette.wash);
    } else if index.is_multiple_of(2) {
        ui.painter().rect_filled(rect, 4.0, palette.page);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(rect, 4.0, (1.5, palette.ink), StrokeKind::Inside);
    }
    for (column, text) in cells.iter().enumerate() {
        if column == RESULT_COLUMN {
            let look = Look::of(ui, grade(paper));
            paint_cell(
                ui,
                rect,
                column,
                &look.signed(text),
                theme::bold(type_size::SMALL),
                look.color,
            );
        } else {
            paint_cell(ui, rect, column, text, theme::regular(type_size::SMALL), palette.ink);
        }
    }
    response.on_hover_text(joined(filled, "\n")).clicked()
}

fn paint_cell(ui: &Ui, mut row: Rect, column: usize, text: &str, font: FontId, color: Color32) {
    let width = row.width();
    for share in &SHARES[..column] {
        row.cut_left(width * share, 0.0);
    }
    let cell = row.cut_left(width * SHARES[column], 0.0);
    let cell = cell.shrink2(vec2(8.0, 0.0));
    let fits = |text: &str| {
        ui.painter().layout_no_wrap(text.to_owned(), font.clone(), color).size().x <= cell.width()
    };
    let shown = if column == FILE_COLUMN { shortened(text, fits) } else { text.to_owned() };
    widgets::paint_line(ui, cell, shown, font, color);
}
