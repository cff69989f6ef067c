//! A rule or card in use: whether a game has kept to it, and what it says next.

use super::Guide;
use crate::{
    analysis::card::{Card, Step},
    game::{Board, Pool, Position},
};

/// A guide, and where in a game it was taken up. Its methods take a position of that game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Following {
    pub guide: Guide,
    /// The board before its opening.
    pub from: Board,
}

/// A winning move, and the step that gives it. An opening has none, unless it finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub pick: u8,
    pub step: Option<Step>,
}

impl Advice {
    /// A move that no card has given.
    pub fn plain(board: Board, pick: u8) -> Self {
        if board.finishing_picks().contains(pick) {
            Self { pick, step: Some(Step::Finish) }
        } else {
            Self { pick, step: None }
        }
    }
}

impl Following {
    pub fn card(&self) -> Card {
        self.guide.to_card(self.from)
    }

    pub fn is_winners_turn(&self, board: Board) -> bool {
        let opened = self.from.after_any(self.guide.opening());
        board.mover() != opened.mover()
    }

    /// The index of the winner's first move that is not the guide's.
    pub fn departure(&self, position: &Position) -> Option<usize> {
        let boards: Vec<Board> = position.boards().collect();
        let played = position.played();
        for index in self.from.moves as usize..played.len() {
            if !self.is_winners_turn(boards[index]) {
                continue;
            }
            let allowed = if boards[index] == self.from {
                self.allowed_openings()
            } else {
                self.guide.allowed_replies(boards[index - 1], played[index - 1])
            };
            if !allowed.contains(played[index]) {
                return Some(index);
            }
        }
        None
    }

    /// One finish is as good as another.
    fn allowed_openings(&self) -> Pool {
        match self.guide.opening() {
            Some(opening) => self.from.finishing_picks().with(opening),
            None => Pool::default(),
        }
    }

    /// The winner's move in a game that has kept to the guide. `None` on the loser's turn, and at the end.
    pub fn advice(&self, position: &Position) -> Option<Advice> {
        let board = position.board();
        if board == self.from {
            return Some(Advice::plain(board, self.guide.opening()?));
        }
        if !self.is_winners_turn(board) {
            return None;
        }
        let (before, theirs) = position.last_move()?;
        let reply = self.guide.reply(before, theirs)?;
        Some(Advice { pick: reply.pick, step: Some(reply.step) })
    }

    /// The moves of one game from a board with the loser to move, to the end. The loser holds out
    /// for another round while that is possible, and otherwise prefers the `usual` numbers.
    pub fn example_game(&self, mut board: Board, usual: Pool) -> Vec<u8> {
        let mut picks = Vec::new();
        while !board.is_over() {
            let rank = |&pick: &u8| {
                let tried = board.after(pick);
                (tried.is_over(), !tried.finishing_picks().is_empty(), !usual.contains(pick))
            };
            let Some(theirs) = board.free().iter().min_by_key(rank) else { break };
            picks.push(theirs);
            let Some(reply) = self.guide.reply(board, theirs) else { break };
            picks.push(reply.pick);
            board = board.after(theirs).after(reply.pick);
        }
        picks
    }
}
