//! Paints a heatmap's cells, as one mesh of rectangles on whole pixels.

use std::ops::RangeInclusive;

use egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rangef, Rect, Shape, Ui, Vec2,
    emath::GuiRounding, pos2, vec2,
};

use super::{PlacedRow, VisibleCells};
use crate::widgets::theme::{self, Palette};

/// About how many runs of one colour the whole map has.
const RUNS: usize = 4096;
/// The least distance between the marks of narrow cells.
const MARK_PITCH: f32 = 12.0;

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
        mut paint: impl FnMut(u8, i64) -> Paint,
        number: impl Fn(u8, i64) -> Option<i64>,
    ) {
        let palette = Palette::of(ui);
        let frame = *self.transform.frame();
        let painter = ui.painter().with_clip_rect(frame);
        for panel in &self.panels {
            hatch(&painter, panel.rect.round_to_pixels(ui.pixels_per_point()), &palette);
        }
        let mut meshes = CellMeshes::new(self, ui);
        for row in self.placed_rows() {
            meshes.add_row(row, self.totals_in_sight(row.band), &mut paint, &number);
        }
        meshes.paint(&painter);
        self.tear_edges(&painter, &palette);
        self.outline(ui, &palette);
    }

    /// A jagged edge shows that the games go on beyond it.
    fn tear_edges(&self, painter: &Painter, palette: &Palette) {
        const TOOTH: f32 = 6.0;
        let frame = self.frame();
        let [is_left_cropped, is_right_cropped] = self.cropped_sides();
        let mut teeth = Mesh::default();
        for (is_cropped, x, inward) in
            [(is_left_cropped, frame.left(), TOOTH), (is_right_cropped, frame.right(), -TOOTH)]
        {
            if !is_cropped {
                continue;
            }
            for tooth in 0..(frame.height() / (2.0 * TOOTH)).ceil() as u16 {
                let top = frame.top() + 2.0 * TOOTH * f32::from(tooth);
                let first = teeth.vertices.len() as u32;
                for corner in
                    [pos2(x, top), pos2(x + inward, top + TOOTH), pos2(x, top + 2.0 * TOOTH)]
                {
                    teeth.colored_vertex(corner, palette.panel);
                }
                teeth.add_triangle(first, first + 1, first + 2);
            }
        }
        painter.add(teeth);
    }
}

/// The cells of one frame, gathered a row at a time.
struct CellMeshes<'a> {
    visible: &'a VisibleCells,
    pixels_per_point: f32,
    background: Color32,
    /// That of the narrowest cells, in points.
    cell_size: Vec2,
    /// The width of the hairlines between columns and between rows, or 0 where there are none.
    seam_size: Vec2,
    fills: Mesh,
    seams: Mesh,
    marks: Mesh,
    numbers: Vec<CellNumber>,
}

struct CellNumber {
    centre: Pos2,
    number: i64,
    ink: Color32,
}

impl<'a> CellMeshes<'a> {
    fn new(visible: &'a VisibleCells, ui: &Ui) -> Self {
        let width = (visible.map.cell_width() * visible.transform.dpos_dvalue_x()) as f32;
        let height = visible.panels[0].rows[0].span.span();
        // Hairlines part the cells of every row or of none, or they would look like data.
        // One pixel of an exported figure would be lost when that is shown at its ordinary size.
        let thickness = (0.7 * ui.pixels_per_point()).round().max(1.0);
        let seam_pixels =
            vec2(f32::from(visible.has_wide_cells()), f32::from(height >= 7.0)) * thickness;
        // Room for a busy map, since growing a mesh copies it.
        let mut fills = Mesh::default();
        fills.reserve_vertices(4 * RUNS);
        fills.reserve_triangles(2 * RUNS);
        Self {
            visible,
            pixels_per_point: ui.pixels_per_point(),
            background: Palette::of(ui).panel,
            cell_size: vec2(width, height),
            seam_size: seam_pixels / ui.pixels_per_point(),
            fills,
            seams: Mesh::default(),
            marks: Mesh::default(),
            numbers: Vec::new(),
        }
    }

    fn add_row(
        &mut self,
        placed: PlacedRow,
        totals: RangeInclusive<i64>,
        mut paint: impl FnMut(u8, i64) -> Paint,
        number: impl Fn(u8, i64) -> Option<i64>,
    ) {
        let band = placed.band;
        let transform = &self.visible.transform;
        let frame = *transform.frame();
        let pixels_per_point = self.pixels_per_point;
        let first = *totals.start();
        let row =
            self.visible.place(placed, first, *totals.end()).round_to_pixels(pixels_per_point);
        self.blank_beyond_games(row, totals.is_empty());

        // A half-open range makes a tighter loop.
        let count = totals.count() as i64;
        let paints: Vec<Paint> = (first..first + count).map(|total| paint(band.y, total)).collect();

        let edge_before = |total: i64| {
            let x = transform.position_from_point_x(band.x(total as f64 - 0.5));
            x.round_to_pixels(pixels_per_point)
        };
        let seam_color = self.background.gamma_multiply(0.7);
        let has_seams = self.seam_size.x > 0.0;
        let has_numbers = self.cell_size.x >= 24.0 && self.cell_size.y >= 12.0;
        let mut total = first;
        let mut last_mark = f32::INFINITY;
        // Like neighbours share a rectangle and a mark, unless each has a seam of its own.
        for run in paints.chunk_by(|a, b| a == b && !has_seams) {
            let Paint { color, marked } = run[0];
            let next = total + run.len() as i64;
            let from = pos2(edge_before(total), row.top());
            let to = pos2(edge_before(next), row.bottom());
            let place = Rect::from_two_pos(from, to).intersect(frame.expand(2.0));
            if let Some(color) = color {
                self.fills.add_colored_rect(place, color);
            }
            if has_seams {
                let seam = place.with_min_x(place.right() - self.seam_size.x);
                self.seams.add_colored_rect(seam, seam_color);
            }
            let mut room_for_mark = place;
            if has_numbers && let Some(number) = number(band.y, total) {
                let centre = self.visible.place(placed, total, total).center();
                self.numbers.push(CellNumber { centre, number, ink: ink_on(color) });
                room_for_mark = place.with_max_x(place.left() + 8.0);
            }
            // Marks that touch would read as one bar.
            if marked && (has_seams || (place.center().x - last_mark).abs() >= MARK_PITCH) {
                last_mark = place.center().x;
                mark(&mut self.marks, room_for_mark, pixels_per_point);
            }
            total = next;
        }
        let seam = frame.with_min_y(row.bottom() - self.seam_size.y).with_max_y(row.bottom());
        self.seams.add_colored_rect(seam, seam_color);
    }

    /// Covers the hatching on both sides of a row's cells, where there are no games at all.
    fn blank_beyond_games(&mut self, row: Rect, is_empty: bool) {
        let frame = self.visible.transform.frame();
        let games = if is_empty {
            Rangef::point(frame.left())
        } else {
            row.x_range().intersection(frame.x_range())
        };
        for beyond in [frame.left()..=games.min, games.max..=frame.right()] {
            self.fills
                .add_colored_rect(Rect::from_x_y_ranges(beyond, row.y_range()), self.background);
        }
    }

    fn paint(self, painter: &Painter) {
        painter.extend([self.fills, self.seams, self.marks].map(Shape::from));
        let frame = self.visible.transform.frame();
        let Some(font) = number_font(&self.numbers, self.cell_size) else { return };
        for CellNumber { centre, number, ink } in self.numbers {
            let galley = painter.layout_no_wrap(number.to_string(), font.clone(), ink);
            let place = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
            // In a cell at the frame's edge, a part of a number would read as another number.
            if frame.left() <= place.left() && place.right() <= frame.right() {
                painter.galley(place.min, galley, ink);
            }
        }
    }
}

/// One size for all the numbers, at which the longest fits its cell. `None` if that is too small
/// to read.
fn number_font(numbers: &[CellNumber], cell: Vec2) -> Option<FontId> {
    let farthest = numbers.iter().map(|cell| cell.number).max_by_key(|number| number.abs())?;
    // A digit, with its share of the space around the number, is 0.6 of the font's size wide.
    let fitting_size = cell.x / (0.6 * farthest.to_string().len() as f32);
    if fitting_size < 10.0 {
        return None;
    }
    let size = (cell.y * 0.8).min(cell.x * 0.42).min(fitting_size).clamp(10.0, 16.0);
    Some(theme::regular(size.floor()))
}

/// The pattern of what is not known. No outcome is ever drawn with lines.
pub fn hatch(painter: &Painter, rect: Rect, palette: &Palette) {
    let painter = painter.with_clip_rect(rect);
    let stroke = (1.0, palette.hatching);
    for step in 0..=((rect.width() + rect.height()) / 7.0) as u16 {
        let x = rect.left() + f32::from(step) * 7.0;
        painter.line_segment([pos2(x, rect.top()), pos2(x - rect.height(), rect.bottom())], stroke);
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

/// A dot in a cell: white within black, so that it looks the same on any colour, and in the legend. In a
/// narrow cell it takes the whole width, and is black only above and below.
pub fn mark(mesh: &mut Mesh, cell: Rect, pixels_per_point: f32) {
    let height = (cell.height() * 0.55).clamp(5.0, 9.0).min(cell.height());
    let width = height.min((cell.width() * 0.6).max(3.0)).min(cell.width());
    let dot = Rect::from_center_size(cell.center(), vec2(width, height))
        .round_to_pixels(pixels_per_point);
    let rim = if height >= 7.0 { 2.0 } else { 1.0 };
    let side_rim = if dot.width() >= 2.0 * rim + 2.0 { rim } else { 0.0 };
    mesh.add_colored_rect(dot, Color32::BLACK);
    mesh.add_colored_rect(dot.shrink2(vec2(side_rim, rim)), Color32::WHITE);
}
