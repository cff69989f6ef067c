//! The move that decided a finished game.

use egui::{Rect, RichText, Ui};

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

pub fn review(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, blunders: &[Blunder]) {
    let Some(&Blunder { before, pick, would_have_won, punishment }) = blunders.last() else {
        return drop(row(ui, rect, |ui| ui.add(egui::Label::new(t!("review-clean")).wrap())));
    };
    let better = match would_have_won.len() {
        ..=6 => wording::any_of(would_have_won),
        _ => t!("review-others", picks = joined(would_have_won.iter().take(5), ", ")),
    };
    let after = before.moves as usize;
    let (player, number) = (before.mover(), after + 1);
    let text = match punishment {
        Some(reply) => t!("review", player, number, pick, reply, better),
        None => t!("review-ended", player, number, pick, better),
    };
    row(ui, rect.cut_left(rect.width() - 84.0, 6.0), |ui| {
        ui.add(egui::Label::new(RichText::new(text).size(13.0)).wrap())
    });
    widgets::within(ui, rect, |ui| {
        (
            ui.spacing_mut().interact_size.y,
            ui.spacing_mut().button_padding.x,
            ui.spacing_mut().item_spacing.y,
        ) = (26.0, 4.0, 4.0);
        ui.vertical_centered_justified(|ui| {
            if ui.button(t!("review-go")).clicked() {
                cx.act(PlayAction::GoTo(after));
            }
            if ui.button(t!("review-why")).clicked() {
                cx.act(Link::Why {
                    moves: after + usize::from(punishment.is_some()),
                    opening: punishment,
                });
            }
        });
    });
}
