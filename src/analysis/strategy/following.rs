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

/// A move of the loser, and the guide's answer to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub theirs: u8,
    pub pick: u8,
    pub step: Step,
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

    /// A rule without partners is all said in its sentence, and with reuse the safe sums are the picture.
    pub fn is_worth_drawing(&self) -> bool {
        let is_all_said = self.guide.rule().is_some() && self.card().partners.is_empty();
        !is_all_said && !self.from.rules().reuse()
    }

    pub fn is_winners_turn(&self, board: Board) -> bool {
        let opened = self.from.after_any(self.guide.opening());
        board.mover() != opened.mover()
    }

    /// The index of the winner's first move that is not the guide's.
    pub fn departure(&self, position: &Position) -> Option<usize> {
        let boards: Vec<Board> = position.boards().collect();
        let played = position.played();
        for index in self.from.moves() as usize..played.len() {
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
        let Answer { pick, step, .. } = self.latest_answer(position)?;
        Some(Advice { pick, step: Some(step) })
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
        let reply = self.guide.reply(position.rewound(index).board(), theirs)?;
        // Any finish or trap keeps to the guide, so the move that was played need not be its own.
        let pick = played.get(index + 1).copied().unwrap_or(reply.pick);
        Some(Answer { theirs, pick, step: reply.step })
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
