use serde::{Deserialize, Serialize};

use super::Record;
use crate::game::{Position, Rules};

/// How many games in progress can be had back.
const SHELF_GAMES: usize = 5;

/// The user's games. A name here is part of a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Games {
    /// The game on screen. Its rules are what the sliders show.
    #[serde(rename = "game")]
    pub current: Record,
    /// Games that were set aside, the latest first.
    pub shelf: Vec<Record>,
}

impl Games {
    /// The unfinished game with these rules that was set aside, or else a new one.
    pub(super) fn resumed(&self, rules: Rules) -> Record {
        let earlier = self.shelf.iter().find(|game| game.rules() == rules);
        let unfinished = earlier.filter(|game| !game.board().is_over()).cloned();
        unfinished.unwrap_or_else(|| Record::new(Position::new(rules)))
    }

    /// Puts another game on screen, and the current one on the shelf.
    pub(super) fn open(&mut self, game: Record) {
        let earlier = std::mem::replace(&mut self.current, game);
        self.shelf.insert(0, earlier);
        // A line that is opened again leaves the shelf, and brings its variations along.
        let same = self
            .shelf
            .extract_if(.., |game| game.line() == self.current.line() || game.seen().is_empty());
        for game in same.collect::<Vec<_>>() {
            self.current.absorb(game);
        }
        if let [latest, older @ ..] = &mut self.shelf[..]
            && let Some(twin) = older.iter().position(|game| game.line() == latest.line())
        {
            latest.absorb(older[twin].clone());
            self.shelf.remove(twin + 1);
        }
        if self.shelf.len() > SHELF_GAMES {
            // A slider dragged past a computer that moves first leaves a trail of one-move games.
            let barely_begun =
                self.shelf.iter().rposition(Record::is_barely_begun).filter(|&index| index > 0);
            self.shelf.remove(barely_begun.unwrap_or(SHELF_GAMES));
        }
    }
}
