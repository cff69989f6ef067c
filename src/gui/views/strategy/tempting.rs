//! The rules that learners try first, each with a game that beats it.

use egui::{Rect, Ui};

use crate::{
    analysis::{Finding, ShortRule},
    gui::{
        context::ViewContext,
        views::status::status,
        widgets::{self, Cut, muted, row, title},
    },
    state::{Link, Moves},
    text::{strategy, t},
    work::Lane,
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, moves: Moves<'_>) {
    let board = cx.state.board();
    row(ui, rect.cut_top(22.0, 0.0), |ui| {
        title(ui, t!("tempting"));
        muted(ui, t!("tempting-note"));
        // Until the rule is known, the heading reports the work.
        if moves.proof().is_some_and(|proof| proof.rule.is_some()) {
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (20.0, 1.0);
            status(ui, cx, Lane::Table);
        }
    });
    for rule in ShortRule::TEMPTING {
        let (mut line, name) = (rect.cut_top(29.0, 0.0), strategy::tempting(board, rule));
        row(ui, line.cut_left(if board.rules.misere() { 205.0 } else { 180.0 }, 0.0), |ui| {
            ui.label(&name)
        });
        let Some(beaten) = moves.beaten(rule) else { continue };
        row(ui, line, |ui| {
            muted(ui, strategy::fate(beaten));
            let Finding::Found(picks) = beaten else { return };
            widgets::chips(ui, picks, board.moves, ui.available_width() - 110.0);
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (24.0, 2.0);
            let button = widgets::at_right(ui, rule.into(), |ui| ui.button(t!("tempting-play")));
            if button.accessible_name(t!("tempting-play-name", rule = name)).clicked() {
                cx.act(Link::Present(picks.clone()));
            }
        });
    }
}
