//! A table whose rows can be chosen. Only those in sight are laid out.

use egui::{Id, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, vec2};

use super::{
    Cut, describe, paint_line,
    theme::{self, Palette, type_size},
    within,
};

const ROW_HEIGHT: f32 = 26.0;

pub struct Table {
    pub id: Id,
    pub columns: Vec<TableColumn>,
    pub row_count: usize,
    /// This row is marked, and comes into sight whenever it is another.
    pub current: Option<usize>,
}

pub struct TableColumn {
    pub title: String,
    /// Its width is in proportion to this.
    pub share: f32,
}

impl Table {
    /// `paint_row` is given a row's index and the places of its cells, and returns all that they say.
    /// The result is the row that was chosen.
    pub fn show(
        &self,
        ui: &mut Ui,
        mut rect: Rect,
        mut paint_row: impl FnMut(&Ui, usize, &[Rect]) -> String,
    ) -> Option<usize> {
        let palette = Palette::of(ui);
        for (column, cell) in self.columns.iter().zip(self.cells(rect.cut_top(ROW_HEIGHT, 0.0))) {
            let font = theme::bold(type_size::SMALL);
            paint_line(ui, cell, column.title.clone(), font, palette.muted);
        }

        let mut chosen = None;
        within(ui, rect, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::vertical().id_salt(self.id).auto_shrink(false).animated(false);
            area.show_rows(ui, ROW_HEIGHT, self.row_count, |ui, in_sight| {
                self.bring_current_into_sight(ui, in_sight.start);
                for index in in_sight {
                    if self.show_row(ui, index, &mut paint_row) {
                        chosen = Some(index);
                    }
                }
            });
        });
        chosen
    }

    /// Call it before the first row in sight is laid out.
    fn bring_current_into_sight(&self, ui: &Ui, first_in_sight: usize) {
        let Some(current) = self.current else { return };
        if ui.data(|data| data.get_temp(self.id)) != Some(current) {
            ui.data_mut(|data| data.insert_temp(self.id, current));
            let below = ROW_HEIGHT * (current as f32 - first_in_sight as f32);
            let corner = ui.cursor().min + vec2(0.0, below);
            ui.scroll_to_rect(Rect::from_min_size(corner, vec2(1.0, ROW_HEIGHT)), None);
        }
    }

    /// Returns whether it was chosen.
    fn show_row(
        &self,
        ui: &mut Ui,
        index: usize,
        mut paint_row: impl FnMut(&Ui, usize, &[Rect]) -> String,
    ) -> bool {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let response = ui.interact(rect, self.id.with(index), Sense::click());
        // Tab can only reach the rows in sight, so the list moves on ahead of it.
        if response.gained_focus() {
            ui.scroll_to_rect(rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
        }

        let palette = Palette::of(ui);
        let is_current = self.current == Some(index);
        if response.hovered() || is_current {
            ui.painter().rect_filled(rect, 4.0, palette.wash);
        } else if index.is_multiple_of(2) {
            ui.painter().rect_filled(rect, 4.0, palette.page);
        }
        if response.has_focus() || is_current {
            ui.painter().rect_stroke(rect, 4.0, (1.5, palette.ink), StrokeKind::Inside);
        }
        let text = paint_row(ui, index, &self.cells(rect));
        describe(&response, Role::Button, || text.replace('\n', ", "));
        response.on_hover_text(text).clicked()
    }

    fn cells(&self, mut row: Rect) -> Vec<Rect> {
        let unit = row.width() / self.columns.iter().map(|column| column.share).sum::<f32>();
        let mut cells = Vec::new();
        for column in &self.columns {
            let mut cell = row.cut_left(unit * column.share, 0.0);
            cell.cut_left(8.0, 0.0);
            cells.push(cell);
        }
        cells
    }
}
