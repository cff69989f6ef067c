//! Every move has an answer: a row for each move of the loser, which a click plays.

use egui::{Rect, Role, ScrollArea, Sense, Ui, Vec2, vec2};

use super::{Proof, row::AnswerRow};
use crate::{
    text::t,
    views::common::{context::UiContext, status::status},
    widgets::{self, Cut, theme::Palette},
    work::Lane,
};

const ROW_HEIGHT: f32 = 28.0;
const NARROWEST_COLUMN: f32 = 178.0;
const WIDEST_COLUMN: f32 = 480.0;

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut UiContext<'_>, proof: &Proof) {
    let Some(round) = &proof.round else { return };
    widgets::row(ui, rect.cut_top(24.0, 2.0), |ui| {
        widgets::title(
            ui,
            match proof.opening() {
                Some(pick) => t!("rows-title-after", pick),
                None => t!("rows-title"),
            },
        );
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding.y = 1.0;
        // The search for a guide is reported in the guide's place.
        if proof.awaits_guide() || !status(ui, cx, Lane::Search) {
            widgets::note(ui, t!("rows-note"));
        }
    });

    // As few columns as show every row, since wider ones can say more.
    let rect = rect.expand2(vec2(6.0, 0.0));
    let rows_in_sight = ((rect.height() + 4.0) / ROW_HEIGHT).max(1.0) as usize;
    let most_columns = (rect.width() / NARROWEST_COLUMN).max(1.0) as usize;
    let columns = round.rows.len().div_ceil(rows_in_sight).min(most_columns);
    let rows_in_column = round.rows.len().div_ceil(columns);
    // Rounding up can leave the last column with no row.
    let filled_columns = round.rows.len().div_ceil(rows_in_column);
    let size = vec2((rect.width() / columns as f32).min(WIDEST_COLUMN), ROW_HEIGHT);

    let mut clicked = None;
    widgets::within(ui, rect.with_max_y(rect.bottom() + 4.0), |ui| {
        ScrollArea::vertical().id_salt(round.board).auto_shrink(false).show(ui, |ui| {
            let (_, all) =
                ui.allocate_space(vec2(rect.width(), ROW_HEIGHT * rows_in_column as f32));
            paint_dividers(ui, all, size.x, filled_columns);
            for (index, &row) in round.rows.iter().enumerate() {
                let cell =
                    Vec2::new((index / rows_in_column) as f32, (index % rows_in_column) as f32);
                let place = Rect::from_min_size(all.min + cell * size, size);
                if show_row(ui, place, AnswerRow { board: round.board, row }) {
                    clicked = Some(row);
                }
            }
        });
    });
    if let Some(row) = clicked {
        let picks: Vec<u8> =
            [proof.opening(), Some(row.pick), row.answer].into_iter().flatten().collect();
        cx.change(move |session| session.play(&picks));
    }
}

/// Without them, the end of a row reads as the start of the row beside it.
fn paint_dividers(ui: &Ui, all: Rect, column_width: f32, columns: usize) {
    for column in 1..columns {
        let x = all.left() + column as f32 * column_width - 5.0;
        ui.painter().vline(x, all.y_range(), (1.0, Palette::of(ui).border));
    }
}

/// Returns whether it was clicked.
fn show_row(ui: &Ui, rect: Rect, row: AnswerRow) -> bool {
    let response =
        ui.interact(rect, ui.make_persistent_id(("answer", row.row.pick)), Sense::click());
    widgets::describe(&response, Role::Button, || row.sentence());
    if response.gained_focus() {
        ui.scroll_to_rect(rect, None);
    }
    if ui.is_rect_visible(rect) {
        row.paint(ui, &response);
    }
    response.clicked()
}
