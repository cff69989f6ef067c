//! With reuse: the running sums, coloured backwards from the target one press at a time.
//!
//! A safe sum belongs to whoever reaches it, so it has no player's colour.

use egui::{Align2, Label, Rect, RichText, Role, Sense, StrokeKind, Ui, Vec2, vec2};

use super::commands::{FIRST, FORWARD, LAST};
use crate::{
    game::print::joined,
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, Cut, row, title},
    },
    state::strategy::{StrategyAction, Sums, sum_count},
    text::{strategy::sum_reason, t},
};

/// Squares are never smaller than this. A longer line shows the part that is being coloured.
const SMALLEST: f32 = 36.0;

/// The choice between the sums and the grid.
pub fn switch(ui: &mut Ui, cx: &mut ViewContext<'_>, grid: bool) {
    if let Some(grid) =
        widgets::segmented(ui, [(false, t!("sums")), (true, t!("grid-short"))], grid)
    {
        cx.act(StrategyAction::ShowGrid(grid));
    }
}

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, sums: Sums<'_>, has_grid: bool) {
    let safe = sums.coloured();
    row(ui, rect.cut_top(28.0, 6.0), |ui| {
        if has_grid {
            switch(ui, cx, false)
        } else {
            drop(title(ui, t!("sums")))
        }
        ui.spacing_mut().item_spacing.x = 4.0;
        let is_roomy = ui.available_width() > 200.0;
        widgets::at_right(ui, "colour", |ui| {
            if is_roomy {
                cx.toggle(ui, FIRST, &t!("sums-none"), false);
            }
            ui.add_enabled_ui(safe.len() < sum_count(cx.state.board()), |ui| {
                cx.toggle(ui, FORWARD, &t!("sums-next"), false)
            });
            cx.toggle(ui, LAST, &t!("sums-all"), false);
        });
    });
    draw(ui, rect, cx, sums);
}

pub fn draw(ui: &mut Ui, mut rect: Rect, cx: &ViewContext<'_>, sums: Sums<'_>) {
    let (board, safe, palette) = (cx.state.board(), sums.coloured(), Palette::of(ui));
    let reason = if safe.is_empty() { t!("sums-intro") } else { sum_reason(board, safe) };
    let size = if rect.width() > 600.0 { 22.0 } else { 16.0 };
    row(ui, rect.cut_bottom(size * 2.7, 4.0), |ui| {
        ui.add(Label::new(RichText::new(reason).font(theme::bold(size))).wrap())
    });

    let (total, count) = (board.rules.total(), board.needed() + 1);
    // Rows of whole rounds put the safe sums in columns.
    let round = i64::from(board.rules.max()) + 1;
    let across = |side: f32| match (rect.width() / side) as i64 {
        fit if fit >= round => fit - fit % round,
        fit => fit.max(1),
    };
    let capacity = |side: f32| across(side) * (rect.height() / side).max(1.0) as i64;
    let side = (SMALLEST as u8..=110)
        .rev()
        .map(f32::from)
        .find(|&side| side <= rect.height() && capacity(side) >= count)
        .unwrap_or(SMALLEST);
    let (columns, shown) = (across(side).min(count), count.min(capacity(side)));
    let lowest = total + 1 - safe.len() as i64;
    // It moves a row at a time, and keeps a row in sight before the lowest coloured sum.
    let behind = (total + 1 - shown - (lowest - columns)).max(0) as u64;
    let first = (total + 1 - shown - behind.next_multiple_of(columns as u64) as i64).max(board.sum);
    let rows = (shown as u64).div_ceil(columns as u64);
    let origin = rect.center() - vec2(columns as f32, rows as f32) * side / 2.0;

    if shown < count {
        let part = t!("sums-part", first, last = first + shown - 1);
        ui.painter().text(
            rect.right_bottom() + vec2(0.0, size * 2.7 + 10.0),
            Align2::RIGHT_BOTTOM,
            part,
            theme::regular(11.0),
            palette.muted,
        );
    }
    let response = ui.interact(rect, ui.make_persistent_id("sums"), Sense::hover());
    let is_safe = |sum: i64| safe.get(usize::try_from(sum - lowest).ok()?).copied();
    widgets::describe(&response, Role::Image, || {
        t!(
            "sums-name",
            sums = joined((first..first + shown).filter(|&sum| is_safe(sum) == Some(true)), ", ")
        )
    });
    for (index, sum) in (0..shown).zip(first..) {
        let corner = origin + vec2((index % columns) as f32, (index / columns) as f32) * side;
        let square = Rect::from_min_size(corner, Vec2::splat(side)).shrink(side * 0.05);
        let (fill, edge, ink) = match is_safe(sum) {
            Some(true) => (palette.ink, palette.ink, palette.card),
            Some(false) => (palette.wash, palette.wash, palette.muted),
            None => (palette.card, palette.muted, palette.ink),
        };
        ui.painter().rect(square, side * 0.12, fill, (1.0, edge), StrokeKind::Inside);
        if sum == lowest {
            ui.painter().rect_stroke(
                square.expand(1.5),
                side * 0.15,
                (2.0, palette.ink),
                StrokeKind::Outside,
            );
        }
        let size = side
            * if total < 100 {
                0.42
            } else if total < 1000 {
                0.37
            } else {
                0.27
            };
        ui.painter().text(
            square.center(),
            Align2::CENTER_CENTER,
            sum,
            theme::bold(size.round()),
            ink,
        );
    }
}
