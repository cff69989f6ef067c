//! The page where there is no proof to show: the position, and a way on to one that has a proof.

use egui::{Label, Rect, RichText, Ui};

use super::logic::Strategy;
use crate::{
    game::{Winner, pool_sum},
    session::{Action, Link},
    text::t,
    views::common::{context::ViewContext, parts::still_tiles},
    widgets::{self, Cut, GAP, row},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Strategy>) {
    let position = cx.session.game().position();
    let rules = position.rules();
    let is_out_of_reach = cx.shown.verdicts.is_some() && rules.foregone() == Some(Winner::Nobody);
    if is_out_of_reach {
        offer_total(
            ui,
            rect.cut_bottom(30.0, GAP),
            cx,
            pool_sum(rules.max()),
            t!("strategy-reachable", total = pool_sum(rules.max())),
        );
        row(ui, rect.cut_top(28.0, 4.0), |ui| widgets::title(ui, t!("every-number")));
        let every_number: Vec<u8> = rules.pool().iter().collect();
        widgets::race_bar(ui, rect.cut_top(58.0, GAP), &every_number, usize::MAX, rules);
    } else if rules.total() <= 0 {
        let total = i64::from(rules.max()) + 1;
        offer_total(ui, rect.cut_bottom(30.0, GAP), cx, total, t!("strategy-too-low"));
    } else {
        if position.is_over() {
            offer_start(ui, rect.cut_bottom(30.0, GAP), cx);
        }
        let played = position.played();
        widgets::race_bar(ui, rect.cut_top(58.0, GAP), played, played.len(), rules);
    }
    let used = if rules.reuse() { &[] } else { position.played() };
    still_tiles(ui, rect, rules, used);
}

fn offer_start(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, Strategy>) {
    if offer(ui, rect, t!("strategy-over"), &t!("strategy-from-start")) {
        cx.send(Link::Why { moves: 0, opening: None });
    }
}

fn offer_total(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut ViewContext<'_, Strategy>,
    total: i64,
    sentence: String,
) {
    let rules = cx.session.rules();
    if offer(ui, rect, sentence, &t!("strategy-try", total))
        && let Ok(other) = rules.resized(rules.max(), total)
    {
        cx.send(Action::SetRules(other));
    }
}

/// Returns whether it is taken up.
fn offer(ui: &mut Ui, rect: Rect, sentence: String, button: &str) -> bool {
    row(ui, rect, |ui| {
        ui.add(Label::new(RichText::new(sentence).size(15.0)));
        ui.button(button).clicked()
    })
}
