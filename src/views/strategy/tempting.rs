//! The rules that learners try first, each with a game that beats it.

use egui::{Button, Rect, RichText, Ui, vec2};

use super::logic::{Proof, Strategy, StrategyAction, beaten};
use crate::{
    analysis::{Finding, ShortRule},
    session::{Link, Moves},
    text::{strategy, t},
    views::common::{context::ViewContext, status::work_status},
    widgets::{self, Cut, muted, row, theme},
};

const TITLE_HEIGHT: f32 = 18.0;
const RULE_HEIGHT: f32 = 29.0;

/// That of its panel.
pub fn height(view: &Strategy) -> f32 {
    let rules = if view.shows_tempting { 3.0 * RULE_HEIGHT + 4.0 } else { 0.0 };
    TITLE_HEIGHT + rules + 20.0
}

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Strategy>, moves: Moves<'_>) {
    let is_open = cx.view.shows_tempting;
    let proof = Proof::of(cx.view, moves);
    let opening = proof.as_ref().and_then(Proof::opening_for_tempting);
    row(ui, rect.cut_top(TITLE_HEIGHT, 4.0).expand2(vec2(0.0, 3.0)), |ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding.y = 1.0;
        ui.scope(|ui| fold_button(ui, cx, is_open));
        if is_open {
            match opening {
                Some(pick) => muted(ui, t!("tempting-after", pick)),
                None => muted(ui, t!("tempting-note")),
            };
        }
        // Until the search for a guide has ended, the page's heading reports the work.
        if proof.is_some_and(|proof| !proof.guidance.is_waiting()) {
            ui.add_space(12.0);
            work_status(ui, cx);
        }
    });
    if is_open {
        rules(ui, rect, cx, moves, opening);
    }
}

fn fold_button(ui: &mut Ui, cx: &mut ViewContext<'_, Strategy>, is_open: bool) {
    ui.spacing_mut().button_padding.x = 3.0;
    let sign = if is_open { "−" } else { "+" };
    let label = RichText::new(format!("{sign}  {}", t!("tempting"))).font(theme::bold(14.0));
    let button =
        ui.add(Button::new(label).frame_when_inactive(false)).accessible_name(t!("tempting"));
    ui.ctx().accesskit_node_builder(button.id, |node| node.set_expanded(is_open));
    if button.clicked() {
        cx.act(StrategyAction::ShowTempting(!is_open));
    }
}

fn rules(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut ViewContext<'_, Strategy>,
    moves: Moves<'_>,
    opening: Option<u8>,
) {
    let board = cx.session.board();
    let name_width = if board.rules.misere() { 205.0 } else { 180.0 };
    for rule in ShortRule::TEMPTING {
        let mut line = rect.cut_top(RULE_HEIGHT, 0.0);
        row(ui, line.cut_left(name_width, 0.0), |ui| ui.label(strategy::tempting(board, rule)));
        let Some(beaten) = beaten(moves, opening, rule) else { continue };
        row(ui, line, |ui| {
            muted(ui, strategy::fate(&beaten));
            if let Finding::Found(picks) = &beaten {
                beating_game(ui, cx, rule, picks);
            }
        });
    }
}

/// The picks that beat a rule, and a button to play them through.
fn beating_game(ui: &mut Ui, cx: &mut ViewContext<'_, Strategy>, rule: ShortRule, picks: &[u8]) {
    let board = cx.session.board();
    widgets::chips(ui, picks, board.moves, ui.available_width() - 130.0);
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().button_padding.y = 2.0;
    let button = widgets::at_right(ui, rule.into(), |ui| ui.button(t!("tempting-play")));
    let name = t!("tempting-play-name", rule = strategy::tempting(board, rule));
    if button.accessible_name(name).clicked() {
        cx.send(Link::Present(picks.to_vec()));
    }
}
