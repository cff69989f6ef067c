//! Whose move it is or who has won, and the buttons that take moves back.

use egui::{Label, Rect, RichText, Ui};

use super::{
    commands::{REDO, RESTART, SWAP_SIDES, UNDO},
    logic::{Play, Seat},
};
use crate::{
    game::{Player, Position, Winner},
    session::Session,
    text::{t, wording},
    views::common::{
        context::ViewContext,
        parts::{reveal_button, to_go},
    },
    widgets::{self, row, theme::Palette},
    work::Lane,
};

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, Play>, position: &Position) {
    let result = if position.is_over() { position.board().foregone() } else { None };
    let headline = match result.map(Winner::player) {
        Some(Some(player)) => t!("has-won", player),
        Some(None) => t!("nobody-has-won"),
        None => t!("to-move", player = position.mover()),
    };
    let color = Palette::of(ui).text(result.unwrap_or(position.mover().into()));
    let below = widgets::headline(ui, rect, &headline, color);
    row(ui, rect.with_max_y(below.top()), |ui| {
        widgets::at_right(ui, "undo", |ui| {
            if cx.shown.moves.is_none() {
                reveal_button(ui, cx);
            }
            cx.buttons(ui, &[UNDO, REDO, RESTART]);
        });
    });
    let detail = match result {
        Some(winner) => how_it_ended(position, winner),
        None => how_it_stands(cx.view, cx.session, position),
    };
    row(ui, below, |ui| {
        if result.is_none() {
            to_go(ui, position.needed());
        }
        ui.add(Label::new(RichText::new(detail).size(15.0)).truncate());
        if cx.applies(SWAP_SIDES) {
            widgets::at_right(ui, "swap", |ui| cx.button(ui, SWAP_SIDES));
        }
    });
}

fn how_it_ended(position: &Position, winner: Winner) -> String {
    if winner == Winner::Nobody {
        return t!("numbers-run-out");
    }
    wording::final_sum(position)
}

fn how_it_stands(view: &Play, session: &Session, position: &Position) -> String {
    let misere = position.rules().misere();
    let sum = t!("sum-so-far", misere, sum = position.sum(), total = position.rules().total());
    match computer_activity(view, session, position.mover()) {
        Some(activity) => wording::sentences([sum, activity]),
        None => sum,
    }
}

/// What the computer is doing, if it is to move.
fn computer_activity(view: &Play, session: &Session, mover: Player) -> Option<String> {
    // The row under the tiles says why the work has halted.
    let is_halted = session.status(Lane::Table).is_some() && !session.is_solving();
    if view.options.seat(mover) == Seat::Person || is_halted {
        None
    } else if view.computer.is_paused() {
        Some(t!("computer-paused"))
    } else {
        Some(t!("computer-choosing"))
    }
}
