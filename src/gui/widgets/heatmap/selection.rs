//! Marks the hovered cell and the selected ones.

use egui::{
    Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, emath::GuiRounding, pos2, vec2,
};

use super::{BandCell, VisibleCells};
use crate::gui::theme::Palette;

impl VisibleCells {
    /// Outlines the hovered cell and the selected ones.
    pub(super) fn outline(&self, ui: &Ui, palette: &Palette) {
        let frame = *self.transform.frame();
        let painter = ui.painter().with_clip_rect(frame.expand(7.0));
        let place = |BandCell { band, total }| {
            self.place(band, total, total).round_to_pixels(ui.pixels_per_point())
        };
        if let Some(hovered) = self.hovered_cell() {
            outline_cell(&painter, place(hovered), frame, palette);
        }
        if let Some(selected) = self.map.selected_cells().into_iter().map(place).reduce(Rect::union)
            && selected.intersects(frame)
        {
            outline_cell(&painter, selected, frame, palette);
            point_at(&painter, selected, frame, palette);
        }
    }
}

/// The outline lies on the cell's own edge, so that its neighbours stay in sight.
fn outline_cell(painter: &Painter, cell: Rect, frame: Rect, palette: &Palette) {
    let inner_width = if cell.size().min_elem() >= 7.0 { 2.0 } else { 1.0 };
    let cell = cell.intersect(frame);
    painter.rect_stroke(cell, 0.0, (1.0, palette.ink), StrokeKind::Outside);
    if cell.width() >= 3.0 {
        painter.rect_stroke(cell, 0.0, (inner_width, palette.panel), StrokeKind::Inside);
    }
}

/// Leads the eye to a cell, with arrowheads on the frame and a line from each.
fn point_at(painter: &Painter, cell: Rect, frame: Rect, palette: &Palette) {
    let arrowhead = |tip: Pos2, to_base: Vec2| {
        let across = to_base.rot90() * 0.8;
        let corners = vec![tip, tip + to_base + across, tip + to_base - across];
        painter.add(Shape::convex_polygon(corners, palette.ink, Stroke::NONE));
    };
    let Pos2 { x, y } = cell.center();
    arrowhead(pos2(x, frame.top()), vec2(0.0, -6.0));
    let is_whole_column = cell.height() >= frame.height() - 2.0;
    if !is_whole_column {
        let guide = Stroke::new(1.0, palette.ink.gamma_multiply(0.45));
        arrowhead(pos2(frame.right(), y), vec2(6.0, 0.0));
        painter.vline(x, frame.top()..=cell.top(), guide);
        painter.hline(cell.right()..=frame.right(), y, guide);
    }
}
