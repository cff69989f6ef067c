//! A grid of games in an `egui_plot` frame: which part is in sight, and where each cell lies.

mod cells;
mod legend;
mod selection;
mod zoom;

use std::ops::RangeInclusive;

use egui::{Id, Rect, Response, Role, Sense, Ui};
use egui_plot::{GridMark, PlotPoint, PlotTransform};

pub use self::{
    cells::Paint,
    legend::{ColorStep, Swatch, legend},
};
use super::{describe, plot, within};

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
}

impl Band {
    /// A row on which x is the total.
    pub fn plain(y: u8) -> Self {
        Self { y, offset: 0.0, slope: 1.0 }
    }

    pub fn x(self, total: f64) -> f64 {
        self.offset + self.slope * total
    }

    fn total(self, x: f64) -> i64 {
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
    fn contains(self, x: f64) -> bool {
        (self.low..=self.high).contains(&x)
    }
}

pub struct Heatmap {
    /// Zoom and pan are remembered for each id.
    pub id: Id,
    pub name: String,
    /// From the bottom up. There is at least one.
    pub bands: Vec<Band>,
    /// The highest row that has a number on the y axis. With 0 there is no such axis.
    pub numbered_to: u8,
    /// The totals that have cells.
    pub totals: RangeInclusive<i64>,
    /// The stretch of the x axis that is shown at first, and the one that panning can reach.
    pub home: AxisRange,
    pub reach: AxisRange,
    /// The selected rows, and total.
    pub selected: Option<(RangeInclusive<u8>, i64)>,
    pub zoom: Option<Zoom>,
}

/// A heatmap on screen, ready to be painted.
pub struct VisibleCells {
    pub(super) map: Heatmap,
    pub(super) transform: PlotTransform,
    pub response: Response,
}

/// A row and a total.
#[derive(Clone, Copy)]
pub(super) struct BandCell {
    pub band: Band,
    pub total: i64,
}

impl Heatmap {
    pub fn show(self, ui: &mut Ui, rect: Rect) -> VisibleCells {
        let number = |value: f64| format!("{value:.1}").trim_end_matches(".0").replace('-', "−");
        let marks = self.row_marks(rect.height());
        let shown = within(ui, rect, |ui| {
            plot(ui, &self.name, rect.size(), [number, number])
                .show_axes([true, self.numbered_to > 0])
                .y_grid_spacer(move |_| marks.clone())
                .sense(Sense::CLICK | Sense::DRAG)
                .show(ui, |plot| self.set_bounds(plot))
        });
        describe(&shown.response, Role::Image, || self.name.clone());
        VisibleCells { map: self, transform: shown.transform, response: shown.response }
    }

    /// The rows that are numbered on the y axis, as many as there is room for.
    fn row_marks(&self, height: f32) -> Vec<GridMark> {
        let has_room = |every: &usize| *every as f32 * height >= 24.0 * self.bands.len() as f32;
        let every = [1, 2, 5, 10].into_iter().find(has_room).unwrap_or(20);
        // Where rows are left out, round numbers could fall between them, so rows are counted instead.
        let has_every_row = self.half_height() < 1.0;
        let mut marks = Vec::new();
        for (index, band) in self.bands.iter().enumerate() {
            let count = if has_every_row { band.y.into() } else { index };
            if band.y <= self.numbered_to && count.is_multiple_of(every) {
                marks.push(GridMark { value: band.y.into(), step_size: 100.0 });
            }
        }
        marks
    }

    /// Half a row's height, along the y axis.
    fn half_height(&self) -> f64 {
        let closest = self.bands.windows(2).map(|pair| pair[1].y - pair[0].y).min();
        f64::from(closest.unwrap_or(1)) / 2.0
    }

    /// The width of the narrowest cells, along the axis.
    pub(super) fn cell_width(&self) -> f64 {
        self.bands.iter().map(|band| band.slope.abs()).fold(f64::MAX, f64::min)
    }

    pub(super) fn selected_cells(&self) -> Vec<BandCell> {
        let Some((rows, total)) = &self.selected else { return Vec::new() };
        let bands = self.bands.iter().filter(|band| rows.contains(&band.y));
        bands.map(|&band| BandCell { band, total: *total }).collect()
    }
}

impl VisibleCells {
    /// Each row, and its totals that are in sight.
    pub fn rows(&self) -> impl Iterator<Item = (Band, RangeInclusive<i64>)> {
        let bounds = self.transform.bounds();
        let totals = &self.map.totals;
        self.map.bands.iter().map(move |&band| {
            let at_left = band.total(bounds.min()[0]);
            let at_right = band.total(bounds.max()[0]);
            let first = at_left.min(at_right).max(*totals.start());
            let last = at_left.max(at_right).min(*totals.end());
            (band, first..=last)
        })
    }

    /// The row and the total under the pointer.
    pub fn hovered(&self) -> Option<(u8, i64)> {
        self.hovered_cell().map(|cell| (cell.band.y, cell.total))
    }

    pub(super) fn hovered_cell(&self) -> Option<BandCell> {
        let pointer = self.response.hover_pos().or(self.response.interact_pointer_pos())?;
        let at = self.transform.value_from_position(pointer);
        let half_height = self.map.half_height();
        let &band =
            self.map.bands.iter().find(|band| (f64::from(band.y) - at.y).abs() <= half_height)?;
        let total = band.total(at.x);
        self.map.totals.contains(&total).then_some(BandCell { band, total })
    }

    /// The rectangle of a run of cells in one row.
    pub(super) fn place(&self, band: Band, first: i64, last: i64) -> Rect {
        let y = f64::from(band.y);
        let half_height = self.map.half_height();
        let from = PlotPoint::new(band.x(first as f64 - 0.5), y - half_height);
        let to = PlotPoint::new(band.x(last as f64 + 0.5), y + half_height);
        self.transform.rect_from_values(&from, &to)
    }
}
