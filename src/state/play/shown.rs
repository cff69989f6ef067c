//! What Play may show once the moves are revealed.

use crate::{
    game::{Board, Pool},
    state::Moves,
};

/// A move that turned a won position into a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    pub before: Board,
    pub pick: u8,
    pub would_have_won: Pool,
    /// The reply that was played if it wins, or else the best one, unless the game is over.
    pub punishment: Option<u8>,
}

impl Moves<'_> {
    /// Every blunder of a finished game, once all its boards are evaluated. The last decided it.
    pub fn review(self) -> Option<Vec<Blunder>> {
        let line = self.state.game().line();
        if !line.is_over() {
            return None;
        }
        let mut blunders = Vec::new();
        for (before, &pick) in line.boards().zip(line.played()) {
            let would_have_won = self.evaluation(before)?.picks_won_by(before.mover());
            if would_have_won.is_empty() || would_have_won.contains(pick) {
                continue;
            }
            let replies = self.evaluation(before.after(pick))?;
            let played = line.played().get(before.moves as usize + 1);
            let punishment = match played.and_then(|&reply| replies.value_of(reply)) {
                Some(reply) if reply.winner != before.mover() => Some(reply.pick),
                _ => replies.best().map(|reply| reply.pick),
            };
            blunders.push(Blunder { before, pick, would_have_won, punishment });
        }
        Some(blunders)
    }
}
