//! A way on from a position that has nothing to prove.

use egui::{Label, Rect, RichText, Ui};

use crate::{
    game::{Winner, pool_sum},
    text::t,
    views::common::context::UiContext,
    widgets::{Cut, panel, row, theme::type_size},
};

/// Returns whether there is one.
pub fn show(ui: &mut Ui, page: Rect, cx: &mut UiContext<'_>) -> bool {
    let board = cx.session.board();
    let max = board.rules().max();
    // While answers are hidden, a game that needs no search must look like any other.
    let foregone = if cx.revealed.verdicts.is_some() { board.rules().foregone() } else { None };
    if foregone == Some(Winner::Nobody) {
        offer_total(ui, page, cx, pool_sum(max), t!("strategy-reachable", total = pool_sum(max)));
    } else if foregone.is_some() {
        offer_total(ui, page, cx, i64::from(max) + 1, t!("strategy-too-low"));
    } else {
        return false;
    }
    true
}

fn offer_total(ui: &mut Ui, page: Rect, cx: &mut UiContext<'_>, total: i64, sentence: String) {
    let rules = cx.session.rules();
    if offer(ui, page, sentence, &t!("strategy-try", total))
        && let Ok(other) = rules.resized(rules.max(), total)
    {
        cx.change(move |session| session.set_rules(other));
    }
}

/// Returns whether it is taken up.
fn offer(ui: &mut Ui, mut page: Rect, sentence: String, button: &str) -> bool {
    let rect = panel(ui, page.cut_top(56.0, 0.0));
    row(ui, rect, |ui| {
        ui.add(Label::new(RichText::new(sentence).size(type_size::LEAD)));
        ui.button(button).clicked()
    })
}
