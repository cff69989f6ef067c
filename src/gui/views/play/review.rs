//! The move that decided a finished game.

use egui::{Label, Rect, RichText, Ui};

use crate::{
    game::print::joined,
    gui::{
        context::ViewContext,
        widgets::{self, Cut, row},
    },
    state::{
        Link,
        play::{Blunder, PlayAction},
    },
    text::{t, wording},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, blunders: &[Blunder]) {
    let Some(&deciding) = blunders.last() else {
        row(ui, rect, |ui| ui.add(Label::new(t!("review-clean")).wrap()));
        return;
    };
    let text = RichText::new(sentence(deciding)).size(13.0);
    row(ui, rect.cut_left(rect.width() - 84.0, 6.0), |ui| ui.add(Label::new(text).wrap()));
    widgets::within(ui, rect, |ui| {
        let spacing = ui.spacing_mut();
        spacing.interact_size.y = 26.0;
        spacing.button_padding.x = 4.0;
        spacing.item_spacing.y = 4.0;
        ui.vertical_centered_justified(|ui| buttons(ui, cx, deciding));
    });
}

fn sentence(blunder: Blunder) -> String {
    let Blunder { before, pick, would_have_won, punishment } = blunder;
    let better = if would_have_won.len() <= 6 {
        wording::any_of(would_have_won)
    } else {
        t!("review-others", picks = joined(would_have_won.iter().take(5), ", "))
    };
    let player = before.mover();
    let number = before.moves as usize + 1;
    match punishment {
        Some(reply) => t!("review", player, number, pick, reply, better),
        None => t!("review-ended", player, number, pick, better),
    }
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_>, blunder: Blunder) {
    let before = blunder.before.moves as usize;
    if ui.button(t!("review-go")).clicked() {
        cx.act(PlayAction::GoTo(before));
    }
    if ui.button(t!("review-why")).clicked() {
        // A blunder that ended the game leaves nothing to prove, so the board before it is shown.
        let moves = if blunder.punishment.is_some() { before + 1 } else { before };
        cx.act(Link::Why { moves, opening: blunder.punishment });
    }
}
