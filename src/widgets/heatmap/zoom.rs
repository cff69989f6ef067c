//! Which stretch of a heatmap is in sight.
//!
//! Zoom and pan run along x alone. Zooming out stops where a cell is one pixel wide, so no stripe
//! is ever lost, as it is when a texture is scaled down.

use std::mem;

use egui::InputState;
use egui_plot::{PlotBounds, PlotUi};

use super::{AxisRange, Heatmap, Zoom};

/// A heatmap's zoom, which its view keeps between frames.
#[derive(Clone, Copy, Default)]
pub struct HeatmapMemory {
    /// The stretch of the x axis in sight. `None` until the user zooms or pans.
    range: Option<AxisRange>,
    /// The stretch that was asked for. Unlike `range`, the size of the window does not change it.
    chosen: Option<AxisRange>,
    /// Whether the range has been set from outside, and not drawn yet.
    is_fresh: bool,
    /// Where the selection was along the axis.
    selected: Option<f64>,
    /// Whether the range is still that which was last fitted.
    is_fitted: bool,
}

impl HeatmapMemory {
    /// A range that is empty or endless gives the usual one. Any other is drawn as nearly as it can be.
    pub fn zoomed_to(range: AxisRange) -> Self {
        let length = range.high - range.low;
        if length <= 0.0 || !length.is_finite() {
            return Self::default();
        }
        Self { range: Some(range), chosen: Some(range), is_fresh: true, ..Self::default() }
    }

    /// `None` unless it has been zoomed or panned.
    pub fn chosen(&self) -> Option<AxisRange> {
        self.chosen
    }
}

/// Drops the digits that are finer than a pixel, since people read the range in a lesson's file.
fn rounded(AxisRange { low, high }: AxisRange) -> AxisRange {
    let decimals = (4.0 - (high - low).log10().floor()).max(0.0);
    let scale = 10.0_f64.powf(decimals);
    AxisRange { low: (low * scale).round() / scale, high: (high * scale).round() / scale }
}

/// One frame's zoom and pan, in the units of the x axis.
struct Gesture {
    zoom: f64,
    /// The place that stays put while zooming.
    pivot: f64,
    shift: f64,
}

impl Heatmap {
    /// Sets the plot's bounds from the pointer, the zoom keys and the selection, within limits.
    pub(super) fn set_bounds(&self, plot: &mut PlotUi<'_>, memory: &mut HeatmapMemory) {
        // egui may lay a frame out twice, and the key was pressed only once.
        let fits = matches!(self.zoom, Some(Zoom::Fit)) && plot.ctx().current_pass_index() == 0;
        if fits {
            memory.range = if memory.is_fitted { None } else { self.fit };
            memory.is_fitted = memory.range.is_some();
            memory.chosen = memory.range;
        }
        let selected = self.bands().find_map(|band| Some(band.x(self.selected_in(band)? as f64)));
        // A range that was given stays as it is, even if the selection lies outside it.
        if memory.is_fresh {
            memory.selected = selected;
        }
        // At least ten cells are in sight, and at most one for each pixel.
        let cell = self.cell_width();
        let pixels = f64::from(plot.response().rect.width() * plot.ctx().pixels_per_point());
        let longest = pixels * cell;
        let range = memory.range.unwrap_or(self.home_showing(selected, longest));
        let AxisRange { low, high } = range;
        let reach = self.reach;
        let Gesture { zoom, pivot, shift } = self.gesture(plot, range, selected);
        let has_gesture = (zoom - 1.0).abs() > 1e-4 || shift != 0.0;

        let length =
            ((high - low) / zoom).max(10.0 * cell).min(longest).min(reach.high - reach.low);
        // A range that is too long to show whole is shown from its start.
        let mut start = low;
        if has_gesture {
            start = pivot - (pivot - low) * length / (high - low) + shift;
        }

        // A new selection is brought into sight. The user may move away from an old one.
        let mut is_chosen_anew = has_gesture || (fits && memory.is_fitted);
        if let Some(x) = selected
            && memory.selected != selected
            && reach.contains(x)
            && !(start..=start + length).contains(&x)
        {
            start = x - length / 2.0;
            is_chosen_anew |= memory.chosen.is_some();
        }
        start = start.min(reach.high - length).max(reach.low);
        let end = start + length;

        plot.set_plot_bounds(PlotBounds::from_min_max([start, 0.0], [end, 1.0]));
        let in_sight = AxisRange { low: start, high: end };
        let has_moved = memory.range.is_some() || has_gesture;
        // A map that is following the selection would slide away from under a click, so the click
        // holds it, as a pan does.
        let is_following = (start - self.home.low).abs() > cell / 2.0;
        let is_held = has_moved || (is_following && plot.response().clicked());
        let is_fitted = memory.is_fitted && !has_gesture && memory.selected == selected;
        let chosen = if is_chosen_anew { Some(rounded(in_sight)) } else { memory.chosen };
        let range = is_held.then_some(in_sight);
        *memory = HeatmapMemory { range, chosen, is_fresh: false, selected, is_fitted };
    }

    /// The range in sight until the user moves it, which is where their first zoom or pan starts.
    /// It is as much of `home` as fits, unless that has to move to take in the selection.
    fn home_showing(&self, selected: Option<f64>, longest: f64) -> AxisRange {
        let length = (self.home.high - self.home.low).min(longest);
        let home = AxisRange { low: self.home.low, high: self.home.low + length };
        match selected {
            Some(x) if self.reach.contains(x) && !home.contains(x) => {
                let low = (x - length / 2.0).min(self.reach.high - length).max(self.reach.low);
                AxisRange { low, high: low + length }
            }
            _ => home,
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
