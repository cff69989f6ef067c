//! The rules that learners try first, each with a game that beats it.

use egui::{Rect, Ui};

use crate::{
    analysis::{Finding, ShortRule},
    session::Moves,
    text::{strategy, t},
    views::common::{context::UiContext, status::work_status},
    widgets::{self, Cut, muted, row},
    work::ask,
};

const RULE_HEIGHT: f32 = 44.0;

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut UiContext<'_>, moves: Moves<'_>) {
    row(ui, rect.cut_top(28.0, 0.0), |ui| {
        if !work_status(ui, cx) {
            muted(ui, t!("tempting-note"));
        }
    });
    let board = cx.session.board();
    let name_width = if board.rules().misere() { 300.0 } else { 250.0 };
    for rule in ShortRule::TEMPTING {
        let mut line = rect.cut_top(RULE_HEIGHT, 0.0);
        row(ui, line.cut_left(name_width, 0.0), |ui| ui.label(strategy::tempting(board, rule)));
        let Some(beaten) = moves.answer(&ask::Beaten { board, rule }) else { continue };
        row(ui, line, |ui| {
            muted(ui, strategy::fate(beaten));
            if let Finding::Found(picks) = beaten {
                beating_game(ui, cx, rule, picks);
            }
        });
    }
}

/// The picks that beat a rule, and a button to put them on the board.
fn beating_game(ui: &mut Ui, cx: &mut UiContext<'_>, rule: ShortRule, picks: &[u8]) {
    let board = cx.session.board();
    widgets::chips(ui, picks, board.moves(), ui.available_width() - 130.0);
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().button_padding.y = 2.0;
    let button = widgets::at_right(ui, rule.into(), |ui| ui.button(t!("tempting-play")));
    let name = t!("tempting-play-name", rule = strategy::tempting(board, rule));
    if button.accessible_name(name).clicked() {
        let picks = picks.to_vec();
        cx.change(move |session| {
            session.play(&picks);
            session.go_to_move(board.moves() as usize + 1);
        });
    }
}
