use super::Record;
use crate::game::{Position, Rules, limits};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Games {
    /// The game on screen. Its rules are what the sliders show.
    pub current: Record,
    /// Games that were set aside, the latest first.
    pub shelf: Vec<Record>,
}

impl Games {
    /// The unfinished game with these rules that was set aside, or else a new one.
    pub(super) fn resumed(&self, rules: Rules) -> Record {
        if let Some(earlier) = self.shelf.iter().find(|game| game.rules() == rules)
            && !earlier.board().is_over()
        {
            return earlier.clone();
        }
        Record::new(Position::new(rules))
    }

    /// Puts another game on screen, and the current one on the shelf.
    pub(super) fn open(&mut self, game: Record) {
        let left = std::mem::replace(&mut self.current, game);
        self.shelf.insert(0, left);
        // A line is kept once, with the variations of every game that has it.
        for game in std::mem::take(&mut self.shelf) {
            if game.line() == self.current.line() {
                self.current.absorb(game);
            } else if let Some(twin) = self.shelf.iter_mut().find(|kept| kept.line() == game.line())
            {
                twin.absorb(game);
            } else if game.is_played_in() {
                self.shelf.push(game);
            }
        }
        self.shelf.truncate(limits::EARLIER_GAMES);
    }
}
