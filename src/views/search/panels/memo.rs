//! The memo as a picture: a cell for every key, which fills as the search runs.

use std::sync::Arc;

use egui::{
    Align2, Color32, CursorIcon, Mesh, PointerButton, Pos2, Rect, Role, Sense, StrokeKind, Ui,
    Vec2, emath::GuiRounding, vec2,
};

use super::fitting_size;
use crate::{
    analysis::trace::{Call, MemoCells, Trace},
    game::print::grouped,
    text::{notation, t},
    widgets::{
        self, Cut, row,
        theme::{self, Palette},
    },
};

/// The least room in which a cell can say its key and its value.
const LABELLED_CELL: Vec2 = vec2(36.0, 26.0);
const LARGEST_CELL: Vec2 = vec2(130.0, 84.0);

#[derive(Clone, Default)]
pub struct MemoPicture {
    /// The cells of the trace that was last drawn. Sorting its answers into them is too slow for each frame.
    cells: Option<(Arc<Trace>, Arc<MemoCells>)>,
    /// The keyboard's cell.
    cursor: usize,
}

impl MemoPicture {
    /// Lets go of a trace that is no longer shown.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Returns the step that a click on a cell leads to.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        trace: &Arc<Trace>,
        step: usize,
        text_size: f32,
    ) -> Option<usize> {
        self.cells.take_if(|(other, _)| !Arc::ptr_eq(other, trace));
        let (_, cells) =
            self.cells.get_or_insert_with(|| (Arc::clone(trace), Arc::new(MemoCells::of(trace))));
        let header = rect.cut_top(18.0, 4.0);
        let mut grid = Grid::fitting(ui, rect, trace, cells, step);
        row(ui, header, |ui| {
            widgets::title(ui, t!("memo"));
            widgets::note(ui, grid.summary());
        });
        if !grid.has_labels() {
            row(ui, rect.cut_bottom(text_size + 2.0, 3.0), |ui| grid.legend(ui));
            grid = Grid::fitting(ui, rect, trace, cells, step);
        }
        grid.paint(ui, text_size);
        grid.interact(ui, &mut self.cursor)
    }
}

/// The cells at one step, in rows.
struct Grid<'a> {
    trace: &'a Trace,
    cells: &'a MemoCells,
    step: usize,
    /// How many answers the memo holds.
    stored: usize,
    corner: Pos2,
    columns: usize,
    cell_size: Vec2,
    pixels_per_point: f32,
    palette: Palette,
}

impl<'a> Grid<'a> {
    /// The rows of masks are a power of two long, so that a column has the same small numbers used.
    fn fitting(ui: &Ui, rect: Rect, trace: &'a Trace, cells: &'a MemoCells, step: usize) -> Self {
        let size_with = |columns: usize| {
            let rows = cells.count().div_ceil(columns);
            (rect.size() / vec2(columns as f32, rows as f32)).min(LARGEST_CELL)
        };
        let merit = |columns: usize| (size_with(columns) / LABELLED_CELL).min_elem();
        let mut columns = 1;
        for more in 2..=cells.count() {
            let is_allowed = more.is_power_of_two() || trace.start.rules().reuse();
            if is_allowed && merit(more) > merit(columns) {
                columns = more;
            }
        }
        Self {
            trace,
            cells,
            step,
            stored: trace.memo(step).len(),
            corner: rect.min,
            columns,
            cell_size: size_with(columns),
            pixels_per_point: ui.pixels_per_point(),
            palette: Palette::of(ui),
        }
    }

    fn has_labels(&self) -> bool {
        self.cell_size.x >= LABELLED_CELL.x && self.cell_size.y >= LABELLED_CELL.y
    }

    fn summary(&self) -> String {
        let rules = self.trace.start.rules();
        let keys = grouped(self.cells.keys);
        if rules.reuse() {
            return t!("memo-sums", stored = self.stored, keys);
        }
        t!("memo-masks", stored = self.stored, power = notation::power_of_two(rules.max()), keys)
    }

    fn legend(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 4.0;
        let mut entry = |color: Color32, text: String| {
            let (swatch, _) = ui.allocate_exact_size(Vec2::splat(10.0), Sense::hover());
            ui.painter().rect_filled(swatch, 2.0, color);
            widgets::label(ui, text);
        };
        entry(self.unknown_color(), t!("memo-unknown"));
        if self.cells.keys_per_cell == 1 {
            entry(self.color_of(true), true.to_string());
            entry(self.color_of(false), false.to_string());
        } else {
            let reuse = self.trace.start.rules().reuse();
            entry(self.color_of(true), t!("memo-full", count = self.cells.keys_per_cell, reuse));
        }
    }

    fn unknown_color(&self) -> Color32 {
        self.palette.wash.lerp_to_gamma(self.palette.panel, 0.4)
    }

    /// Blue and orange would say who wins, and with reuse either player can meet a sum.
    fn color_of(&self, mover_wins: bool) -> Color32 {
        let hue = self.palette.difficulty;
        if mover_wins { hue.text } else { hue.solid.lerp_to_gamma(self.palette.panel, 0.45) }
    }

    fn frame(&self) -> Rect {
        let rows = self.cells.count().div_ceil(self.columns);
        Rect::from_min_size(self.corner, self.cell_size * vec2(self.columns as f32, rows as f32))
    }

    fn rect_of(&self, cell: usize) -> Rect {
        let place = vec2((cell % self.columns) as f32, (cell / self.columns) as f32);
        let whole = Rect::from_min_size(self.corner + place * self.cell_size, self.cell_size);
        let whole = whole.round_to_pixels(self.pixels_per_point);
        let gap = (self.cell_size.min_elem() / 8.0).floor().min(4.0);
        Rect::from_min_max(whole.min, whole.max - Vec2::splat(gap))
    }

    /// The call that has stored the cell's latest answer.
    fn latest(&self, cell: usize) -> Option<&'a Call> {
        let &order = self.cells.filled(cell, self.stored).last()?;
        Some(self.trace.call(self.trace.memo(self.step)[order as usize]))
    }

    fn color(&self, cell: usize) -> Color32 {
        let Some(latest) = self.latest(cell) else { return self.unknown_color() };
        if self.cells.keys_per_cell == 1 {
            return self.color_of(latest.mover_wins);
        }
        let filled = self.cells.filled(cell, self.stored).len();
        let share = filled as f32 / self.cells.keys_per_cell as f32;
        // A single answer must still show.
        self.unknown_color().lerp_to_gamma(self.color_of(true), 0.15 + 0.85 * share)
    }

    fn paint(&self, ui: &Ui, text_size: f32) {
        let painter = ui.painter();
        if self.has_labels() {
            for cell in 0..self.cells.count() {
                painter.rect_filled(self.rect_of(cell), 5.0, self.color(cell));
                self.paint_label(ui, cell, text_size);
            }
        } else {
            let mut mesh = Mesh::default();
            for cell in 0..self.cells.count() {
                mesh.add_colored_rect(self.rect_of(cell), self.color(cell));
            }
            painter.add(mesh);
        }
        if let Some(call) = self.trace.memo_use(self.step) {
            let cell = self.rect_of(self.cells.cell_of(self.trace, call));
            let ring = cell.union(Rect::from_center_size(cell.center(), Vec2::splat(7.0)));
            let corners = if self.has_labels() { 5.0 } else { 1.0 };
            painter.rect_stroke(ring, corners, (2.5, self.palette.ink), StrokeKind::Outside);
        }
    }

    fn paint_label(&self, ui: &Ui, cell: usize, text_size: f32) {
        let rect = self.rect_of(cell);
        let value = self.latest(cell).map(|call| call.mover_wins);
        let color = match value {
            Some(true) => self.palette.panel,
            Some(false) => self.palette.ink,
            None => self.palette.muted,
        };
        let key = notation::cell_key(self.trace, cell);
        let largest = (rect.height() * 0.38).min(1.3 * text_size);
        let size = fitting_size(key.chars().count().max(5), rect.width() - 3.0, largest);
        let lift = vec2(0.0, 0.6 * largest);
        let painter = ui.painter();
        painter.text(rect.center() - lift, Align2::CENTER_CENTER, key, theme::mono(size), color);
        if let Some(value) = value {
            let font = theme::bold(largest.min(rect.width() / 3.0).floor());
            painter.text(rect.center() + lift, Align2::CENTER_CENTER, value, font, color);
        }
    }

    /// Explains the cell that the pointer or the arrow keys have chosen. A click goes to the step that
    /// stored it.
    fn interact(&self, ui: &Ui, cursor: &mut usize) -> Option<usize> {
        let response = ui.interact(self.frame(), ui.make_persistent_id("memo"), Sense::click());
        let last = self.cells.count() - 1;
        let [right, down] = widgets::steer(&response, true);
        let moved = *cursor as i64 + right + down * self.columns as i64;
        *cursor = moved.clamp(0, last as i64) as usize;

        let mut chosen = None;
        if response.has_focus() && !response.clicked_by(PointerButton::Primary) {
            chosen = Some(*cursor);
        } else if let Some(pointer) = response.interact_pointer_pos().or(response.hover_pos()) {
            let place = (pointer - self.corner) / self.cell_size;
            let column = (place.x as usize).min(self.columns - 1);
            chosen = Some((place.y as usize * self.columns + column).min(last));
        }
        widgets::describe(&response, Role::Button, || match chosen {
            Some(cell) => self.sentence(cell),
            None => self.name(),
        });

        let cell = chosen?;
        let outline = (1.0, self.palette.muted);
        ui.painter().rect_stroke(self.rect_of(cell), 2.0, outline, StrokeKind::Outside);
        let response = response.on_hover_text_at_pointer(self.sentence(cell));
        let stored_at = self.latest(cell)?.last_step as usize;
        response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(stored_at)
    }

    /// With the key that is being read or written.
    fn name(&self) -> String {
        let Some(call) = self.trace.memo_use(self.step) else { return t!("memo") };
        format!("{}: {}", t!("memo"), self.sentence(self.cells.cell_of(self.trace, call)))
    }

    fn sentence(&self, cell: usize) -> String {
        let count = self.cells.keys_per_cell;
        match self.latest(cell) {
            _ if count > 1 => {
                t!("memo-block", count, filled = self.cells.filled(cell, self.stored).len())
            }
            Some(call) => {
                let key = notation::cell_key(self.trace, cell);
                t!("memo-cell", key, wins = call.mover_wins, step = call.last_step + 1)
            }
            None => t!("memo-cell-unknown", key = notation::cell_key(self.trace, cell)),
        }
    }
}
