//! One pick of the loser and the winner's answers to it, in words and as a line of the list.

use egui::{Align2, Color32, Id, Rect, Response, StrokeKind, Ui, vec2};

use super::logic::{Exchange, Reason, Round, Row, RowPlace};
use crate::{
    game::{Player, Pool},
    text::{card::step_name, t, wording::ranges},
    widgets::{
        Cut, paint_chip,
        theme::{self, Palette},
    },
};

/// The column that says why the row has its answer.
const REASON_WIDTH: f32 = 96.0;
const OUTCOME_WIDTH: f32 = 76.0;

#[derive(Clone, Copy)]
pub struct AnswerRow<'a> {
    /// How many open rows it lies in.
    pub depth: usize,
    pub round: &'a Round<'a>,
    pub row: Row<'a>,
}

impl AnswerRow<'_> {
    pub fn id(self) -> Id {
        Id::unique(("answer row", self.depth, self.row.pick))
    }

    pub fn place(self) -> RowPlace {
        RowPlace { board: self.round.board, pick: self.row.pick }
    }

    pub fn is_open(self) -> bool {
        self.round.opened.is_some_and(|opened| opened.pick == self.row.pick)
    }

    /// Whether another round follows the answer.
    pub fn can_open(self) -> bool {
        let Some(Exchange { pick, answer }) = self.row.exchange() else { return false };
        !self.round.board.after(pick).after(answer).is_over()
    }

    fn reason_text(self) -> Option<String> {
        Some(match self.row.reason? {
            Reason::Step(step) => step_name(step),
            Reason::TakesOver(guide) => t!("reason-takes-over", rule = guide.rule().is_some()),
            Reason::AnswersMost(count) => t!("reason-most", count, all = self.round.rows.len()),
            Reason::Quickest => t!("reason-quickest"),
        })
    }

    fn other_answers(self) -> Pool {
        self.row.answer.map_or(self.row.wins, |answer| self.row.wins.without(answer))
    }

    fn other_answers_text(self) -> String {
        let others = self.other_answers();
        if others.is_empty() {
            t!("answer-only")
        } else {
            t!("answer-others", picks = ranges(others))
        }
    }

    /// What is still needed after the answer, or that it wins.
    fn outcome_text(self) -> String {
        let board = self.round.board.after(self.row.pick).after_any(self.row.answer);
        if board.is_over() {
            t!("answer-wins")
        } else if board.rules.reuse() {
            // The safe sums beside the rows count up, and so do these.
            t!("answer-sum", sum = board.sum)
        } else {
            t!("answer-left", needed = board.needed())
        }
    }

    /// The whole row, for a screen reader or a tooltip.
    pub fn sentence(self) -> String {
        let Some(Exchange { pick, answer }) = self.row.exchange() else {
            return t!("answer-name-none", pick = self.row.pick);
        };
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

    pub fn paint(self, ui: &Ui, response: &Response, indent: f32) {
        let palette = Palette::of(ui);
        let painter = ui.painter();
        if self.is_open() || (response.hovered() && self.can_open()) {
            painter.rect_filled(response.rect, 6.0, palette.wash.gamma_multiply(0.5));
        }
        if response.has_focus() {
            painter.rect_stroke(response.rect, 6.0, (1.5, palette.ink), StrokeKind::Inside);
        }

        let mut rest = response.rect.shrink2(vec2(6.0, 0.0));
        rest.min.x += indent;
        rest.max.x -= 6.0;
        let mut sign_rect = rest.cut_left(18.0, 0.0);
        if self.can_open() {
            add_word(ui, &mut sign_rect, if self.is_open() { "−" } else { "+" }, palette.muted);
        }
        let loser = self.round.board.mover();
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
        }
        rest.min.x += REASON_WIDTH;
        let is_roomy = rest.width() > 110.0 + OUTCOME_WIDTH;
        if is_roomy {
            let end = rest.right_center();
            ui.painter().text(
                end,
                Align2::RIGHT_CENTER,
                self.outcome_text(),
                theme::regular(13.0),
                palette.muted,
            );
            rest.max.x -= OUTCOME_WIDTH;
        }
        if paint_if_it_fits(ui, rest, self.other_answers_text(), palette.muted) {
            return is_roomy;
        }
        let count = self.other_answers().len();
        if count > 0 {
            paint_if_it_fits(ui, rest, t!("answer-more", count), palette.muted);
        }
        false
    }
}

/// Returns whether it does.
fn paint_if_it_fits(ui: &Ui, room: Rect, text: String, color: Color32) -> bool {
    let galley = ui.painter().layout_no_wrap(text, theme::regular(13.0), color);
    let fits = galley.size().x <= room.width();
    if fits {
        let corner = room.left_center() - vec2(0.0, galley.size().y / 2.0);
        ui.painter().galley(corner, galley, color);
    }
    fits
}

/// Paints a word at the left of `rest`, and takes its room off.
fn add_word(ui: &Ui, rest: &mut Rect, word: &str, color: Color32) {
    let font = theme::regular(14.0);
    let painted = ui.painter().text(rest.left_center(), Align2::LEFT_CENTER, word, font, color);
    rest.min.x = painted.right() + 8.0;
}

/// Paints a pick at the left of `rest`, and takes its room off.
fn add_chip(ui: &Ui, rest: &mut Rect, player: Player, pick: u8) {
    let rect = rest.cut_left(28.0, 8.0).shrink2(vec2(0.0, 3.0));
    paint_chip(ui, rect, player, &pick.to_string(), true);
}
