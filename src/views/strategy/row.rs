//! One move of the loser and the winner's answers to it, in words and as a line of the list.

use egui::{Align2, Color32, Rect, Response, StrokeKind, Ui, vec2};

use super::{Reason, Row};
use crate::{
    game::{Board, Player, Pool},
    text::{card::step_name, t, wording::ranges},
    widgets::{
        Cut, paint_chip,
        theme::{self, Palette, type_size},
    },
};

/// The column that says why the row has its answer.
const REASON_WIDTH: f32 = 96.0;
const OUTCOME_WIDTH: f32 = 76.0;

#[derive(Clone, Copy)]
pub struct AnswerRow {
    /// The loser is to move on it.
    pub board: Board,
    pub row: Row,
}

impl AnswerRow {
    fn reason_text(self) -> Option<String> {
        Some(match self.row.reason? {
            Reason::Step(step) => step_name(step),
            Reason::RuleTakesOver => t!("reason-takes-over", rule = true),
            Reason::CardTakesOver => t!("reason-takes-over", rule = false),
        })
    }

    /// `None` until they are computed.
    fn other_answers(self) -> Option<Pool> {
        Some(self.row.wins?.without(self.row.answer?))
    }

    fn other_answers_text(self) -> String {
        match self.other_answers() {
            Some(others) if others.is_empty() => t!("answer-only"),
            Some(others) => t!("answer-others", picks = ranges(others)),
            None => String::new(),
        }
    }

    /// What is still needed after the answer, or that it wins.
    fn outcome_text(self) -> String {
        let board = self.board.after(self.row.pick).after_any(self.row.answer);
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
    pub fn sentence(self) -> String {
        let pick = self.row.pick;
        let Some(answer) = self.row.answer else { return t!("answer-name-none", pick) };
        let answer = match self.reason_text() {
            Some(reason) => t!("answer-with-reason", answer, reason),
            None => answer.to_string(),
        };
        t!(
            "answer-name",
            pick,
            answer,
            others = self.other_answers_text(),
            left = self.outcome_text()
        )
    }

    pub fn paint(self, ui: &Ui, response: &Response) {
        let palette = Palette::of(ui);
        let painter = ui.painter();
        if response.hovered() {
            painter.rect_filled(response.rect, 6.0, palette.wash.gamma_multiply(0.5));
        }
        if response.has_focus() {
            painter.rect_stroke(response.rect, 6.0, (1.5, palette.ink), StrokeKind::Inside);
        }

        let mut rest = response.rect.shrink2(vec2(6.0, 0.0));
        rest.max.x -= 12.0;
        let loser = self.board.mover();
        add_word(ui, &mut rest, &t!("answer-if"), palette.ink);
        add_chip(ui, &mut rest, loser, self.row.pick);
        let Some(answer) = self.row.answer else {
            paint_if_it_fits(ui, rest, t!("answer-not-needed"), palette.muted);
            return;
        };
        add_word(ui, &mut rest, &t!("answer-then"), palette.ink);
        add_chip(ui, &mut rest, loser.other(), answer);
        if !self.paint_remarks(ui, rest) {
            response.clone().on_hover_text(self.sentence());
        }
    }

    /// As many of them as there is room for. Returns whether that is all, in full.
    fn paint_remarks(self, ui: &Ui, mut rest: Rect) -> bool {
        let palette = Palette::of(ui);
        if let Some(reason) = self.reason_text() {
            paint_if_it_fits(ui, rest, reason, palette.ink);
            rest.min.x += REASON_WIDTH;
        }
        let is_roomy = rest.width() > 110.0 + OUTCOME_WIDTH;
        if is_roomy {
            let end = rest.right_center();
            ui.painter().text(
                end,
                Align2::RIGHT_CENTER,
                self.outcome_text(),
                theme::regular(type_size::SMALL),
                palette.muted,
            );
            rest.max.x -= OUTCOME_WIDTH;
        }
        if paint_if_it_fits(ui, rest, self.other_answers_text(), palette.muted) {
            return is_roomy;
        }
        let count = self.other_answers().unwrap_or_default().len();
        if count > 0 {
            paint_if_it_fits(ui, rest, t!("answer-more", count), palette.muted);
        }
        false
    }
}

/// Returns whether it does.
fn paint_if_it_fits(ui: &Ui, room: Rect, text: String, color: Color32) -> bool {
    let galley = ui.painter().layout_no_wrap(text, theme::regular(type_size::SMALL), color);
    let fits = galley.size().x <= room.width();
    if fits {
        let corner = room.left_center() - vec2(0.0, galley.size().y / 2.0);
        ui.painter().galley(corner, galley, color);
    }
    fits
}

/// Paints a word at the left of `rest`, and takes its room off.
fn add_word(ui: &Ui, rest: &mut Rect, word: &str, color: Color32) {
    let font = theme::regular(type_size::BODY);
    let painted = ui.painter().text(rest.left_center(), Align2::LEFT_CENTER, word, font, color);
    rest.min.x = painted.right() + 7.0;
}

/// Paints a pick at the left of `rest`, and takes its room off.
fn add_chip(ui: &Ui, rest: &mut Rect, player: Player, pick: u8) {
    let rect = rest.cut_left(26.0, 7.0).shrink2(vec2(0.0, 2.0));
    paint_chip(ui, rect, player, &pick.to_string(), true);
}
