use foldhash::{HashMap, HashSet};

use crate::{
    analysis::{Analyst, Evaluation},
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
    rounds: Vec<NextRound>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct NextRound {
    /// `None` where the loser is to move.
    opening: Option<u8>,
    replies: Vec<Replies>,
}

impl Lookahead {
    /// It takes one pass over the table, which is asked about every board within three moves.
    pub(crate) fn of(board: Board, analyst: &mut Analyst) -> Result<Self, SolveError> {
        if board.foregone().is_some() {
            return Ok(Self::default());
        }
        let asked = within_three_moves(board);
        analyst.plan(board, 1);
        let answers = analyst.lost(board, &asked)?;
        let lost: HashMap<Board, bool> = asked.into_iter().zip(answers).collect();
        Ok(Self::from_outcomes(board, |board| lost[&board]))
    }

    /// `is_lost` tells whether the player to move loses, on any board within three moves.
    fn from_outcomes(board: Board, is_lost: impl Fn(Board) -> bool) -> Self {
        let winning_picks =
            |board: Board| legal_picks(board).filter(|pick| is_lost(board.after(pick)));
        let replies = |board: Board| {
            let answer = |pick| Replies { pick, wins: winning_picks(board.after(pick)) };
            legal_picks(board).iter().map(answer).collect()
        };
        let winning = winning_picks(board);
        let mut rounds = Vec::new();
        for pick in winning {
            rounds.push(NextRound { opening: Some(pick), replies: replies(board.after(pick)) });
        }
        if winning.is_empty() {
            rounds.push(NextRound { opening: None, replies: replies(board) });
        }
        Self { winning, rounds }
    }

    /// For each pick of the loser after this opening, the answers.
    pub fn replies(&self, opening: Option<u8>) -> &[Replies] {
        match self.rounds.iter().find(|round| round.opening == opening) {
            Some(round) => &round.replies,
            None => &[],
        }
    }

    /// With the loser to move: of the longest defences `among` these picks, those that leave the winner
    /// the fewest ways to keep the win.
    pub fn hardest_defences(&self, evaluation: &Evaluation, among: Pool) -> Pool {
        let length_after = |pick| evaluation.value_of(pick).map(|value| value.length);
        let most_moves = among.iter().filter_map(length_after).max();
        let mut longest = self.replies(None).to_vec();
        longest.retain(|row| among.contains(row.pick) && length_after(row.pick) == most_moves);
        let fewest = longest.iter().map(|row| row.wins.len()).min();
        longest.iter().filter(|row| Some(row.wins.len()) == fewest).map(|row| row.pick).collect()
    }
}

fn legal_picks(board: Board) -> Pool {
    if board.is_over() { Pool::default() } else { board.free() }
}

/// Every board that one, two or three moves lead to, once each.
fn within_three_moves(start: Board) -> Vec<Board> {
    let mut boards = Vec::new();
    let mut layer = HashSet::from_iter([start]);
    for _ in 0..3 {
        let unfinished = layer.into_iter().filter(|board| !board.is_over());
        layer = unfinished.flat_map(Board::children).collect();
        boards.extend(&layer);
    }
    boards
}
