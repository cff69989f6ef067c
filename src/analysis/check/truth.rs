//! The true winners that answers are compared with.

use foldhash::HashMap;

use crate::{
    analysis::{Detail, sweep},
    game::{Rules, Winner},
    solver::{Control, SolveError},
};

/// Solves each game once, however many sheets have it.
#[derive(Default)]
pub struct TrueWinners {
    known: HashMap<Rules, Winner>,
}

impl TrueWinners {
    /// The winner of each game, in the same order.
    pub fn of(
        &mut self,
        games: impl ExactSizeIterator<Item = Rules> + Clone,
        control: &Control,
    ) -> Result<Vec<Winner>, SolveError> {
        let is_new = |rules: &Rules| rules.foregone().is_none() && !self.known.contains_key(rules);
        let new: Vec<Rules> = games.clone().filter(is_new).collect();
        let cells = sweep(&new, Detail::Winner, control)?;
        self.known.extend(cells.iter().map(|cell| (cell.rules, cell.winner)));

        let mut winners = Vec::new();
        if winners.try_reserve_exact(games.len()).is_err() {
            return Err(SolveError::OutOfMemory(games.len() as u64));
        }
        for game in games {
            winners.push(game.foregone().unwrap_or_else(|| self.known[&game]));
        }
        Ok(winners)
    }
}
