//! The three lists of answers: the cases of a proof, the steps of a card, and all that wins.

use egui::{Label, Rect, RichText, Ui};

use super::rows::{self, Row};
use crate::{
    analysis::{
        Reason, Replies,
        advice::{Advice, Grounds},
        proof::case_picks,
    },
    text::{self, card::step_name, t, wording::ranges},
    views::common::context::UiContext,
    widgets::{
        self, Cut,
        theme::{self, type_size},
    },
};

const TITLE_HEIGHT: f32 = 26.0;
/// What the note at the right of a title needs.
const NOTE_WIDTH: f32 = 240.0;

/// Each case says what settles it, or how many more it needs. Returns whether one was clicked.
pub fn cases(ui: &mut Ui, mut rect: Rect, cx: &mut UiContext<'_>, advice: &Advice) -> bool {
    let board = advice.board;
    let mut footnotes = Vec::from_iter(text::proof::other_moves(board));
    let mut title = vec![every_move(advice)];
    if let Grounds::Cases { size, .. } = advice.grounds {
        title.push(text::proof::size(cx.session.board(), size));
    } else {
        footnotes.push(text::proof::none_found());
    }
    show_title(ui, &mut rect, cx, text::wording::sentences(title), t!("cases-note"));
    for footnote in footnotes.into_iter().rev() {
        widgets::fitted_paragraph(ui, rect.cut_bottom(20.0, 4.0), "", &footnote, type_size::BODY);
    }

    let mut rows = Vec::new();
    for pick in case_picks(board) {
        let Some(answer) = advice.answer(pick) else { continue };
        let next = board.after(pick).after(answer.pick);
        let mut row = plain_row(advice, pick);
        if let Some(reason) = Reason::of(next) {
            row.remark = format!("✓ {}", text::reason::name(next, reason));
            row.short_remark = format!("✓ {}", text::reason::short_name(next, reason));
            row.is_settled = true;
        } else if let Grounds::Cases { cases, .. } = &advice.grounds
            && let Some(case) = cases.iter().find(|case| case.pick == pick)
        {
            row.remark = format!("{} ›", t!("more-cases", cases = case.size));
            row.short_remark = format!("{} ›", t!("more-cases-short", cases = case.size));
        }
        rows.push(row);
    }
    rows::show(ui, rect, cx, advice, &rows)
}

/// Each row names the step that gives its answer.
pub fn steps(ui: &mut Ui, mut rect: Rect, cx: &mut UiContext<'_>, advice: &Advice) {
    show_title(ui, &mut rect, cx, every_move(advice), t!("rows-note"));
    let mut rows = Vec::new();
    for pick in advice.board.free() {
        let mut row = plain_row(advice, pick);
        if let Some(step) = advice.answer(pick).and_then(|answer| answer.step) {
            row.remark = step_name(step);
            row.short_remark = step_name(step);
        }
        rows.push(row);
    }
    rows::show(ui, rect, cx, advice, &rows);
}

/// Each row names the other answers that keep the win.
pub fn all_answers(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut UiContext<'_>,
    advice: &Advice,
    replies: &[Replies],
) {
    show_title(ui, &mut rect, cx, every_move(advice), t!("rows-note"));
    let mut rows = Vec::new();
    for &Replies { pick, wins } in replies {
        let mut row = plain_row(advice, pick);
        let others = wins.filter(|other| Some(other) != row.answer);
        row.remark = t!("answer-others", count = others.len(), picks = ranges(others));
        row.short_remark = t!("answer-more", count = others.len());
        rows.push(row);
    }
    rows::show(ui, rect, cx, advice, &rows);
}

fn plain_row(advice: &Advice, pick: u8) -> Row {
    let answer = advice.answer(pick).map(|answer| answer.pick);
    Row { pick, answer, remark: String::new(), short_remark: String::new(), is_settled: false }
}

fn every_move(advice: &Advice) -> String {
    match advice.pick() {
        Some(pick) => t!("rows-title-after", pick),
        None => t!("rows-title"),
    }
}

fn show_title(ui: &mut Ui, rect: &mut Rect, cx: &UiContext<'_>, title: String, note: String) {
    widgets::row(ui, rect.cut_top(TITLE_HEIGHT, 3.0), |ui| {
        let title = RichText::new(title).font(theme::bold(type_size::LEAD));
        ui.add(Label::new(title).truncate());
        if ui.available_width() > NOTE_WIDTH && !cx.is_figure {
            widgets::at_right(ui, "note", |ui| widgets::muted(ui, note));
        }
    });
}
