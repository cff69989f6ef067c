//! A row for each move of the loser, with the winner's answer. A click plays both.

use std::sync::Arc;

use egui::{Galley, Rect, Response, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::{
    analysis::advice::Advice,
    game::{Board, Player},
    text::t,
    views::common::context::UiContext,
    widgets::{
        self, Cut, paint_chip,
        theme::{self, Palette, type_size},
    },
};

const LOWEST_ROW: f32 = 26.0;
const TALLEST_ROW: f32 = 52.0;
/// The width of a row up to its answer.
const MOVES_WIDTH: f32 = 150.0;
const CHIP: Vec2 = vec2(26.0, 23.0);
const WORD_GAP: f32 = 7.0;
const REMARK_GAP: f32 = 16.0;

pub struct Row {
    pub pick: u8,
    /// A move that ends the game needs none.
    pub answer: Option<u8>,
    pub remark: String,
    /// For a narrow column.
    pub short_remark: String,
    /// Whether the remark stands out, as one that settles its case does.
    pub is_settled: bool,
}

impl Row {
    /// What is still needed after the answer, or that it wins.
    fn outcome(&self, board: Board) -> String {
        let board = board.after(self.pick).after_any(self.answer);
        if board.is_over() {
            t!("answer-wins")
        } else if board.rules().reuse() {
            // The safe sums count up, and so do these.
            t!("answer-sum", sum = board.sum())
        } else {
            t!("answer-left", needed = board.needed())
        }
    }

    /// The whole row, for a screen reader or a tooltip.
    fn sentence(&self, board: Board) -> String {
        let Self { pick, remark, .. } = self;
        match self.answer {
            Some(answer) => t!("answer-name", pick, answer, left = self.outcome(board), remark),
            None => t!("answer-name-none", pick),
        }
    }
}

/// The rows are for the advice's board. Returns whether one was clicked.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut UiContext<'_>,
    advice: &Advice,
    rows: &[Row],
) -> bool {
    if rows.is_empty() {
        return false;
    }
    // As few columns as show every row, since wider ones can say more.
    let rect = rect.expand2(vec2(6.0, 0.0)).with_max_y(rect.bottom() + 4.0);
    let rows_in_sight = (rect.height() / LOWEST_ROW).max(1.0) as usize;
    let most_columns = (rect.width() / narrowest_column(ui, rows)).max(1.0) as usize;
    let columns = rows.len().div_ceil(rows_in_sight).min(most_columns);
    let rows_in_column = rows.len().div_ceil(columns);
    let height = (rect.height() / rows_in_column as f32).floor().clamp(LOWEST_ROW, TALLEST_ROW);
    let size = vec2(rect.width() / columns as f32, height);
    let texts = Texts::fitting(ui, advice.board, rows, size);

    let mut clicked = None;
    widgets::within(ui, rect, |ui| {
        ScrollArea::vertical().id_salt(advice.board).auto_shrink(false).show(ui, |ui| {
            let (_, all) = ui.allocate_space(vec2(rect.width(), height * rows_in_column as f32));
            for (index, row) in rows.iter().enumerate() {
                let cell = vec2((index / rows_in_column) as f32, (index % rows_in_column) as f32);
                let place = Rect::from_min_size(all.min + cell * size, size);
                let response = row_button(ui, place, advice.board, row, texts.is_whole);
                if ui.is_rect_visible(place) {
                    texts.paint(ui, place, advice.board.mover(), row, index);
                }
                if response.clicked() {
                    clicked = Some(row);
                }
            }
        });
    });
    if let Some(row) = clicked {
        let picks: Vec<u8> =
            [advice.pick(), Some(row.pick), row.answer].into_iter().flatten().collect();
        cx.change(move |session| session.play(&picks));
    }
    clicked.is_some()
}

/// It has room for the short remarks. Scrolling is better than a list that says nothing of its rows.
fn narrowest_column(ui: &Ui, rows: &[Row]) -> f32 {
    let texts = Texts { scale: 1.0, columns: Vec::new(), is_whole: false };
    MOVES_WIDTH + texts.column(ui, rows, |row| (row.short_remark.clone(), row.is_settled)).width
}

/// `is_whole` tells whether the row shows all that there is to say.
fn row_button(ui: &Ui, rect: Rect, board: Board, row: &Row, is_whole: bool) -> Response {
    let response = ui.interact(rect, ui.make_persistent_id(("answer", row.pick)), Sense::click());
    widgets::describe(&response, Role::Button, || row.sentence(board));
    let palette = Palette::of(ui);
    let painter = ui.painter();
    // The gap in the line keeps the end of a row from reading as the start of the row beside it.
    painter.hline(rect.x_range().shrink(6.0), rect.top(), (1.0, palette.wash));
    if response.gained_focus() {
        ui.scroll_to_rect(rect, None);
    }
    if response.has_focus() {
        painter.rect_stroke(rect, 6.0, (1.5, palette.ink), StrokeKind::Inside);
    }
    if response.hovered() {
        painter.rect_filled(rect, 6.0, palette.wash.gamma_multiply(0.5));
        if !is_whole {
            return response.on_hover_text(row.sentence(board));
        }
    }
    response
}

/// How the rows are written. All say equally much, so that none looks as if it had less to say.
struct Texts {
    /// How much larger than usual the type is.
    scale: f32,
    /// What follows the answer.
    columns: Vec<Column>,
    is_whole: bool,
}

struct Column {
    by_row: Vec<Arc<Galley>>,
    width: f32,
}

impl Texts {
    fn fitting(ui: &Ui, board: Board, rows: &[Row], size: Vec2) -> Self {
        let scale = (size.y / 30.0).min(size.x / 450.0).clamp(1.0, 1.5);
        let mut texts = Self { scale, columns: Vec::new(), is_whole: true };
        let mut room = size.x - 2.0 * CHIP.x * scale - 3.0 * WORD_GAP - 10.0;
        for word in [t!("answer-if"), t!("answer-then")] {
            room -= texts.word(ui, word).size().x;
        }
        let mut remarks = texts.column(ui, rows, |row| (row.remark.clone(), row.is_settled));
        if remarks.width > room {
            remarks = texts.column(ui, rows, |row| (row.short_remark.clone(), row.is_settled));
            texts.is_whole = false;
        }
        let outcomes = texts.column(ui, rows, |row| (row.outcome(board), false));
        if outcomes.width + remarks.width <= room {
            texts.columns.push(outcomes);
        } else {
            texts.is_whole = false;
        }
        if remarks.width <= room {
            texts.columns.push(remarks);
        }
        texts
    }

    fn word(&self, ui: &Ui, word: String) -> Arc<Galley> {
        let font = theme::regular((type_size::BODY * self.scale).floor());
        ui.painter().layout_no_wrap(word, font, Palette::of(ui).ink)
    }

    /// `text` also tells whether it stands out.
    fn column(&self, ui: &Ui, rows: &[Row], text: impl Fn(&Row) -> (String, bool)) -> Column {
        let palette = Palette::of(ui);
        let size = (type_size::SMALL * self.scale).floor();
        let mut column = Column { by_row: Vec::new(), width: 0.0 };
        for row in rows {
            let (text, stands_out) = text(row);
            let font = if stands_out { theme::bold(size) } else { theme::regular(size) };
            let color = if stands_out { palette.ink } else { palette.muted };
            let galley = ui.painter().layout_no_wrap(text, font, color);
            column.width = column.width.max(galley.size().x + REMARK_GAP * self.scale);
            column.by_row.push(galley);
        }
        column
    }

    fn paint(&self, ui: &Ui, rect: Rect, loser: Player, row: &Row, index: usize) {
        let mut rest = rect.shrink2(vec2(6.0, 0.0));
        self.add_move(ui, &mut rest, t!("answer-if"), loser, row.pick);
        let Some(answer) = row.answer else {
            let font = theme::regular((type_size::SMALL * self.scale).floor());
            widgets::paint_line(ui, rest, t!("answer-loses"), font, Palette::of(ui).muted);
            return;
        };
        self.add_move(ui, &mut rest, t!("answer-then"), loser.other(), answer);
        rest.min.x += 5.0 * self.scale;
        for column in &self.columns {
            paint_text(ui, rest.cut_left(column.width, 0.0), &column.by_row[index]);
        }
    }

    /// Paints a word and a move at the left of `rest`, and takes their room off.
    fn add_move(&self, ui: &Ui, rest: &mut Rect, word: String, player: Player, pick: u8) {
        let word = self.word(ui, word);
        paint_text(ui, rest.cut_left(word.size().x, WORD_GAP), &word);
        let size = CHIP * self.scale;
        let place = Rect::from_center_size(rest.cut_left(size.x, WORD_GAP).center(), size);
        paint_chip(ui, place, player, &pick.to_string(), true);
    }
}

fn paint_text(ui: &Ui, place: Rect, galley: &Arc<Galley>) {
    let corner = place.left_center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter().galley(corner, galley.clone(), Palette::of(ui).ink);
}
