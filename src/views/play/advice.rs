//! The row under the tiles: whatever the player most needs to know.

use egui::{Label, Ui};

use super::{hints, logic::Play};
use crate::{
    game::print::joined,
    text::{t, wording},
    views::common::{context::ViewContext, status::status},
    widgets::{note, title},
    work::Lane,
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_, Play>) {
    if cx.memory.typed.is_waiting() {
        cx.memory.typed.prompt(ui);
        return;
    }
    let board = cx.session.board();
    if (cx.shown.verdicts.is_some() || board.is_over())
        && let Some(reason) = wording::foregone(board.rules)
    {
        let text = if board.rules.total() > 0 { t!("nobody-can-win", reason) } else { reason };
        ui.add(Label::new(text).wrap());
        return;
    }
    // Work on the other boards of the game is the chart's to report.
    if cx.session.is_asking_about(cx.session.board()) && status(ui, cx, Lane::Table) {
        return;
    }
    if board.is_over() {
        return;
    }
    if let Some(verdict) = verdict_after_preview(cx).or_else(|| verdict_now(cx)) {
        title(ui, verdict);
        if let Some(line) = hints(cx).and_then(|moves| cx.view.preview.line(moves)) {
            note(ui, t!("line-from-here", picks = joined(line.iter().take(60), ", ")));
        }
    } else if cx.view.accepts_picks(cx.session) {
        note(ui, t!("how-to-pick"));
    }
}

/// Who would win after the pick that is previewed.
fn verdict_after_preview(cx: &ViewContext<'_, Play>) -> Option<String> {
    let lead = cx.view.preview.lead(hints(cx)?)?;
    if cx.view.preview.pick() != Some(lead.pick) {
        return None;
    }
    let clause = wording::verdict(lead.winner.into(), Some(lead.length), cx.session.board().moves);
    Some(t!("after-pick", pick = lead.pick, clause))
}

/// Who wins from the board as it stands.
fn verdict_now(cx: &ViewContext<'_, Play>) -> Option<String> {
    // A class is told the verdict as soon as it is revealed, with hints or without.
    let is_in_class = !cx.shown.everything;
    if hints(cx).is_none() && !is_in_class {
        return None;
    }
    let board = cx.session.board();
    let verdict = cx.shown.verdicts?.of(board)?;
    Some(t!("sentence", clause = wording::verdict(verdict.winner, verdict.length, board.moves)))
}
