//! The levels of Practice that the user has completed.

use serde::{Deserialize, Serialize};

use crate::{
    analysis::practice::Level,
    game::{Position, Rules},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Levels {
    /// Of every game.
    #[serde(rename = "completed-levels")]
    pub completed: Vec<CompletedLevel>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CompletedLevel {
    game: Position,
    /// 0 is the whole game. Were that a missing key, damage could complete the hardest level.
    picks: u32,
}

impl CompletedLevel {
    pub fn new(rules: Rules, level: Level) -> Self {
        let picks = match level {
            Level::Picks(picks) => picks,
            Level::WholeGame => 0,
        };
        Self { game: Position::new(rules), picks }
    }
}

impl Levels {
    pub fn has(&self, rules: Rules, level: Level) -> bool {
        self.completed.contains(&CompletedLevel::new(rules, level))
    }

    pub fn add(&mut self, level: CompletedLevel) {
        if !self.completed.contains(&level) {
            self.completed.push(level);
        }
    }

    /// Forgets those of one game.
    pub fn clear(&mut self, rules: Rules) {
        self.completed.retain(|level| level.game.rules() != rules);
    }
}
