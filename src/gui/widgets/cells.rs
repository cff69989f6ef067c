//! Paints a heatmap's cells, as one mesh of rectangles on whole pixels.

use egui::{
    Align2, Color32, Mesh, Painter, Rangef, Rect, Shape, Stroke, StrokeKind, Ui,
    emath::GuiRounding, pos2, vec2,
};

use super::VisibleCells;
use crate::gui::theme::{self, Palette};

/// About how many runs of one colour the whole map has.
const RUNS: usize = 4096;

/// How one cell looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Paint {
    /// `None` leaves it hatched, as not known.
    pub color: Option<Color32>,
    pub marked: bool,
}

impl Paint {
    pub fn plain(color: Color32) -> Self {
        Self { color: Some(color), marked: false }
    }
}

impl VisibleCells {
    /// `number` is written in a cell that is large enough.
    pub fn paint(
        &self,
        ui: &Ui,
        paint: impl Fn(u8, i64) -> Paint,
        number: impl Fn(u8, i64) -> Option<i64>,
    ) {
        let (palette, frame, scale) =
            (Palette::of(ui), *self.transform.frame(), ui.pixels_per_point());
        let painter = ui.painter().with_clip_rect(frame);
        hatch(&painter, frame, &palette);
        // Hairlines part the cells of every row or of none, or they would look like data.
        let narrowest = (self.map.cell_width() * self.transform.dpos_dvalue_x()) as f32;
        let height = self.place(self.map.bands[0], 0, 0).height();
        let (gap, seam) = (
            vec2(f32::from(narrowest >= 6.0), f32::from(height >= 7.0)) / scale,
            palette.card.gamma_multiply(0.7),
        );
        let (mut cells, mut seams, mut marks, mut numbers) =
            (Mesh::default(), Mesh::default(), Mesh::default(), Vec::new());
        // Room for a busy map, since growing a mesh copies it.
        cells.reserve_vertices(4 * RUNS);
        cells.reserve_triangles(2 * RUNS);
        for (band, totals) in self.rows() {
            let mut total = *totals.start();
            let row = self.place(band, total, *totals.end()).round_to_pixels(scale);
            let inside = frame.expand(2.0);
            let edge = |total: i64| {
                self.transform
                    .position_from_point_x(band.x(total as f64 - 0.5))
                    .round_to_pixels(scale)
            };
            let rect = |first, last| {
                Rect::from_two_pos(pos2(edge(first), row.top()), pos2(edge(last + 1), row.bottom()))
                    .intersect(inside)
            };
            // Beyond the first and the last total there are no games at all.
            let games = if totals.is_empty() {
                Rangef::point(frame.left())
            } else {
                row.x_range().intersection(frame.x_range())
            };
            for beyond in [frame.left()..=games.min, games.max..=frame.right()] {
                cells.add_colored_rect(Rect::from_x_y_ranges(beyond, row.y_range()), palette.card);
            }
            // A half-open range makes a tighter loop.
            let count = totals.count() as i64;
            let paints: Vec<Paint> =
                (total..total + count).map(|total| paint(band.y, total)).collect();
            for run in paints.chunk_by(|a, b| a == b && !a.marked && gap.x == 0.0) {
                let (place, Paint { color, marked }) =
                    (rect(total, total + run.len() as i64 - 1), run[0]);
                color.inspect(|&color| cells.add_colored_rect(place, color));
                if gap.x > 0.0 {
                    seams.add_colored_rect(place.with_min_x(place.right() - gap.x), seam);
                }
                let large =
                    (narrowest >= 24.0 && height >= 12.0).then(|| number(band.y, total)).flatten();
                if marked {
                    mark(
                        &mut marks,
                        if large.is_some() { place.with_max_x(place.left() + 8.0) } else { place },
                        color,
                        scale,
                    );
                }
                numbers.extend(
                    large.map(|number| (self.place(band, total, total).center(), number, color)),
                );
                total += run.len() as i64;
            }
            seams.add_colored_rect(
                Rect::from_x_y_ranges(frame.x_range(), row.bottom() - gap.y..=row.bottom()),
                seam,
            );
        }
        painter.extend([cells, seams, marks].map(Shape::from));
        let font = theme::regular((height * 0.8).min(narrowest * 0.42).clamp(10.0, 16.0).floor());
        for (at, number, color) in numbers {
            painter.text(at, Align2::CENTER_CENTER, number, font.clone(), ink_on(color));
        }
        self.outline(ui, &palette);
    }

    /// Outlines lie on a cell's own edge, so that its neighbours stay in sight. Pointers on the
    /// frame lead the eye to the selection.
    fn outline(&self, ui: &Ui, palette: &Palette) {
        let frame = *self.transform.frame();
        let painter = ui.painter().with_clip_rect(frame.expand(7.0));
        let place =
            |(band, total)| self.place(band, total, total).round_to_pixels(ui.pixels_per_point());
        let selected = self
            .map
            .selected_bands()
            .map(place)
            .reduce(Rect::union)
            .filter(|cell| cell.intersects(frame));
        for cell in self.hovered_band().map(place).into_iter().chain(selected) {
            let (cell, is_large) = (cell.intersect(frame), cell.size().min_elem() >= 7.0);
            painter.rect_stroke(cell, 0.0, (1.0, palette.ink), StrokeKind::Outside);
            if cell.width() >= 3.0 {
                painter.rect_stroke(
                    cell,
                    0.0,
                    (if is_large { 2.0 } else { 1.0 }, palette.card),
                    StrokeKind::Inside,
                );
            }
        }
        let Some(cell) = selected else { return };
        let pointer = |tip, back: egui::Vec2| {
            Shape::convex_polygon(
                vec![tip, tip + back + back.rot90() * 0.8, tip + back - back.rot90() * 0.8],
                palette.ink,
                Stroke::NONE,
            )
        };
        painter.add(pointer(pos2(cell.center().x, frame.top()), vec2(0.0, -6.0)));
        if cell.height() < frame.height() - 2.0 {
            let (at, guide) = (cell.center(), Stroke::new(1.0, palette.ink.gamma_multiply(0.45)));
            painter.add(pointer(pos2(frame.right(), at.y), vec2(6.0, 0.0)));
            painter.vline(at.x, frame.top()..=cell.top(), guide);
            painter.hline(cell.right()..=frame.right(), at.y, guide);
        }
    }
}

/// The pattern of what is not known. No outcome is ever drawn with lines.
pub fn hatch(painter: &Painter, rect: Rect, palette: &Palette) {
    let painter = painter.with_clip_rect(rect);
    for step in 0..=((rect.width() + rect.height()) / 7.0) as u16 {
        let x = rect.left() + f32::from(step) * 7.0;
        painter.line_segment(
            [pos2(x, rect.top()), pos2(x - rect.height(), rect.bottom())],
            (1.0, palette.border.lerp_to_gamma(palette.muted, 0.25)),
        );
    }
}

/// Black or white, as a colour calls for.
pub fn ink_on(color: Option<Color32>) -> Color32 {
    if color.is_some_and(|color| color.intensity() < 0.52) {
        Color32::WHITE
    } else {
        Color32::BLACK
    }
}

/// A dot in a cell. In a narrow cell it takes the whole width.
pub fn mark(mesh: &mut Mesh, cell: Rect, on: Option<Color32>, scale: f32) {
    let side = (cell.height() * 0.45).clamp(4.0, 8.0).min(cell.height());
    let width = side.min((cell.width() * 0.6).max(3.0)).min(cell.width());
    mesh.add_colored_rect(
        Rect::from_center_size(cell.center(), vec2(width, side)).round_to_pixels(scale),
        ink_on(on),
    );
}
