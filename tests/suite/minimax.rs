//! The definitions of the game, written out naively. It shares no code with the engines.

use std::collections::HashMap;

use can_i_win::game::{Player, Pool, Position, Rules};

/// The moves of best play to the end. `None` if the numbers run out first.
pub fn best_line(position: &Position) -> Option<Vec<u8>> {
    if position.needed() <= 0 {
        return Some(Vec::new());
    }
    let lines: Option<Vec<Vec<u8>>> =
        position.free().iter().map(|pick| line_after(position, pick)).collect();
    // Wins before losses, short wins and long losses first. The first of equals is the smallest pick.
    let badness = |line: &Vec<u8>| {
        if mover_wins(position, line) { (0, line.len() as i64) } else { (1, -(line.len() as i64)) }
    };
    lines?.into_iter().min_by_key(badness)
}

pub fn line_after(position: &Position, pick: u8) -> Option<Vec<u8>> {
    Some([vec![pick], best_line(&position.play([pick]).unwrap())?].concat())
}

/// Whether the player to move wins by this line to the end.
pub fn mover_wins(position: &Position, line: &[u8]) -> bool {
    let moves_last = line.len() % 2 == 1;
    if position.rules().misere() { !moves_last } else { moves_last }
}

/// [`best_line`] with a memo, for games that are too large without one.
#[derive(Default)]
pub struct Oracle {
    moves_left: HashMap<(Rules, Pool, i64), u32>,
}

impl Oracle {
    /// With best play, in a game whose total is within reach.
    pub fn moves_left(&mut self, position: &Position) -> u32 {
        if position.is_over() {
            return 0;
        }
        let key = (position.rules(), position.free(), position.needed());
        if let Some(&known) = self.moves_left.get(&key) {
            return known;
        }
        let mut lengths = Vec::new();
        for pick in position.free() {
            lengths.push(1 + self.moves_left(&position.play([pick]).unwrap()));
        }
        let wins = lengths.iter().filter(|&&moves| (moves % 2 == 1) != position.rules().misere());
        let best = *wins.min().or(lengths.iter().max()).unwrap();
        self.moves_left.insert(key, best);
        best
    }

    pub fn winner(&mut self, position: &Position) -> Player {
        let moves_last = self.moves_left(position) % 2 == 1;
        let mover = position.mover();
        if moves_last == position.rules().misere() { mover.other() } else { mover }
    }

    pub fn winning_picks(&mut self, position: &Position) -> Vec<u8> {
        let mut picks: Vec<u8> = position.free().iter().collect();
        picks.retain(|&pick| self.winner(&position.play([pick]).unwrap()) == position.mover());
        picks
    }
}
