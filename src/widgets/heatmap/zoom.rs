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
    /// Where the selection was along the axis.
    selected: Option<f64>,
    /// Whether the range is still that which was last fitted.
    is_fitted: bool,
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
        if matches!(self.zoom, Some(Zoom::Fit)) && plot.ctx().current_pass_index() == 0 {
            memory.range = if memory.is_fitted { None } else { self.fit };
            memory.is_fitted = memory.range.is_some();
        }
        let selected = self.bands().find_map(|band| Some(band.x(self.selected_in(band)? as f64)));
        let range = memory.range.unwrap_or(self.home_showing(selected));
        let AxisRange { low, high } = range;
        let reach = self.reach;
        let Gesture { zoom, pivot, shift } = self.gesture(plot, range, selected);
        let has_gesture = (zoom - 1.0).abs() > 1e-4 || shift != 0.0;
        let has_moved = memory.range.is_some() || has_gesture;

        // At least ten cells are in sight, and at most one for each pixel.
        let cell = self.cell_width();
        let pixels = f64::from(plot.response().rect.width() * plot.ctx().pixels_per_point());
        let length =
            ((high - low) / zoom).max(10.0 * cell).min(pixels * cell).min(reach.high - reach.low);
        let mut start = pivot - (pivot - low) * length / (high - low) + shift;
        // What is fitted may be too long to show whole, and then it is shown from its start.
        if memory.is_fitted && !has_gesture {
            start = low;
        }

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

        plot.set_plot_bounds(PlotBounds::from_min_max([start, 0.0], [end, 1.0]));
        let in_sight = AxisRange { low: start, high: end };
        let is_fitted = memory.is_fitted && !has_gesture && memory.selected == selected;
        *memory = HeatmapMemory { range: has_moved.then_some(in_sight), selected, is_fitted };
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
