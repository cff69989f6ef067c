//! The menu of the games that were set aside.

use egui::{Button, Popup, RichText, Ui};

use crate::{
    document::Game,
    game::print::joined,
    text::{t, wording},
    views::common::context::UiContext,
    widgets::{self, theme::Palette},
};

/// There is none until there is a game.
pub fn menu(ui: &mut Ui, cx: &mut UiContext<'_>) {
    if !cx.session.document().games.shelf.is_empty() {
        widgets::menu(ui, &t!("earlier-games"), |ui| games(ui, cx));
    }
}

fn games(ui: &mut Ui, cx: &mut UiContext<'_>) {
    for (index, game) in cx.session.document().games.shelf.iter().enumerate() {
        let rules = RichText::new(wording::game_in_full(game.rules())).strong();
        let picks = RichText::new(shortened(game.seen())).weak();
        let button =
            Button::new((rules, result(ui, game), picks)).gap(10.0).frame_when_inactive(false);
        if ui.add(button).clicked() {
            cx.change(move |session| session.open_earlier(index));
            Popup::close_all(ui.ctx());
        }
    }
}

/// Who has won. It says nothing of who would win a game that was left.
fn result(ui: &Ui, game: &Game) -> RichText {
    let Some(winner) = game.result() else { return RichText::new(t!("unfinished")) };
    let text = match winner.player() {
        Some(player) => t!("earlier-won", player),
        None => t!("earlier-nobody"),
    };
    RichText::new(text).color(Palette::of(ui).text(winner))
}

/// The picks, with the middle of a long game left out.
fn shortened(picks: &[u8]) -> String {
    if picks.len() <= 16 {
        return joined(picks, ", ");
    }
    format!("{} … {}", joined(&picks[..8], ", "), joined(&picks[picks.len() - 8..], ", "))
}
