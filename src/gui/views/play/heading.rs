//! Whose move it is or who has won, and the buttons that take moves back.

use egui::{Rect, RichText, Ui};

use super::commands::{REDO, RESTART, UNDO};
use crate::{
    game::{Position, Winner},
    gui::{
        context::ViewContext,
        theme::Palette,
        views::parts::reveal_button,
        widgets::{self, row},
    },
    state::play::Seat,
    text::{t, wording},
    work::Lane,
};

pub fn heading(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, position: &Position) {
    let (palette, state, mover) = (Palette::of(ui), cx.state, position.mover());
    let (sum, total) = (position.sum(), position.rules().total());
    let ended = position.board().foregone().filter(|_| position.is_over());
    let (text, detail) = match ended.map(Winner::player) {
        Some(None) => (t!("nobody-has-won"), t!("numbers-run-out")),
        Some(Some(player)) => {
            (t!("has-won", player), t!("final-sum", misere = position.rules().misere(), sum, total))
        }
        None => {
            let who = match state.screen.play.seat(mover) {
                Seat::Person => None,
                _ if state.status(Lane::Table).is_some() && !state.is_solving() => None,
                _ if state.play.computer.is_paused() => Some(t!("computer-paused")),
                _ => Some(t!("computer-choosing")),
            };
            let needed = t!(
                "sum-so-far",
                misere = position.rules().misere(),
                sum,
                needed = position.needed(),
                total
            );
            (t!("to-move", player = mover), wording::sentences([needed].into_iter().chain(who)))
        }
    };
    let below = widgets::headline(ui, rect, &text, palette.text(ended.unwrap_or(mover.into())));
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "undo", |ui| {
            if cx.shown.moves.is_none() {
                reveal_button(ui, cx);
            }
            cx.buttons(ui, &[UNDO, REDO, RESTART]);
        });
    });
    row(ui, below, |ui| ui.label(RichText::new(detail).size(15.0)));
}
