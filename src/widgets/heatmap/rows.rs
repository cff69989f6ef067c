//! Where a heatmap's rows lie, and their numbers.

use std::f32::consts::FRAC_PI_2;

use egui::{Align2, Rangef, Rect, Ui, epaint::TextShape, pos2};

use super::Band;
use crate::widgets::{
    Cut,
    theme::{self, Palette, type_size},
};

const HEADING_HEIGHT: f32 = 26.0;

/// The least distance from one row's number to the next.
fn number_pitch(ui: &Ui) -> f32 {
    theme::legible(ui, type_size::NOTE) + 1.5
}

/// Rows that belong together.
pub struct Panel {
    pub heading: Option<String>,
    /// From the bottom up. There is at least one.
    pub bands: Vec<Band>,
}

impl Panel {
    pub fn plain(bands: Vec<Band>) -> Self {
        Self { heading: None, bands }
    }
}

pub struct PlacedPanel {
    heading: Option<String>,
    /// That of its rows.
    pub rect: Rect,
    /// From the top down.
    pub rows: Vec<PlacedRow>,
}

#[derive(Clone, Copy)]
pub struct PlacedRow {
    pub band: Band,
    pub span: Rangef,
}

/// All rows get the same height.
pub fn place(panels: &[Panel], mut frame: Rect) -> Vec<PlacedPanel> {
    let headings = panels.iter().filter(|panel| panel.heading.is_some()).count();
    let row_count: usize = panels.iter().map(|panel| panel.bands.len()).sum();
    let row_height = (frame.height() - HEADING_HEIGHT * headings as f32) / row_count as f32;
    let mut placed = Vec::new();
    for panel in panels {
        if panel.heading.is_some() {
            frame.cut_top(HEADING_HEIGHT, 0.0);
        }
        let top = frame.top();
        let mut rows = Vec::new();
        for &band in panel.bands.iter().rev() {
            let span = Rangef::new(frame.top(), frame.top() + row_height);
            rows.push(PlacedRow { band, span });
            frame.min.y = span.max;
        }
        let rect = Rect::from_x_y_ranges(frame.x_range(), top..=frame.top());
        placed.push(PlacedPanel { heading: panel.heading.clone(), rect, rows });
    }
    placed
}

/// What stands left of the rows.
pub struct RowAxis {
    pub title: String,
    /// For where the rows together are lower than the title is long.
    pub short_title: String,
    /// A word for a top row that has no number.
    pub top_label: Option<String>,
}

impl RowAxis {
    pub(super) fn width(ui: &Ui) -> f32 {
        3.5 * theme::legible(ui, type_size::NOTE)
    }

    pub(super) fn paint(&self, ui: &Ui, panels: &[PlacedPanel]) {
        let palette = Palette::of(ui);
        let mut all = Rect::NOTHING;
        for panel in panels {
            all = all.union(panel.rect);
            if let Some(heading) = &panel.heading {
                let corner = pos2(panel.rect.left(), panel.rect.top() - 7.0);
                let font = theme::bold(theme::legible(ui, type_size::SMALL));
                ui.painter().text(corner, Align2::LEFT_BOTTOM, heading, font, palette.ink);
            }
            self.paint_numbers(ui, panel);
        }
        self.paint_title(ui, all);
    }

    /// The top row always has its label, since it tells how far the picture goes.
    fn paint_numbers(&self, ui: &Ui, panel: &PlacedPanel) {
        let top_row = panel.rows[0];
        let has_room = |every: &usize| *every as f32 * top_row.span.span() >= number_pitch(ui);
        let every = [1, 2, 5, 10].into_iter().find(has_room).unwrap_or(20);
        // Where rows are left out, round numbers could fall between them, so rows are counted.
        let has_every_row = panel.rows.windows(2).all(|pair| pair[0].band.y == pair[1].band.y + 1);
        for (index, row) in panel.rows.iter().enumerate() {
            let count = if has_every_row { row.band.y.into() } else { index };
            let clears_top = row.span.min - top_row.span.min >= number_pitch(ui) - 0.1;
            let label = match &self.top_label {
                Some(word) if index == 0 => word.clone(),
                _ if index == 0 || (clears_top && count.is_multiple_of(every)) => {
                    row.band.y.to_string()
                }
                _ => continue,
            };
            let at = pos2(panel.rect.left() - 5.0, row.span.center());
            let color = Palette::of(ui).muted;
            ui.painter().text(
                at,
                Align2::RIGHT_CENTER,
                label,
                theme::regular(theme::legible(ui, type_size::NOTE)),
                color,
            );
        }
    }

    /// It reads upward.
    fn paint_title(&self, ui: &Ui, rows: Rect) {
        let color = Palette::of(ui).muted;
        let lay_out = |text: &str| {
            ui.painter().layout_no_wrap(
                text.to_owned(),
                theme::regular(theme::legible(ui, type_size::SMALL)),
                color,
            )
        };
        let mut title = lay_out(&self.title);
        if title.size().x > rows.height() - 2.0 * number_pitch(ui) {
            title = lay_out(&self.short_title);
        }
        if title.size().x > rows.height() {
            return;
        }
        let start = pos2(rows.left() - Self::width(ui), rows.center().y + title.size().x / 2.0);
        ui.painter().add(TextShape::new(start, title, color).with_angle(-FRAC_PI_2));
    }
}
