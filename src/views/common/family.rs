//! Going through the games that a formula has chosen on the map, in Explore and in Strategy.

use egui::{Key, Ui};

use super::{
    command::{Command, Shortcut, bare},
    context::UiContext,
};
use crate::{
    game::{Position, Rules},
    session::{Map, Session},
    text::t,
    widgets::muted,
};

pub const PREVIOUS_GAME: Command = Command::new("previous-game", &[bare(Key::K)]);
pub const NEXT_GAME: Command = Command::new("next-game", &[bare(Key::J)]);

/// By max and then total. There are none while the map is hidden.
pub fn games(session: &Session) -> &[Rules] {
    session.revealed().map.map_or(&[], Map::family)
}

/// The index of the game on the board or, if that is not among them, the one that it would have.
pub fn place(session: &Session) -> Result<usize, usize> {
    games(session).binary_search_by_key(&session.rules().place(), |game| game.place())
}

/// From a game that is not among them, Next begins with the first and Previous with the last.
fn destination(command: Command, session: &Session) -> Option<Rules> {
    let games = games(session);
    let game = match (command, place(session)) {
        (NEXT_GAME, Ok(index)) => games.get(index + 1),
        (NEXT_GAME, Err(_)) => games.first(),
        (_, Ok(index)) => games[..index].last(),
        (_, Err(_)) => games.last(),
    };
    game.copied()
}

pub fn shortcuts(session: &Session) -> [Shortcut; 2] {
    [PREVIOUS_GAME, NEXT_GAME]
        .map(|command| command.when(destination(command, session).is_some()).repeating())
}

pub fn step(command: Command, cx: &mut UiContext<'_>) {
    if let Some(rules) = destination(command, cx.session) {
        cx.change(move |session| session.visit(&Position::new(rules)));
    }
}

/// Where the game stands among them, if it does.
pub fn show_place(ui: &mut Ui, session: &Session) {
    if let Ok(index) = place(session) {
        muted(ui, t!("family-place", number = index + 1, games = games(session).len()));
    }
}
