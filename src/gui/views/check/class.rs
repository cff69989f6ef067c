//! A class's files in one table.

use std::path::Path;

use egui::{Rect, Role, ScrollArea, Sense, StrokeKind, Ui, vec2};

use super::commands::SAVE_CLASS;
use crate::{
    analysis::check::Marks,
    formats::answers::Paper,
    game::print::joined,
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, Cut, note, row, within},
    },
    state::check::CheckAction,
    text::{marking, t},
};

const ROW_HEIGHT: f32 = 26.0;
/// Each column's share of the width.
const SHARES: [f32; 5] = [0.21, 0.15, 0.16, 0.16, 0.32];

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, papers: &[Paper]) {
    let (heading, palette) = (rect.cut_top(56.0, 6.0), Palette::of(ui));
    let passes = |paper: &Paper| paper.marks.as_ref().is_ok_and(Marks::passes);
    let passed = papers.iter().filter(|paper| passes(paper)).count();
    let below = widgets::headline(
        ui,
        heading,
        &t!("class-score", passed, count = papers.len()),
        palette.ink,
    );
    row(ui, below, |ui| note(ui, t!("class-note")));
    row(ui, heading.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "save", |ui| cx.button(ui, SAVE_CLASS));
    });
    paint_row(ui, rect.cut_top(ROW_HEIGHT, 0.0), &marking::columns(), |_| {
        (theme::bold(13.0), palette.muted)
    });

    let is_shared = |folder: &&Path| papers.iter().all(|paper| paper.path.starts_with(folder));
    let folder = papers.first().and_then(|paper| paper.path.ancestors().skip(1).find(is_shared));
    within(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("class").auto_shrink(false);
        area.show_rows(ui, ROW_HEIGHT, papers.len(), |ui, in_sight| {
            for (index, paper) in in_sight.clone().zip(&papers[in_sight]) {
                let name = folder
                    .and_then(|folder| paper.path.strip_prefix(folder).ok())
                    .unwrap_or(&paper.path);
                let cells = marking::cells(
                    &name.display().to_string(),
                    paper.marks.as_ref().map_err(ToString::to_string),
                );
                if paper_row(ui, index, &cells, passes(paper)) {
                    cx.act(CheckAction::OpenPaper(Some(index)));
                }
            }
        });
    });
}

/// Returns whether the row was chosen.
fn paper_row(ui: &mut Ui, index: usize, cells: &[String; 5], passes: bool) -> bool {
    let (palette, (_, rect)) =
        (Palette::of(ui), ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)));
    let response = ui.interact(rect, egui::Id::unique(("paper", index)), Sense::click());
    widgets::describe(&response, Role::Button, || {
        joined(cells.iter().filter(|cell| !cell.is_empty()), ", ")
    });
    if response.hovered() || index.is_multiple_of(2) {
        ui.painter().rect_filled(
            rect,
            4.0,
            if response.hovered() { palette.wash } else { palette.page },
        );
    }
    if response.has_focus() {
        ui.painter().rect_stroke(rect, 4.0, (1.5, palette.ink), StrokeKind::Inside);
    }
    if response.gained_focus() {
        ui.scroll_to_rect(rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
    }
    paint_row(ui, rect, cells, |column| match column {
        1 => (theme::bold(13.5), if passes { palette.ink } else { palette.error }),
        _ => (theme::regular(13.5), palette.ink),
    });
    response.clicked()
}

fn paint_row(
    ui: &Ui,
    mut rect: Rect,
    cells: &[String; 5],
    look: impl Fn(usize) -> (egui::FontId, egui::Color32),
) {
    let width = rect.width();
    for (column, text) in cells.iter().enumerate() {
        let (cell, (font, color)) =
            (rect.cut_left(width * SHARES[column], 0.0).shrink2(vec2(8.0, 0.0)), look(column));
        widgets::paint_line(ui, cell, text.clone(), font, color);
    }
}
