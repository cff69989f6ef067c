//! The row under the tiles.

use egui::Ui;

use super::hints;
use crate::{
    game::print::joined,
    gui::{
        context::ViewContext,
        views::status::status,
        widgets::{note, title},
    },
    state::{Moves, Verdict, play::accepts_picks},
    text::{t, wording},
    work::Lane,
};

/// The row under the tiles: whatever the player most needs to know.
pub fn advice(ui: &mut Ui, cx: &mut ViewContext<'_>, typed: &str) {
    let (state, board) = (cx.state, cx.state.board());
    if !typed.is_empty() {
        title(ui, format!("{typed}…"));
        return drop(note(ui, t!("second-digit")));
    }
    if let Some(reason) =
        wording::foregone(board.rules).filter(|_| cx.shown.verdicts.is_some() || board.is_over())
    {
        let text = if board.rules.total() > 0 { t!("nobody-can-win", reason) } else { reason };
        return drop(ui.add(egui::Label::new(text).wrap()));
    }
    // Work on the other boards of the game is the chart's to report.
    let is_aside = !state.is_asking_about_board();
    if !is_aside && status(ui, cx, Lane::Table) || board.is_over() {
        return;
    }
    // In class, the verdict is told as soon as it is revealed.
    let verdicts = cx.shown.verdicts.filter(|_| hints(cx).is_some() || !cx.shown.everything);
    let previewed =
        hints(cx).and_then(Moves::lead).filter(|lead| Some(lead.pick) == state.preview());
    match previewed
        .map(|lead| Verdict { winner: lead.winner.into(), length: Some(lead.length) })
        .or(verdicts.and_then(|verdicts| verdicts.of(board)))
    {
        Some(Verdict { winner, length }) => {
            let clause = wording::verdict(winner, length, board.moves);
            title(
                ui,
                match previewed {
                    Some(lead) => t!("after-pick", pick = lead.pick, clause),
                    None => t!("sentence", clause),
                },
            );
            if let Some(line) = hints(cx).and_then(Moves::line) {
                note(ui, t!("line-from-here", picks = joined(line.iter().take(60), ", ")));
            }
        }
        None if accepts_picks(state) => drop(note(ui, t!("how-to-pick"))),
        None => {}
    }
}
