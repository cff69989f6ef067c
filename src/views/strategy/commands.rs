//! The board's commands, and a clicker that goes through the sums and on into the stages of the answer.

use egui::Key;

use super::{Page, Strategy};
use crate::{
    session::Session,
    views::common::{
        board::board_input,
        command::{Command, REVEAL_LESS, REVEAL_MORE, Shortcut, bare},
        context::UiContext,
        family::{self, NEXT_GAME, PREVIOUS_GAME},
        request::Request,
    },
};

pub const LAST_SUM: Command = Command::new("last-sum", &[bare(Key::PageUp)]);
pub const NEXT_SUM: Command = Command::new("next-sum", &[bare(Key::PageDown)]);

pub(super) fn all(view: &Strategy, session: &Session) -> Vec<Shortcut> {
    let revealed = session.revealed();
    let has_last = view.sums.coloured_count() > 0;
    let has_next = view.sums.coloured_count() < view.sums.count();
    // While a class is guessing, a held key must not run through the answers.
    let is_guessing = revealed.moves.is_none();
    let mut commands = view.ways(session).shortcuts();
    commands.extend([
        LAST_SUM.when(has_last || !revealed.everything).repeating_if(has_last && !is_guessing),
        NEXT_SUM.when(has_next || is_guessing).repeating_if(!is_guessing),
    ]);
    commands.extend(family::shortcuts(session));
    commands
}

pub(super) fn run(view: &mut Strategy, command: Command, cx: &mut UiContext<'_>) {
    let coloured = view.sums.coloured_count();
    match command {
        LAST_SUM if coloured > 0 => view.colour(coloured - 1),
        LAST_SUM => cx.request(Request::Run(REVEAL_LESS)),
        NEXT_SUM if coloured < view.sums.count() => view.colour(coloured + 1),
        NEXT_SUM => cx.request(Request::Run(REVEAL_MORE)),
        PREVIOUS_GAME | NEXT_GAME => {
            // Whoever is reading one game's proof wants the next game's, even if that has a card.
            if view.scene.page == Page::Card && !view.has_card {
                view.scene.page = Page::Proof;
            }
            family::step(command, cx);
        }
        _ => {
            if let Some(input) = board_input(command, cx.session.game().cursor()) {
                view.take_input(input, cx);
            }
        }
    }
}
