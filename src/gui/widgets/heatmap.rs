//! A grid of games in an `egui_plot` frame: which part is in sight, and where each cell lies.
//!
//! Zoom and pan run along x alone. Zooming out stops where a cell is one pixel wide, so no stripe
//! is ever lost, as it is when a texture is scaled down.

use std::ops::RangeInclusive;

use egui::{Id, Rect, Response, Role, Sense, Ui};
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
    /// It is not 0.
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
    pub home: [f64; 2],
    pub reach: [f64; 2],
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
struct Camera {
    /// `None` until the user zooms or pans.
    range: Option<[f64; 2]>,
    selected: Option<f64>,
}

impl Heatmap {
    pub fn show(self, ui: &mut Ui, rect: Rect) -> VisibleCells {
        let number = |value: f64| format!("{value:.1}").trim_end_matches(".0").replace('-', "−");
        // Round values of max could fall between the rows.
        let room = |skip: &usize| *skip as f32 * rect.height() >= 24.0 * self.bands.len() as f32;
        let (skip, dense) =
            ([1, 2, 5, 10].into_iter().find(room).unwrap_or(20), self.half_height() < 1.0);
        let is_marked = |&(index, band): &(usize, &Band)| {
            band.y <= self.numbered_to
                && (if dense { band.y.into() } else { index }).is_multiple_of(skip)
        };
        let marks: Vec<_> = self
            .bands
            .iter()
            .enumerate()
            .filter(is_marked)
            .map(|(_, band)| GridMark { value: band.y.into(), step_size: 100.0 })
            .collect();
        let shown = within(ui, rect, |ui| {
            let plot = plot(ui, &self.name, rect.size(), [number, number])
                .show_axes([true, self.numbered_to > 0]);
            plot.y_grid_spacer(move |_| marks.clone())
                .sense(Sense::CLICK | Sense::DRAG)
                .show(ui, |plot| self.steer(plot))
        });
        describe(&shown.response, Role::Image, || self.name.clone());
        VisibleCells { map: self, transform: shown.transform, response: shown.response }
    }

    fn half_height(&self) -> f64 {
        f64::from(self.bands.windows(2).map(|pair| pair[1].y - pair[0].y).min().unwrap_or(1)) / 2.0
    }

    /// The width of the narrowest cells, along the axis.
    pub(super) fn cell_width(&self) -> f64 {
        self.bands.iter().map(|band| band.slope.abs()).fold(f64::MAX, f64::min)
    }

    pub(super) fn selected_bands(&self) -> impl Iterator<Item = (Band, i64)> {
        self.selected.iter().flat_map(|(rows, total)| {
            self.bands.iter().filter(|band| rows.contains(&band.y)).map(|&band| (band, *total))
        })
    }

    /// Sets the plot's bounds from the pointer, the zoom keys and the selection, within limits.
    fn steer(&self, plot: &mut PlotUi<'_>) {
        let (ctx, response) = (plot.ctx().clone(), plot.response().clone());
        let mut camera: Camera = ctx.data(|data| data.get_temp(self.id)).unwrap_or_default();
        let selected = self.selected_bands().next().map(|(band, total)| band.x(total as f64));
        camera.range.take_if(|_| matches!(self.zoom, Some(Zoom::Fit)));
        let [low, high] = camera.range.unwrap_or(self.home);

        let (mut factor, mut pivot) =
            (1.0, selected.filter(|x| (low..=high).contains(x)).unwrap_or(low.midpoint(high)));
        let mut shift = -f64::from(plot.pointer_coordinate_drag_delta().x);
        if let Some(Zoom::By(by)) = self.zoom {
            factor = f64::from(by);
        } else if let Some(pointer) = plot.pointer_coordinate().filter(|_| response.hovered()) {
            let (pinch, wheel) = ctx.input_mut(|input| {
                (input.zoom_delta(), std::mem::take(&mut input.smooth_scroll_delta))
            });
            (factor, pivot) = (f64::from(pinch * (wheel.y / 200.0).exp()), pointer.x);
            shift -= f64::from(wheel.x / response.rect.width()) * (high - low);
        }
        let moved = camera.range.is_some() || (factor - 1.0).abs() > 1e-4 || shift != 0.0;

        let (cell, pixels) =
            (self.cell_width(), f64::from(response.rect.width() * ctx.pixels_per_point()));
        let length = ((high - low) / factor)
            .max(10.0 * cell)
            .min(pixels * cell)
            .min(self.reach[1] - self.reach[0]);
        let mut start = pivot - (pivot - low) * length / (high - low) + shift;
        let is_astray = |x: &f64| {
            (self.reach[0]..=self.reach[1]).contains(x) && !(start..=start + length).contains(x)
        };
        if let Some(x) =
            selected.filter(|_| !moved || camera.selected != selected).filter(is_astray)
        {
            start = x - length / 2.0;
        }
        start = start.min(self.reach[1] - length).max(self.reach[0]);
        let [bottom, top] =
            [self.bands[0], self.bands[self.bands.len() - 1]].map(|band| f64::from(band.y));
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [start, bottom - self.half_height()],
            [start + length, top + self.half_height()],
        ));
        ctx.data_mut(|data| {
            data.insert_temp(
                self.id,
                Camera { range: moved.then_some([start, start + length]), selected },
            )
        });
    }
}

impl VisibleCells {
    /// Each row, and its totals that are in sight.
    pub fn rows(&self) -> impl Iterator<Item = (Band, RangeInclusive<i64>)> {
        let (bounds, totals) = (self.transform.bounds(), &self.map.totals);
        self.map.bands.iter().map(move |&band| {
            let [a, b] = [bounds.min()[0], bounds.max()[0]].map(|x| band.total(x));
            (band, a.min(b).max(*totals.start())..=a.max(b).min(*totals.end()))
        })
    }

    /// The row and the total under the pointer.
    pub fn hovered(&self) -> Option<(u8, i64)> {
        self.hovered_band().map(|(band, total)| (band.y, total))
    }

    pub(super) fn hovered_band(&self) -> Option<(Band, i64)> {
        let at = self.transform.value_from_position(
            self.response.hover_pos().or(self.response.interact_pointer_pos())?,
        );
        let band = self
            .map
            .bands
            .iter()
            .find(|band| (f64::from(band.y) - at.y).abs() <= self.map.half_height())?;
        Some((*band, band.total(at.x))).filter(|(_, total)| self.map.totals.contains(total))
    }

    /// The rectangle of a run of cells in one row.
    pub(super) fn place(&self, band: Band, first: i64, last: i64) -> Rect {
        let half = self.map.half_height();
        let corner =
            |total: f64, up: f64| PlotPoint::new(band.x(total), f64::from(band.y) + up * half);
        self.transform
            .rect_from_values(&corner(first as f64 - 0.5, -1.0), &corner(last as f64 + 0.5, 1.0))
    }
}
