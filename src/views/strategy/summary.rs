//! How the winner wins, in a sentence.

use egui::{Label, Rect, RichText, Ui};

use super::logic::{Proof, Strategy};
use crate::{
    game::Board,
    session::Guidance,
    text::strategy::{self, Summary},
    views::common::{context::ViewContext, status::status},
    widgets::{Cut, note, row, theme},
    work::Lane,
};

pub const SENTENCE_HEIGHT: f32 = 22.0;
pub const SMALL_PRINT_HEIGHT: f32 = 18.0;

/// `None` until the search for a guide has ended.
pub fn summary(board: Board, proof: &Proof<'_>) -> Option<Summary> {
    match proof.guidance {
        Guidance::Waiting(_) => None,
        Guidance::Found(guide) => Some(strategy::summary(board, guide)),
        Guidance::NotFound(tried) => Some(strategy::no_guide(board, tried, proof.is_opening_fixed)),
    }
}

/// Where there is no room for the small print, it is shown on hover.
pub fn show(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut ViewContext<'_, Strategy>,
    proof: Option<&Proof<'_>>,
) {
    let first_line = rect.cut_top(SENTENCE_HEIGHT, 0.0);
    let Some(summary) = proof.and_then(|proof| summary(cx.session.board(), proof)) else {
        // The board reports the table's work.
        row(ui, first_line, |ui| status(ui, cx, Lane::Search));
        return;
    };
    let sentence = Label::new(RichText::new(summary.sentence).font(theme::bold(16.0))).truncate();
    let sentence = row(ui, first_line, |ui| ui.add(sentence));
    if rect.height() > 0.0 {
        row(ui, rect, |ui| note(ui, summary.small_print));
    } else if !summary.small_print.is_empty() {
        sentence.on_hover_text(summary.small_print);
    }
}
