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
    row(ui, rect.cut_top(22.0, 0.0), |ui| {
        title(ui, t!("tempting"));
        muted(ui, t!("tempting-note"));
        // Until the winner's rule is known, the page's heading reports the work.
        if moves.proof().is_some_and(|proof| proof.rule.is_some()) {
            ui.spacing_mut().interact_size.y = 20.0;
            ui.spacing_mut().button_padding.y = 1.0;
            status(ui, cx, Lane::Table);
        }
    });
    let board = cx.state.board();
    let name_width = if board.rules.misere() { 205.0 } else { 180.0 };
    for rule in ShortRule::TEMPTING {
        let mut line = rect.cut_top(29.0, 0.0);
        row(ui, line.cut_left(name_width, 0.0), |ui| ui.label(strategy::tempting(board, rule)));
        let Some(beaten) = moves.beaten(rule) else { continue };
        row(ui, line, |ui| {
            muted(ui, strategy::fate(beaten));
            if let Finding::Found(picks) = beaten {
                beating_game(ui, cx, rule, picks);
            }
        });
    }
}

/// The picks that beat a rule, and a button to play them through.
fn beating_game(ui: &mut Ui, cx: &mut ViewContext<'_>, rule: ShortRule, picks: &[u8]) {
    let board = cx.state.board();
    widgets::chips(ui, picks, board.moves, ui.available_width() - 110.0);
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().button_padding.y = 2.0;
    let button = widgets::at_right(ui, rule.into(), |ui| ui.button(t!("tempting-play")));
    let name = t!("tempting-play-name", rule = strategy::tempting(board, rule));
    if button.accessible_name(name).clicked() {
        cx.act(Link::Present(picks.to_vec()));
    }
}
