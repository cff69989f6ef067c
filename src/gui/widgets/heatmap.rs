//! A grid of games in an `egui_plot` frame: which part is in sight, and where each cell lies.
//!
//! Zoom and pan run along x alone. Zooming out stops where a cell is one pixel wide, so no stripe
//! is ever lost, as it is when a texture is scaled down.

use std::{mem, ops::RangeInclusive};

use egui::{Id, InputState, Rect, Response, Role, Sense, Ui};
use egui_plot::{GridMark, PlotBounds, PlotPoint, PlotTransform, PlotUi};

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

/// What a heatmap remembers between frames.
#[derive(Clone, Copy, Default)]
struct HeatmapMemory {
    /// The stretch of the x axis in sight. `None` until the user zooms or pans.
    range: Option<AxisRange>,
    /// Where the selection was along the axis.
    selected: Option<f64>,
}

/// One frame's zoom and pan, in the units of the x axis.
struct Gesture {
    zoom: f64,
    /// The place that stays put while zooming.
    pivot: f64,
    shift: f64,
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

    /// Sets the plot's bounds from the pointer, the zoom keys and the selection, within limits.
    fn set_bounds(&self, plot: &mut PlotUi<'_>) {
        let mut memory: HeatmapMemory =
            plot.ctx().data(|data| data.get_temp(self.id)).unwrap_or_default();
        if matches!(self.zoom, Some(Zoom::Fit)) {
            memory.range = None;
        }
        let selected = self.selected_cells().first().map(|cell| cell.band.x(cell.total as f64));
        let range = memory.range.unwrap_or(self.home_showing(selected));
        let AxisRange { low, high } = range;
        let reach = self.reach;
        let Gesture { zoom, pivot, shift } = self.gesture(plot, range, selected);
        let has_moved = memory.range.is_some() || (zoom - 1.0).abs() > 1e-4 || shift != 0.0;

        // At least ten cells are in sight, and at most one for each pixel.
        let cell = self.cell_width();
        let pixels = f64::from(plot.response().rect.width() * plot.ctx().pixels_per_point());
        let length =
            ((high - low) / zoom).max(10.0 * cell).min(pixels * cell).min(reach.high - reach.low);
        let mut start = pivot - (pivot - low) * length / (high - low) + shift;

        // The selection is brought into sight, unless the user has moved away from it.
        if let Some(x) = selected
            && (!has_moved || memory.selected != selected)
            && reach.contains(x)
            && !(start..=start + length).contains(&x)
        {
            start = x - length / 2.0;
        }
        start = start.min(reach.high - length).max(reach.low);
        let end = start + length;

        let bottom = f64::from(self.bands[0].y) - self.half_height();
        let top = f64::from(self.bands[self.bands.len() - 1].y) + self.half_height();
        plot.set_plot_bounds(PlotBounds::from_min_max([start, bottom], [end, top]));
        let in_sight = AxisRange { low: start, high: end };
        let memory = HeatmapMemory { range: has_moved.then_some(in_sight), selected };
        plot.ctx().data_mut(|data| data.insert_temp(self.id, memory));
    }

    /// The range in sight until the user moves it, which is where their first zoom or pan starts.
    /// It is `home`, unless that has to move to take in the selection.
    fn home_showing(&self, selected: Option<f64>) -> AxisRange {
        match selected {
            Some(x) if self.reach.contains(x) && !self.home.contains(x) => {
                let length = self.home.high - self.home.low;
                let low = (x - length / 2.0).min(self.reach.high - length).max(self.reach.low);
                AxisRange { low, high: low + length }
            }
            _ => self.home,
        }
    }

    /// Keys zoom around the selection if it is in sight, and the wheel around the pointer.
    fn gesture(&self, plot: &PlotUi<'_>, range: AxisRange, selected: Option<f64>) -> Gesture {
        let AxisRange { low, high } = range;
        let mut gesture = Gesture {
            zoom: 1.0,
            pivot: selected.filter(|&x| range.contains(x)).unwrap_or(low.midpoint(high)),
            shift: -f64::from(plot.pointer_coordinate_drag_delta().x),
        };
        if let Some(Zoom::By(factor)) = self.zoom {
            gesture.zoom = f64::from(factor);
        } else if plot.response().hovered()
            && let Some(pointer) = plot.pointer_coordinate()
        {
            let pinch = plot.ctx().input(InputState::zoom_delta);
            // It is taken, so that the page does not scroll as well.
            let wheel = plot.ctx().input_mut(|input| mem::take(&mut input.smooth_scroll_delta));
            gesture.zoom = f64::from(pinch * (wheel.y / 200.0).exp());
            gesture.pivot = pointer.x;
            gesture.shift -= f64::from(wheel.x / plot.response().rect.width()) * (high - low);
        }
        gesture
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
