//! A grid of games in an `egui_plot` frame: which part is in sight, and where each cell lies.

mod cells;
mod legend;
mod rows;
mod selection;
mod zoom;

use std::ops::RangeInclusive;

use egui::{Align2, Rangef, Rect, Response, Role, Sense, Ui};
use egui_plot::PlotTransform;

use self::rows::{PlacedPanel, PlacedRow};
pub use self::{
    cells::Paint,
    legend::{ColorStep, Legend, Swatch},
    rows::{Panel, RowAxis},
    zoom::HeatmapMemory,
};
use super::{
    Cut, describe, plot,
    theme::{self, Palette, type_size},
    within,
};

/// A lower heatmap leaves the title of its x axis to the legend.
const HEIGHT_FOR_X_TITLE: f32 = 200.0;

/// A zoom asked for by a button or a key.
#[derive(Clone, Copy)]
pub enum Zoom {
    By(f32),
    Fit,
}

/// One row, and where its totals lie along the x axis.
#[derive(Clone, Copy)]
pub struct Band {
    pub y: u8,
    pub offset: f64,
    /// A cell's width along the axis, which is negative if totals run leftward. It is not 0.
    pub slope: f64,
    /// The row has no cells past this total.
    pub last_total: i64,
}

impl Band {
    /// A row on which x is the total.
    pub fn plain(y: u8) -> Self {
        Self { y, offset: 0.0, slope: 1.0, last_total: i64::MAX }
    }

    pub fn x(self, total: f64) -> f64 {
        self.offset + self.slope * total
    }

    pub fn total(self, x: f64) -> i64 {
        ((x - self.offset) / self.slope).round() as i64
    }
}

/// A stretch of the x axis. `egui::Rangef` would be too coarse for large totals.
#[derive(Clone, Copy)]
pub struct AxisRange {
    pub low: f64,
    pub high: f64,
}

impl AxisRange {
    /// It holds no place until it takes one in.
    pub const NOTHING: Self = Self { low: f64::MAX, high: f64::MIN };

    pub fn take_in(&mut self, x: f64) {
        self.low = self.low.min(x);
        self.high = self.high.max(x);
    }

    fn contains(self, x: f64) -> bool {
        (self.low..=self.high).contains(&x)
    }
}

pub struct Heatmap {
    pub name: String,
    /// From the top down. There is at least one, and they share the x axis.
    pub panels: Vec<Panel>,
    /// Without it the rows have no numbers.
    pub row_axis: Option<RowAxis>,
    pub x_title: Option<String>,
    /// The totals that have cells.
    pub totals: RangeInclusive<i64>,
    /// The stretch of the x axis that is shown at first, and the one that panning can reach.
    pub home: AxisRange,
    pub reach: AxisRange,
    /// The stretch that holds all the games that somebody wins.
    pub games: AxisRange,
    /// What [`Zoom::Fit`] frames, if not `home`. Asking for it again goes back to `home`.
    pub fit: Option<AxisRange>,
    /// The selected rows, and total.
    pub selected: Option<(RangeInclusive<u8>, i64)>,
    pub zoom: Option<Zoom>,
}

/// A heatmap on screen, ready to be painted.
pub struct VisibleCells {
    map: Heatmap,
    transform: PlotTransform,
    panels: Vec<PlacedPanel>,
    /// The title of the x axis, if there was no room for it.
    pub unshown_title: Option<String>,
    pub response: Response,
}

/// A row and a total.
#[derive(Clone, Copy)]
struct RowCell {
    row: PlacedRow,
    total: i64,
}

impl Heatmap {
    pub fn show(mut self, ui: &mut Ui, mut rect: Rect, memory: &mut HeatmapMemory) -> VisibleCells {
        if self.row_axis.is_some() {
            rect.cut_left(RowAxis::width(ui), 0.0);
        }
        let mut unshown_title = self.x_title.take();
        if rect.height() >= HEIGHT_FOR_X_TITLE
            && let Some(title) = unshown_title.take()
        {
            let size = theme::legible(ui, type_size::SMALL);
            let middle = rect.cut_bottom(size + 3.0, 0.0).center();
            let color = Palette::of(ui).muted;
            ui.painter().text(middle, Align2::CENTER_CENTER, title, theme::regular(size), color);
        }

        let shown = within(ui, rect, |ui| {
            plot(ui, &self.name, rect.size(), [axis_number, axis_number])
                .show_axes([true, false])
                .sense(Sense::click_and_drag())
                .show(ui, |plot| self.set_bounds(plot, memory))
        });
        describe(&shown.response, Role::Image, || self.name.clone());
        let panels = rows::place(&self.panels, *shown.transform.frame());
        if let Some(axis) = &self.row_axis {
            axis.paint(ui, &panels);
        }
        let transform = shown.transform;
        VisibleCells { map: self, transform, panels, unshown_title, response: shown.response }
    }

    pub fn bands(&self) -> impl Iterator<Item = Band> {
        self.panels.iter().flat_map(|panel| panel.bands.iter().copied())
    }

    /// The width of the narrowest cells, along the axis.
    fn cell_width(&self) -> f64 {
        self.bands().map(|band| band.slope.abs()).fold(f64::MAX, f64::min)
    }

    fn has_cell(&self, band: Band, total: i64) -> bool {
        self.totals.contains(&total) && total <= band.last_total
    }

    /// The selected total, if this row has a selected cell.
    fn selected_in(&self, band: Band) -> Option<i64> {
        let (rows, total) = self.selected.as_ref()?;
        (rows.contains(&band.y) && self.has_cell(band, *total)).then_some(*total)
    }
}

/// Marks lie at round numbers, however small, so this shows all their digits and no error of rounding.
fn axis_number(value: f64) -> String {
    let digits = format!("{value:.12}");
    digits.trim_end_matches('0').trim_end_matches('.').replace('-', "−")
}

impl VisibleCells {
    /// Each row, and its totals that are in sight.
    pub fn rows(&self) -> impl Iterator<Item = (Band, RangeInclusive<i64>)> {
        self.placed_rows().map(|row| (row.band, self.totals_in_sight(row.band)))
    }

    /// Whether games lie beyond the left edge, and beyond the right.
    pub fn cropped_sides(&self) -> [bool; 2] {
        let bounds = self.transform.bounds();
        let margin = self.map.cell_width() / 2.0;
        [
            self.map.games.low < bounds.min()[0] - margin,
            self.map.games.high > bounds.max()[0] + margin,
        ]
    }

    /// Whether each cell has room for a seam and a mark of its own.
    pub fn has_wide_cells(&self) -> bool {
        self.map.cell_width() * self.transform.dpos_dvalue_x() >= 6.0
    }

    /// Where the cells are, without the axes.
    pub fn frame(&self) -> Rect {
        *self.transform.frame()
    }

    fn placed_rows(&self) -> impl Iterator<Item = PlacedRow> {
        self.panels.iter().flat_map(|panel| panel.rows.iter().copied())
    }

    fn totals_in_sight(&self, band: Band) -> RangeInclusive<i64> {
        // A cell that only touches the frame's edge is not in sight.
        let bounds = self.transform.bounds();
        let margin = band.slope.abs() / 100.0;
        let at_left = band.total(bounds.min()[0] + margin);
        let at_right = band.total(bounds.max()[0] - margin);
        let first = at_left.min(at_right).max(*self.map.totals.start());
        let last = at_left.max(at_right).min(*self.map.totals.end()).min(band.last_total);
        first..=last
    }

    /// The row and the total under the pointer.
    pub fn hovered(&self) -> Option<(u8, i64)> {
        self.hovered_cell().map(|cell| (cell.row.band.y, cell.total))
    }

    fn hovered_cell(&self) -> Option<RowCell> {
        let pointer = self.response.hover_pos().or(self.response.interact_pointer_pos())?;
        let row = self.placed_rows().find(|row| row.span.contains(pointer.y))?;
        let total = row.band.total(self.transform.value_from_position(pointer).x);
        self.map.has_cell(row.band, total).then_some(RowCell { row, total })
    }

    /// The rectangle of a run of cells in one row.
    fn place(&self, row: PlacedRow, first: i64, last: i64) -> Rect {
        let from = self.transform.position_from_point_x(row.band.x(first as f64 - 0.5));
        let to = self.transform.position_from_point_x(row.band.x(last as f64 + 0.5));
        Rect::from_x_y_ranges(Rangef::new(from, to).as_positive(), row.span)
    }
}
