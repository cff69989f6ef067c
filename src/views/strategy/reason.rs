//! A reason as it hangs from the tiles: the plan drawn on the numbers, and the two sums.

use std::sync::Arc;

use egui::{Align2, FontId, Galley, Rangef, Rect, Role, Sense, Ui, pos2, vec2};

use crate::{
    analysis::{Reason, advice::Advice},
    game::{Board, Pool},
    text::{
        reason::{self, SumText},
        t,
        wording::sentences,
    },
    widgets::{
        self, CardFace, Cut, GAP, TileGrid,
        theme::{self, Palette, type_size},
    },
};

/// The height of the drawing under the tiles, at least and at most.
const DRAWING: Rangef = Rangef { min: 30.0, max: 170.0 };
/// That of a sum as a bar, with the gap above it.
const SUM_BAR: f32 = 40.0;

/// `rect` begins below the tiles.
pub fn show(ui: &mut Ui, mut rect: Rect, advice: &Advice, reason: Reason, tiles: TileGrid) {
    let board = advice.board;
    let has_drawing = tiles.is_one_row && reason != Reason::Modulo;
    let least_drawing = if has_drawing { DRAWING.min } else { 0.0 };
    let words = Words::fitting(ui, advice, reason, rect.size() - vec2(0.0, least_drawing));

    // The bars come first when there is room to spare, and then the drawing grows.
    let mut spare = rect.height() - least_drawing - words.height();
    let bar_height = if spare > SUM_BAR * words.scale + GAP { SUM_BAR * words.scale } else { 0.0 };
    spare -= bar_height;
    if has_drawing {
        let most = if let Reason::Pairs { .. } = reason { DRAWING.max } else { DRAWING.min + GAP };
        let height = DRAWING.min + spare.clamp(0.0, most - DRAWING.min);
        draw_plan(ui, rect.cut_top(height - 4.0, 4.0), board, reason, tiles, words.scale);
        spare -= height - DRAWING.min;
    }
    rect.cut_top((spare / 2.0).max(0.0), 0.0);
    words.show(ui, rect, board, bar_height);
}

fn draw_plan(ui: &Ui, rect: Rect, board: Board, reason: Reason, tiles: TileGrid, scale: f32) {
    if let Some(following) = reason.as_card(board) {
        CardFace::whole(&following).show_arcs(ui, rect, tiles, scale);
    } else if let Reason::Race { rounds, smallest } = reason {
        // Whoever takes them, these are gone by the time that the winner has answered so often.
        let largest = rounds - smallest - u8::from(board.rules().misere());
        let bracket = |numbers, label| draw_bracket(ui, rect, board, tiles, numbers, label, scale);
        bracket(board.free().ends(smallest, 0), t!("race-smallest", count = smallest));
        bracket(board.free().ends(0, largest), t!("race-largest", count = largest));
    }
}

fn draw_bracket(
    ui: &Ui,
    rect: Rect,
    board: Board,
    tiles: TileGrid,
    numbers: Pool,
    label: String,
    scale: f32,
) {
    let (Some(first), Some(last)) = (numbers.smallest(), numbers.largest()) else { return };
    let color = Palette::of(ui).hue(board.mover().other()).text;
    let span = Rangef::new(tiles.place(first).left(), tiles.place(last).right()).shrink(3.0);
    widgets::paint_bracket(ui.painter(), span, rect.top() + 6.0, color);
    let font = theme::regular((type_size::SMALL * scale).floor());
    let label = ui.painter().layout_no_wrap(label, font, color);
    let left =
        (span.center() - label.size().x / 2.0).clamp(rect.left(), rect.right() - label.size().x);
    ui.painter().galley(pos2(left, rect.top() + 8.0), label, color);
}

/// The plan above the two sums, which stand side by side.
struct Words {
    plan: Arc<Galley>,
    sums: Vec<LaidOutSum>,
    scale: f32,
}

struct LaidOutSum {
    text: SumText,
    claim: Arc<Galley>,
    why: Arc<Galley>,
    sum: Arc<Galley>,
}

impl Words {
    const PADDING: f32 = 8.0;

    /// In the largest type that leaves the bars and the drawing their share of a large room.
    fn fitting(ui: &Ui, advice: &Advice, reason: Reason, room: egui::Vec2) -> Self {
        let mut scale = (room.y / 260.0).min(room.x / 850.0).clamp(1.0, 1.6);
        loop {
            let words = Self::new(ui, advice, reason, room.x, scale);
            if words.height() <= room.y || scale < 0.8 {
                return words;
            }
            scale -= 0.05;
        }
    }

    fn new(ui: &Ui, advice: &Advice, reason: Reason, width: f32, scale: f32) -> Self {
        let palette = Palette::of(ui);
        let board = advice.board;
        let lay_out = |text: &str, font: fn(f32) -> FontId, size: f32, width: f32| {
            ui.painter().layout(text.to_owned(), font((size * scale).floor()), palette.ink, width)
        };
        let mut plan = Vec::new();
        if let Some(pick) = advice.pick() {
            plan.push(t!("why-after", pick, needed = board.needed()));
        }
        plan.push(reason::plan(board, reason));

        let texts = reason::sums(board, reason);
        let column = Self::column_width(width, texts.len()) - 2.0 * (Self::PADDING + 4.0);
        let mut sums = Vec::new();
        for text in texts {
            sums.push(LaidOutSum {
                claim: lay_out(&text.claim, theme::bold, type_size::BODY, column),
                why: lay_out(&text.why, theme::regular, type_size::BODY, column),
                sum: lay_out(&text.sum, theme::bold, type_size::LARGE, column),
                text,
            });
        }
        Self {
            plan: lay_out(&sentences(plan), theme::regular, type_size::LEAD, width),
            sums,
            scale,
        }
    }

    fn column_width(width: f32, columns: usize) -> f32 {
        (width + GAP) / columns as f32 - GAP
    }

    fn gap(&self) -> f32 {
        4.0 * self.scale * self.scale
    }

    /// The height of the tallest of one part of the sums, with the gap below it.
    fn tallest(&self, part: fn(&LaidOutSum) -> &Galley) -> f32 {
        self.sums.iter().map(|sum| part(sum).size().y).fold(0.0, f32::max) + self.gap()
    }

    fn sums_height(&self) -> f32 {
        let parts = self.tallest(|sum| &sum.claim) + self.tallest(|sum| &sum.why);
        parts + self.tallest(|sum| &sum.sum) + 2.0 * Self::PADDING - self.gap()
    }

    fn height(&self) -> f32 {
        self.plan.size().y + 2.0 * self.gap() + self.sums_height()
    }

    fn show(&self, ui: &mut Ui, mut rect: Rect, board: Board, bar_height: f32) {
        label(ui, rect.cut_top(self.plan.size().y, 2.0 * self.gap()), &self.plan);
        let mut rect = rect.cut_top(self.sums_height() + bar_height, 0.0);
        let width = Self::column_width(rect.width(), self.sums.len());
        let longest = self.sums.last().map_or(1, |least| least.text.terms.iter().sum());
        for sum in &self.sums {
            let column = rect.cut_left(width, GAP);
            ui.painter().rect_filled(column, 7.0, Palette::of(ui).wash.gamma_multiply(0.45));
            let mut inside = column.shrink2(vec2(Self::PADDING + 4.0, Self::PADDING));
            label(ui, inside.cut_top(self.tallest(|sum| &sum.claim), 0.0), &sum.claim);
            label(ui, inside.cut_top(self.tallest(|sum| &sum.why), 0.0), &sum.why);
            label(ui, inside.cut_top(self.tallest(|sum| &sum.sum), 0.0), &sum.sum);
            if bar_height > 0.0 {
                let bar = inside.cut_bottom(bar_height - GAP, 0.0);
                draw_sum(ui, bar, &sum.text.terms, board.needed(), longest, self.scale);
            }
        }
    }
}

fn label(ui: &mut Ui, rect: Rect, galley: &Arc<Galley>) {
    widgets::within(ui, rect, |ui| ui.label(galley.clone()));
}

/// The terms laid end to end, against a line at what is to go. The bar's width stands for `longest`.
fn draw_sum(ui: &Ui, rect: Rect, terms: &[i64], needed: i64, longest: i64, scale: f32) {
    let response = ui.interact(rect, ui.make_persistent_id(("sum", terms)), Sense::hover());
    let sum: i64 = terms.iter().sum();
    widgets::describe(&response, Role::Image, || t!("sum-bar", sum, needed));
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let font = theme::bold((type_size::SMALL * scale).floor());
    let x_at = |sum: i64| egui::lerp(rect.x_range(), sum as f32 / longest as f32);
    painter.rect_filled(rect.with_max_x(x_at(needed)), 4.0, palette.panel);

    let fill = palette.panel.lerp_to_gamma(palette.ink, 0.2);
    // Terms that would be too narrow to label are drawn as their sum.
    let is_crowded = rect.width() / (terms.len() as f32) < 1.6 * font.size;
    let mut start = 0;
    for &term in if is_crowded { std::slice::from_ref(&sum) } else { terms } {
        // A last term that is negative takes its part off the one before it.
        let end = (start + term).min(sum);
        if end <= start {
            break;
        }
        let part = Rect::from_x_y_ranges(x_at(start)..=x_at(end), rect.y_range());
        painter.rect_filled(part.shrink2(vec2(0.75, 0.0)), 4.0, fill);
        // The number keeps to the left of the line, which would run through it.
        let room = part.with_max_x(part.right().min(x_at(needed)));
        if room.width() > 1.4 * font.size {
            let at = room.center();
            painter.text(at, Align2::CENTER_CENTER, end - start, font.clone(), palette.ink);
        }
        start = end;
    }
    painter.vline(x_at(needed), rect.y_range().expand(3.0), (2.0, palette.ink));
}
