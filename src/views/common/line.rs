//! A line of moves for export, as a picture or as text.

use std::fmt::Write;

use egui::{Rect, Ui, vec2};

use super::export::{Contents, text_contents};
use crate::{
    game::{Position, Rules},
    text::{t, wording},
    widgets,
};

pub fn draw_line(ui: &mut Ui, rect: Rect, rules: Rules, picks: &[u8]) {
    widgets::race_bar(ui, rect.shrink2(vec2(0.0, 10.0)), picks, usize::MAX, rules, None, &[]);
}

/// The rules, the heading, a sentence for each move that leads to `end`, and its game code.
pub fn line_text(heading: &str, end: &Position) -> Contents {
    let mut text = format!("{}\n{heading}\n\n", wording::rules(end.rules()));
    for (before, &pick) in end.boards().zip(end.played()) {
        let after = before.after(pick);
        let sentence = t!("line-move", player = before.mover(), pick, sum = after.sum());
        let _ = writeln!(text, "{:>3}. {sentence}", after.moves());
    }
    let _ = writeln!(text, "\n{}", t!("line-code", code = end.to_string()));
    text_contents(text)
}
