//! The move that decided a finished game.

use egui::{Label, Rect, RichText, Ui, vec2};

use super::logic::{Blunder, Play, PlayAction};
use crate::{
    analysis::strategy::Refutation,
    session::{Link, Moves},
    text::{card, t, wording},
    views::common::context::ViewContext,
    widgets::{self, CardFocus},
};

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut ViewContext<'_, Play>,
    moves: Moves<'_>,
    blunders: &[Blunder],
) {
    let Some(&deciding) = blunders.last() else {
        widgets::within(ui, rect, |ui| ui.add(Label::new(t!("review-clean")).wrap()));
        return;
    };
    let Some(refutation) = moves.refutation(deciding.after(), deciding.reply) else { return };
    widgets::within(ui, rect, |ui| {
        let size = if rect.height() > 140.0 { 15.0 } else { 13.0 };
        ui.add(Label::new(RichText::new(sentence(deciding, &refutation)).size(size)).wrap());
        ui.horizontal(|ui| buttons(ui, cx, deciding, &refutation));
    });
}

fn sentence(blunder: Blunder, refutation: &Refutation) -> String {
    let Blunder { before, pick, would_have_won, .. } = blunder;
    let better = if would_have_won.len() <= 4 {
        wording::any_of(would_have_won)
    } else {
        t!("review-others", picks = wording::ranges(would_have_won.iter().take(3).collect()))
    };
    let reason = card::refutation(before, pick, refutation);
    t!("review", player = before.mover(), number = before.moves + 1, reason, better)
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Play>, blunder: Blunder, refutation: &Refutation) {
    let before = blunder.before.moves as usize;
    if ui.button(t!("try-again")).on_hover_text(t!("review-again-hint")).clicked() {
        cx.send(Link::Practise(Some(cx.session.game().line().rewound(before))));
    }
    if ui.button(t!("review-go")).clicked() {
        cx.act(PlayAction::GoTo(before));
    }
    let mut why = ui.button(t!("review-why"));
    if let Refutation::Guide { guide, .. } = refutation {
        why = why.on_hover_ui(|ui| {
            let (_, rect) = ui.allocate_space(vec2(780.0, 210.0));
            let card = guide.to_card(blunder.after());
            widgets::strategy_card(ui, rect, &card, blunder.after(), CardFocus::Whole);
        });
    }
    if why.clicked() {
        let opening = refutation.reply();
        // A blunder that ended the game leaves nothing to prove, so the board before it is shown.
        let moves = if opening.is_some() { before + 1 } else { before };
        cx.send(Link::Why { moves, opening });
    }
}
