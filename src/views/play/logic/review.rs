//! The moves that threw a win away.

use crate::{
    game::{Board, Pool},
    session::Moves,
};

/// A move that turned a won position into a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    pub before: Board,
    pub pick: u8,
    pub would_have_won: Pool,
    /// The other side's next pick in the game, if it had one.
    pub reply: Option<u8>,
}

impl Blunder {
    pub fn after(self) -> Board {
        self.before.after(self.pick)
    }
}

/// Every blunder of a finished game, once all its boards are evaluated. The last decided it.
pub fn blunders(moves: Moves<'_>) -> Option<Vec<Blunder>> {
    let line = moves.session().game().line();
    if !line.is_over() {
        return None;
    }
    let mut blunders = Vec::new();
    for (before, &pick) in line.boards().zip(line.played()) {
        let would_have_won = moves.evaluation(before)?.picks_won_by(before.mover());
        if would_have_won.is_empty() || would_have_won.contains(pick) {
            continue;
        }
        let reply = line.played().get(before.moves as usize + 1).copied();
        blunders.push(Blunder { before, pick, would_have_won, reply });
    }
    Some(blunders)
}
