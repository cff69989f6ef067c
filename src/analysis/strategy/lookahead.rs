use foldhash::{HashMap, HashSet};

use crate::{
    analysis::Analyst,
    game::{Board, Pool},
    solver::SolveError,
};

/// The winner's answers to one pick of the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Replies {
    /// The loser's pick.
    pub pick: u8,
    /// Every reply that keeps the win. None is needed if the pick has ended the game.
    pub wins: Pool,
}

/// The next round of a game, after each way in which the winner can open it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lookahead {
    /// The picks that win for the player to move.
    pub winning: Pool,
    /// By opening. Where the loser is to move there is one round, with no opening.
    rounds: Vec<(Option<u8>, Vec<Replies>)>,
}

impl Lookahead {
    /// It takes one pass over the table, which is asked about every board within three moves.
    pub(crate) fn of(board: Board, analyst: &mut Analyst) -> Result<Self, SolveError> {
        if board.foregone().is_some() {
            return Ok(Self::default());
        }
        let next = |board: Board| board.children().filter(move |_| !board.is_over());
        let (mut asked, mut layer) = (Vec::new(), HashSet::from_iter([board]));
        for _ in 0..3 {
            layer = layer.into_iter().flat_map(next).collect();
            asked.extend(&layer);
        }
        analyst.plan(board, 1);
        let lost: HashMap<Board, bool> =
            asked.iter().copied().zip(analyst.lost(board, &asked)?).collect();
        let wins = |board: Board| board.free().select(next(board).map(|child| lost[&child]));
        let round = |board: Board| {
            let picks = board.free().iter().zip(next(board));
            picks.map(|(pick, child)| Replies { pick, wins: wins(child) }).collect()
        };
        let winning = wins(board);
        let mut rounds: Vec<_> =
            winning.iter().map(|opening| (Some(opening), round(board.after(opening)))).collect();
        rounds.extend(winning.is_empty().then(|| (None, round(board))));
        Ok(Self { winning, rounds })
    }

    /// For each pick of the loser after this opening, the answers.
    pub fn replies(&self, opening: Option<u8>) -> &[Replies] {
        self.rounds.iter().find(|(other, _)| *other == opening).map_or(&[], |(_, round)| round)
    }
}
