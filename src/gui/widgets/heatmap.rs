//! A grid of games, a row for each max, in an `egui_plot` frame.
//!
//! Cells are one mesh of rectangles on whole pixels, and zooming out stops where a cell is one
//! pixel wide. So no stripe is ever lost, as it is when a texture is scaled down.

use std::ops::RangeInclusive;

use egui::{
    Color32, Id, Mesh, Painter, Rect, Response, Role, Sense, StrokeKind, Ui, emath::GuiRounding,
    pos2, vec2,
};
use egui_plot::{GridMark, PlotBounds, PlotPoint, PlotTransform, PlotUi};

use super::{describe, plot, within};
use crate::gui::theme::Palette;

/// A zoom asked for by a button or a key.
#[derive(Clone, Copy)]
pub enum Zoom {
    By(f32),
    Fit,
}

/// How one cell looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Paint {
    /// `None` leaves it hatched, as not known.
    pub color: Option<Color32>,
    pub marked: bool,
}

/// Where a game lies along the x axis, given its max and total. It rises evenly with the total.
#[derive(Clone, Copy)]
pub struct Axis<'a>(pub &'a dyn Fn(u8, f64) -> f64);

impl Axis<'_> {
    fn x(self, max: u8, total: f64) -> f64 {
        self.0(max, total)
    }

    fn cell_width(self, max: u8) -> f64 {
        self.x(max, 1.0) - self.x(max, 0.0)
    }

    fn total(self, max: u8, x: f64) -> i64 {
        ((x - self.x(max, 0.0)) / self.cell_width(max)).round() as i64
    }
}

pub struct Heatmap<'a> {
    /// Zoom and pan are remembered for each id.
    pub id: Id,
    pub name: String,
    /// The values of max, evenly spaced and ascending.
    pub rows: Vec<u8>,
    pub axis: Axis<'a>,
    /// The totals that have cells.
    pub totals: RangeInclusive<i64>,
    /// The stretch of the x axis that is shown at first, and the one that panning can reach.
    pub home: [f64; 2],
    pub reach: [f64; 2],
    pub selected: Option<(u8, i64)>,
    pub zoom: Option<Zoom>,
    pub paint: &'a dyn Fn(u8, i64) -> Paint,
}

/// What a heatmap remembers between frames.
#[derive(Clone, Copy, Default)]
struct Camera {
    /// `None` until the user zooms or pans.
    bounds: Option<PlotBounds>,
    selected: Option<(u8, i64)>,
}

impl Heatmap<'_> {
    /// Returns the plot's response and the game under the pointer.
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> (Response, Option<(u8, i64)>) {
        let number = |value: f64| format!("{value:.1}").trim_end_matches(".0").replace('-', "−");
        let is_strip = self.rows.len() == 1;
        let shown = within(ui, rect, |ui| {
            let plot =
                plot(ui, &self.name, rect.size(), [number, number]).show_axes([true, !is_strip]);
            let plot = if self.half_height() < 1.0 {
                plot
            } else {
                // Round values of max could fall between the rows.
                let skip = (self.shown_rows().count() as f32 * 24.0 / rect.height()).ceil().max(1.0)
                    as usize;
                let mark =
                    move |max: u8| GridMark { value: max.into(), step_size: 2.0 * skip as f64 };
                plot.y_grid_spacer(move |input| {
                    self.shown_rows()
                        .step_by(skip)
                        .map(mark)
                        .filter(|mark| (input.bounds.0..input.bounds.1).contains(&mark.value))
                        .collect()
                })
            };
            plot.sense(Sense::CLICK | Sense::DRAG).show(ui, |plot| self.steer(plot))
        });
        let (transform, response) = (shown.transform, shown.response);
        describe(&response, Role::Image, || self.name.clone());
        self.draw(ui, &transform);

        let hovered =
            response.hover_pos().or(response.interact_pointer_pos()).and_then(|pointer| {
                let at = transform.value_from_position(pointer);
                let max = self
                    .shown_rows()
                    .find(|&max| (f64::from(max) - at.y).abs() <= self.half_height())?;
                Some((max, self.axis.total(max, at.x)))
                    .filter(|(_, total)| self.totals.contains(total))
            });
        let palette = Palette::of(ui);
        let painter = ui.painter().with_clip_rect(transform.frame().expand(5.0));
        for (cell, width) in [(hovered, 1.0), (self.selected, 2.0)] {
            if let Some((max, total)) = cell.filter(|&(max, _)| self.rows.contains(&max)) {
                let outline = self.place(&transform, max, total, total).expand(width - 1.0);
                let outline = if is_strip { outline.shrink2(vec2(0.0, 3.0)) } else { outline };
                painter.rect_stroke(outline, 2.0, (width + 2.0, palette.card), StrokeKind::Outside);
                painter.rect_stroke(
                    outline.expand(1.0),
                    2.0,
                    (width, palette.ink),
                    StrokeKind::Outside,
                );
            }
        }
        (response, hovered)
    }

    fn shown_rows(&self) -> impl Iterator<Item = u8> {
        self.rows.iter().copied()
    }

    fn half_height(&self) -> f64 {
        self.rows.get(1).map_or(1.0, |second| f64::from(second - self.rows[0])) / 2.0
    }

    /// Sets the plot's bounds from the pointer, the zoom keys and the selection, within limits.
    fn steer(&self, plot: &mut PlotUi<'_>) {
        let (ctx, response) = (plot.ctx().clone(), plot.response().clone());
        let id = self.id;
        let mut camera: Camera = ctx.data(|data| data.get_temp(id)).unwrap_or_default();
        let (bottom, top) =
            (self.shown_rows().next().unwrap_or(1), self.shown_rows().last().unwrap_or(1));
        let all_rows =
            [f64::from(bottom) - self.half_height(), f64::from(top) + self.half_height()];
        let home =
            PlotBounds::from_min_max([self.home[0], all_rows[0]], [self.home[1], all_rows[1]]);
        let selected = self
            .selected
            .filter(|&(max, _)| self.rows.contains(&max))
            .map(|(max, total)| PlotPoint::new(self.axis.x(max, total as f64), max));

        camera.bounds.take_if(|_| matches!(self.zoom, Some(Zoom::Fit)));
        let mut bounds = camera.bounds.unwrap_or(home);
        let untouched = bounds;
        if let Some(Zoom::By(factor)) = self.zoom {
            let in_sight = selected.filter(|point| bounds.range_x().contains(&point.x));
            bounds.zoom(vec2(factor, factor.sqrt()), in_sight.unwrap_or(bounds.center()));
        }
        if let Some(pointer) = plot.pointer_coordinate().filter(|_| response.hovered()) {
            let (pinch, wheel) = ctx.input_mut(|input| {
                (input.zoom_delta(), std::mem::take(&mut input.smooth_scroll_delta))
            });
            let factor = pinch * (wheel.y / 200.0).exp();
            if (factor - 1.0).abs() > 1e-4
                && (factor < 1.0 || bounds.width() > 12.0 * self.axis.cell_width(top))
            {
                bounds.zoom(vec2(factor, factor.sqrt()), pointer);
            }
            bounds.translate_x(f64::from(-wheel.x / response.rect.width()) * bounds.width());
        }
        let dragged = plot.pointer_coordinate_drag_delta();
        bounds.translate((f64::from(-dragged.x), f64::from(-dragged.y)));
        let moved = camera.bounds.is_some() || bounds != untouched;

        let pixels = f64::from(response.rect.width() * ctx.pixels_per_point());
        let cell = self.axis.cell_width(top);
        let follow = selected.filter(|_| !moved || camera.selected != self.selected);
        let x = confine(
            &bounds.range_x(),
            [10.0 * cell, pixels * cell],
            self.reach,
            follow.map(|point| point.x),
        );
        let y = confine(&bounds.range_y(), [6.0, f64::MAX], all_rows, follow.map(|point| point.y));
        bounds = PlotBounds::from_min_max([x[0], y[0]], [x[1], y[1]]);
        plot.set_plot_bounds(bounds);
        ctx.data_mut(|data| {
            data.insert_temp(
                id,
                Camera { bounds: moved.then_some(bounds), selected: self.selected },
            )
        });
    }

    /// The rectangle of a run of cells in one row.
    fn place(&self, transform: &PlotTransform, max: u8, first: i64, last: i64) -> Rect {
        let corner = |total: f64, up: f64| {
            PlotPoint::new(self.axis.x(max, total), f64::from(max) + up * self.half_height())
        };
        transform
            .rect_from_values(&corner(first as f64 - 0.5, -1.0), &corner(last as f64 + 0.5, 1.0))
    }

    fn draw(&self, ui: &Ui, transform: &PlotTransform) {
        let (palette, frame, bounds) = (Palette::of(ui), *transform.frame(), transform.bounds());
        let (painter, scale) = (ui.painter().with_clip_rect(frame), ui.pixels_per_point());
        hatch(&painter, frame, &palette);
        let seam = palette.card.gamma_multiply(0.7);
        let (mut cells, mut marks) = (Mesh::default(), Mesh::default());
        for max in self.shown_rows() {
            let first = self.axis.total(max, bounds.min()[0]).max(*self.totals.start());
            let last = self.axis.total(max, bounds.max()[0]).min(*self.totals.end());
            let size = self.place(transform, max, first, first).size();
            // Cells with room to spare get a hairline between them.
            let gap = vec2(f32::from(size.x >= 6.0), f32::from(size.y >= 7.0)) / scale;
            let row = self.place(transform, max, first, last).round_to_pixels(scale);
            if !frame.y_range().intersects(row.y_range()) {
                continue;
            }
            // Before the first total there are no games at all.
            cells.add_colored_rect(
                Rect::from_x_y_ranges(frame.left()..=row.left().max(frame.left()), row.y_range()),
                palette.card,
            );
            let paints: Vec<Paint> = (first..=last).map(|total| (self.paint)(max, total)).collect();
            let mut total = first;
            for run in paints.chunk_by(|a, b| a == b && !a.marked && gap.x == 0.0) {
                let rect = self
                    .place(transform, max, total, total + run.len() as i64 - 1)
                    .round_to_pixels(scale);
                total += run.len() as i64;
                if let Some(color) = run[0].color {
                    cells.add_colored_rect(rect, color);
                }
                if gap.x > 0.0 {
                    cells.add_colored_rect(rect.with_min_x(rect.right() - gap.x), seam);
                }
                if run[0].marked {
                    mark(
                        &mut marks,
                        Rect::from_min_max(rect.min, rect.max - gap),
                        run[0].color,
                        scale,
                    );
                }
            }
            cells.add_colored_rect(row.with_min_y(row.bottom() - gap.y), seam);
        }
        painter.add(cells);
        painter.add(marks);
    }
}

/// A range of a length within `lengths`, inside `reach`, and shifted if need be to hold `point`.
fn confine(
    range: &RangeInclusive<f64>,
    lengths: [f64; 2],
    reach: [f64; 2],
    point: Option<f64>,
) -> [f64; 2] {
    let length =
        (range.end() - range.start()).max(lengths[0]).min(lengths[1]).min(reach[1] - reach[0]);
    let mut start = range.start().midpoint(*range.end()) - length / 2.0;
    if let Some(point) = point.filter(|point| {
        (reach[0]..=reach[1]).contains(point) && !(start..=start + length).contains(point)
    }) {
        start = point - length / 2.0;
    }
    start = start.min(reach[1] - length).max(reach[0]);
    [start, start + length]
}

/// The pattern of what is not known. No outcome is ever drawn with lines.
pub fn hatch(painter: &Painter, rect: Rect, palette: &Palette) {
    let painter = painter.with_clip_rect(rect);
    for step in 0..=((rect.width() + rect.height()) / 7.0) as u16 {
        let x = rect.left() + f32::from(step) * 7.0;
        painter.line_segment(
            [pos2(x, rect.top()), pos2(x - rect.height(), rect.bottom())],
            (1.0, palette.border),
        );
    }
}

/// A dot in a cell, in black or white as its colour calls for.
pub fn mark(mesh: &mut Mesh, cell: Rect, on: Option<Color32>, scale: f32) {
    let color = if on.is_some_and(|color| color.intensity() < 0.5) {
        Color32::WHITE
    } else {
        Color32::BLACK
    };
    let side = (cell.size().min_elem() * 0.45).clamp(2.0, 8.0);
    mesh.add_colored_rect(
        Rect::from_center_size(cell.center(), vec2(side.min(cell.width()), side))
            .round_to_pixels(scale),
        color,
    );
}
