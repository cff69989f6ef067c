//! A card in use: whether a game has kept to it, and what it says next.

use crate::{
    analysis::{
        advice::Take,
        card::{Card, Reply, Step},
    },
    game::{Board, Pool, Position},
};

/// A card, and where in a game it was taken up. Its methods take a position of that game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Following {
    pub card: Card,
    /// The board before its opening.
    pub from: Board,
}

/// A move of the loser, and the card's answer to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub theirs: u8,
    pub pick: u8,
    pub step: Step,
}

impl Following {
    pub fn is_winners_turn(&self, board: Board) -> bool {
        let opened = self.from.after_any(self.card.opening);
        board.mover() != opened.mover()
    }

    /// Whether every move of the winner has been the card's.
    pub fn is_kept_to(&self, position: &Position) -> bool {
        let boards: Vec<Board> = position.boards().collect();
        let played = position.played();
        for index in self.from.moves() as usize..played.len() {
            if !self.is_winners_turn(boards[index]) {
                continue;
            }
            let allowed = if boards[index] == self.from {
                self.allowed_openings()
            } else {
                self.card.allowed_replies(boards[index - 1], played[index - 1])
            };
            if !allowed.contains(played[index]) {
                return false;
            }
        }
        true
    }

    /// One finish is as good as another.
    fn allowed_openings(&self) -> Pool {
        match self.card.opening {
            Some(opening) => self.from.finishing_picks().with(opening),
            None => Pool::default(),
        }
    }

    /// The winner's move in a game that has kept to the card. `None` on the loser's turn, and at the end.
    pub fn take(&self, position: &Position) -> Option<Take> {
        let board = position.board();
        if board == self.from {
            return Some(Take::plain(board, self.card.opening?));
        }
        if !self.is_winners_turn(board) {
            return None;
        }
        let Answer { pick, step, .. } = self.latest_answer(position)?;
        Some(Take::by_step(Reply { pick, step }))
    }

    /// The answer that is due or, on the loser's turn, the one that has just been played.
    pub fn latest_answer(&self, position: &Position) -> Option<Answer> {
        let played = position.played();
        let moves_back = if self.is_winners_turn(position.board()) { 1 } else { 2 };
        let index = played.len().checked_sub(moves_back)?;
        if index < self.from.moves() as usize {
            return None;
        }
        let theirs = played[index];
        let reply = self.card.reply(position.rewound(index).board(), theirs)?;
        // Any finish or trap keeps to the card, so the move that was played need not be its own.
        let pick = played.get(index + 1).copied().unwrap_or(reply.pick);
        Some(Answer { theirs, pick, step: reply.step })
    }
}
