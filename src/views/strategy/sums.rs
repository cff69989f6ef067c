//! With reuse: the running sums, coloured backwards from the total one press at a time.
//!
//! A safe sum belongs to whoever reaches it, so it has no player's colour.

use std::ops::Range;

use egui::{Align2, Label, Pos2, Rect, RichText, Role, Sense, StrokeKind, Ui, Vec2, vec2};

use super::{Strategy, Sums, commands::NEXT_SUM};
use crate::{
    game::{Board, print::joined},
    session::Session,
    text::{strategy::sum_reason, t},
    views::common::context::UiContext,
    widgets::{
        self, Cut, row,
        theme::{self, Palette, type_size},
    },
};

/// Squares are never smaller than this. A longer line shows the part that is being coloured.
const SMALLEST_SIDE: u8 = 33;
const LARGEST_SIDE: u8 = 110;

/// With their title and their buttons.
pub fn show(ui: &mut Ui, mut rect: Rect, view: &mut Strategy, cx: &mut UiContext<'_>) {
    row(ui, rect.cut_top(28.0, 6.0), |ui| {
        widgets::title(ui, t!("sums"));
        if !cx.session.is_quiet() {
            buttons(ui, view, cx);
        }
    });
    if let Some(sum) = draw(ui, rect, cx.session, &view.sums) {
        view.sums.guess(sum);
        ui.request_repaint();
    }
}

/// Ends a row with the buttons that colour the sums.
fn buttons(ui: &mut Ui, view: &mut Strategy, cx: &mut UiContext<'_>) {
    ui.spacing_mut().item_spacing.x = 4.0;

    let has_next = view.sums.coloured_count() < view.sums.count();
    let has_marks = view.sums.coloured_count() > 0 || view.sums.has_guesses();
    widgets::at_right(ui, "colour", |ui| {
        if widgets::toggle(ui, &t!("sums-none"), false, has_marks).clicked() {
            view.colour(0);
            ui.request_repaint();
        }
        ui.add_enabled_ui(has_next, |ui| cx.toggle(ui, NEXT_SUM, &t!("sums-next"), false));
        if widgets::toggle(ui, &t!("sums-all"), false, has_next).clicked() {
            view.colour(view.sums.count());
            ui.request_repaint();
        }
    });
}

/// Returns the sum that was clicked.
pub fn draw(ui: &mut Ui, mut rect: Rect, session: &Session, sums: &Sums) -> Option<i64> {
    let board = session.board();
    let reason = match sums.explained() {
        Some(sum) => sum_reason(board, sum),
        None => t!("sums-intro"),
    };
    let is_on_paper = session.is_on_paper;
    let reason_size = if is_on_paper {
        13.0
    } else if rect.width() > 600.0 {
        22.0
    } else {
        16.0
    };
    let reason_height = reason_size * 2.7;
    row(ui, rect.cut_bottom(reason_height, 4.0), |ui| {
        ui.add(Label::new(RichText::new(reason).font(theme::bold(reason_size))).wrap())
    });

    let total = board.rules().total();
    // Rows of whole rounds put the safe sums in columns, which a pupil must find out unaided.
    let round = if is_on_paper { 1 } else { i64::from(board.rules().max()) + 1 };
    let squares = SumSquares::fit(rect, board, sums.lowest_coloured(), round);
    if squares.sums != (board.sum()..total + 1) {
        let part = t!("sums-part", first = squares.sums.start, last = squares.sums.end - 1);
        let corner = rect.right_bottom() + vec2(0.0, reason_height + 10.0);
        let color = Palette::of(ui).muted;
        ui.painter().text(
            corner,
            Align2::RIGHT_BOTTOM,
            part,
            theme::regular(type_size::TINY),
            color,
        );
    }

    let mark_of = |sum: i64| match sums.is_safe(sum) {
        None => SumMark::Uncoloured,
        Some(true) => SumMark::Safe,
        Some(false) => SumMark::Unsafe,
    };
    let response = ui.interact(rect, ui.make_persistent_id("sums"), Sense::hover());
    widgets::describe(&response, Role::Image, || {
        let safe = squares.sums.clone().filter(|&sum| mark_of(sum) == SumMark::Safe);
        t!("sums-name", sums = joined(safe, ", "))
    });
    squares.paint(ui, total, sums.explained(), mark_of);
    let mut clicked = None;
    for sum in squares.sums.clone() {
        if guess_button(ui, squares.square(sum), sum) {
            clicked = Some(sum);
        }
    }
    clicked
}

/// Makes a square take the class's guess. Returns whether it was clicked.
fn guess_button(ui: &Ui, square: Rect, sum: i64) -> bool {
    let response = ui.interact(square, ui.make_persistent_id(("sum", sum)), Sense::click());
    widgets::describe(&response, Role::Button, || t!("sums-guess", sum));
    if response.hovered() || response.has_focus() {
        let ring = (1.5, Palette::of(ui).muted);
        ui.painter().rect_stroke(square, square.width() * 0.13, ring, StrokeKind::Outside);
    }
    response.clicked()
}

#[derive(Clone, Copy, PartialEq)]
enum SumMark {
    Uncoloured,
    Safe,
    Unsafe,
}

/// The sums that are in sight, as squares in rows.
struct SumSquares {
    sums: Range<i64>,
    top_left: Pos2,
    side: f32,
    columns: i64,
}

impl SumSquares {
    /// The largest squares with which all the sums fit, or else as many small ones as fit. A row is a
    /// whole number of rounds.
    fn fit(rect: Rect, board: Board, lowest_coloured: i64, round: i64) -> Self {
        let columns_at = |side: f32| {
            let room = (rect.width() / side) as i64;
            if room >= round { room - room % round } else { room.max(1) }
        };
        let capacity_at = |side: f32| columns_at(side) * (rect.height() / side).max(1.0) as i64;

        let count = board.needed() + 1;
        let side = (SMALLEST_SIDE..=LARGEST_SIDE)
            .map(f32::from)
            .rfind(|&side| side <= rect.height() && capacity_at(side) >= count)
            .unwrap_or(SMALLEST_SIDE.into());
        let columns = columns_at(side).min(count);
        let shown = capacity_at(side).min(count);

        // The view starts at the total and scrolls back by whole rows, far enough to keep a row in
        // sight before the lowest coloured sum.
        let unscrolled = board.rules().total() + 1 - shown;
        let wanted = lowest_coloured - columns;
        let scrolled = ((unscrolled - wanted).max(0) as u64).next_multiple_of(columns as u64);
        let first = (unscrolled - scrolled as i64).max(board.sum());

        let rows = (shown as u64).div_ceil(columns as u64);
        let top_left = rect.center() - vec2(columns as f32, rows as f32) * side / 2.0;
        Self { sums: first..first + shown, top_left, side, columns }
    }

    fn square(&self, sum: i64) -> Rect {
        let index = sum - self.sums.start;
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        let corner = self.top_left + place * self.side;
        Rect::from_min_size(corner, Vec2::splat(self.side)).shrink(self.side * 0.05)
    }

    fn paint(&self, ui: &Ui, total: i64, ringed: Option<i64>, mark_of: impl Fn(i64) -> SumMark) {
        let palette = Palette::of(ui);
        let painter = ui.painter();
        let text_share = match total {
            ..100 => 0.42,
            100..1000 => 0.37,
            _ => 0.27,
        };
        let font = theme::bold((self.side * text_share).round());
        for sum in self.sums.clone() {
            let square = self.square(sum);
            let (fill, edge, ink) = match mark_of(sum) {
                SumMark::Safe => (palette.ink, palette.ink, palette.panel),
                SumMark::Unsafe => (palette.wash, palette.wash, palette.muted),
                SumMark::Uncoloured => (palette.panel, palette.muted, palette.ink),
            };
            painter.rect(square, self.side * 0.12, fill, (1.0, edge), StrokeKind::Inside);
            if Some(sum) == ringed {
                let ring = square.expand(1.5);
                painter.rect_stroke(
                    ring,
                    self.side * 0.15,
                    (2.0, palette.ink),
                    StrokeKind::Outside,
                );
            }
            painter.text(square.center(), Align2::CENTER_CENTER, sum, font.clone(), ink);
        }
    }
}
