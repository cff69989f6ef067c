//! Marks the hovered cell and the selected ones.

use egui::{
    Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, emath::GuiRounding, pos2, vec2,
};

use super::{RowCell, VisibleCells};
use crate::widgets::theme::Palette;

/// An outline would hide a narrower cell, or its neighbours.
const OUTLINED_WIDTH: f32 = 6.0;

impl VisibleCells {
    pub(super) fn outline(&self, ui: &Ui, palette: &Palette) {
        let frame = *self.transform.frame();
        let painter = ui.painter().with_clip_rect(frame.expand(11.0));
        let place = |RowCell { row, total }| {
            self.place(row, total, total).round_to_pixels(ui.pixels_per_point())
        };
        if let Some(hovered) = self.hovered_cell() {
            outline_cell(&painter, place(hovered).intersect(frame), palette);
        }
        for panel in &self.panels {
            let cell_in =
                |&row| Some(place(RowCell { row, total: self.map.selected_in(row.band)? }));
            if let Some(selected) = panel.rows.iter().filter_map(cell_in).reduce(Rect::union)
                && selected.intersects(frame)
            {
                mark_selection(&painter, selected.intersect(frame), panel.rect, palette);
            }
        }
    }
}

/// The outline lies on the cell's own edge, so that its neighbours stay in sight.
fn outline_cell(painter: &Painter, cell: Rect, palette: &Palette) {
    painter.rect_stroke(cell, 0.0, (1.0, palette.ink), StrokeKind::Outside);
    // In a low cell, a thick line would cut into the cell's number.
    let inner_width = match cell.size().min_elem() {
        16.0.. => 2.0,
        OUTLINED_WIDTH.. => 1.0,
        _ => return,
    };
    painter.rect_stroke(cell, 0.0, (inner_width, palette.panel), StrokeKind::Inside);
}

/// Leads the eye to a cell with arrowheads on the frame. Nothing is drawn along its column, which
/// may be a single pixel wide.
fn mark_selection(painter: &Painter, cell: Rect, frame: Rect, palette: &Palette) {
    let arrowhead = |tip: Pos2, to_base: Vec2| {
        let across = to_base.rot90() * 0.8;
        let corners = vec![tip, tip + to_base + across, tip + to_base - across];
        painter.add(Shape::convex_polygon(corners, palette.ink, Stroke::NONE));
    };
    let Pos2 { x, y } = cell.center();
    arrowhead(pos2(x, frame.top()), vec2(0.0, -6.0));
    let is_whole_column = cell.height() >= frame.height() - 2.0;
    if cell.width() >= OUTLINED_WIDTH {
        outline_cell(painter, cell, palette);
    } else if is_whole_column {
        for side in [cell.left() - 4.0, cell.right() + 4.0] {
            painter.vline(side, cell.y_range(), (1.0, palette.ink));
        }
    } else {
        // Ticks that point at its corners leave its row and its column in sight.
        for outward in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
            let corner = cell.center() + outward * cell.size() / 2.0;
            let tick = [corner + 2.0 * outward, corner + 8.0 * outward];
            painter.line_segment(tick, (4.0, palette.panel));
            painter.line_segment(tick, (2.0, palette.ink));
        }
    }
    if !is_whole_column {
        arrowhead(pos2(frame.right(), y), vec2(6.0, 0.0));
    }
}
