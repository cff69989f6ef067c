use super::Record;
use crate::game::{Position, Rules};

/// How many games in progress can be had back.
const SHELF_GAMES: usize = 5;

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
            } else if !game.seen().is_empty() {
                self.shelf.push(game);
            }
        }
        while self.shelf.len() > SHELF_GAMES {
            self.shelf.remove(self.least_missed());
        }
    }

    /// The index of the game that leaves a full shelf.
    fn least_missed(&self) -> usize {
        // A slider dragged past a computer that moves first leaves a trail of one-move games.
        match self.shelf.iter().rposition(Record::is_barely_begun) {
            Some(index) if index > 0 => index,
            _ => self.shelf.len() - 1,
        }
    }
}
