//! What the page shows of one position: the adviser's word on it, and on the move that led to it.

use crate::{
    analysis::{
        advice::{Advice, Grounds, Take},
        card::Step,
    },
    game::{Board, Position},
    session::Moves,
};

#[derive(Clone)]
pub struct Round {
    pub position: Position,
    pub advice: Advice,
    /// The advice's move and, by a reason or a card, the rest of one game.
    pub example: Vec<u8>,
    /// What became of the advice before the last move, if that was the winner's.
    pub last_move: Option<LastMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastMove {
    Kept(Take),
    Left { advised: u8, was_card: bool },
}

impl Round {
    /// `advise` is the adviser, with cards or without.
    pub(super) fn of<'a>(
        moves: Moves<'a>,
        position: &Position,
        advise: fn(Moves<'a>, &Position) -> Option<Advice>,
    ) -> Option<Self> {
        let advice = advise(moves, position)?;
        let mut last_move = None;
        if let Some((&pick, earlier)) = position.played().split_last() {
            let before = position.rewound(earlier.len());
            if let Some(advised) = advise(moves.without_asking(), &before) {
                last_move = LastMove::of(before.board(), pick, &advised);
            }
        }
        Some(Self { example: advice.example_game(), position: position.clone(), advice, last_move })
    }

    /// The answer that is promised to this move, if it is the loser's turn.
    pub fn answer_to(&self, pick: u8) -> Option<u8> {
        if self.advice.take.is_some() {
            return None;
        }
        Some(self.advice.answer(pick)?.pick)
    }

    /// Whether the winner's first move among these, if there is one, is the advised one.
    pub fn agrees_with(&self, picks: &[u8]) -> bool {
        match (self.advice.pick(), picks) {
            (Some(advised), [pick, ..]) => *pick == advised,
            (None, [theirs, pick, ..]) => self.answer_to(*theirs) == Some(*pick),
            _ => true,
        }
    }

    /// The first board along these moves on which the loser is trapped, if the grounds speak of traps.
    pub fn trap_along(&self, picks: &[u8]) -> Option<Board> {
        let mut board = self.position.board();
        let speaks_of_traps = match &self.advice.grounds {
            Grounds::Reason(_) => !board.rules().misere() && !board.rules().reuse(),
            Grounds::Card(following) => following.card.trap,
            _ => false,
        };
        if !speaks_of_traps {
            return None;
        }
        for &pick in picks {
            if board.mover() != self.advice.winner() && board.is_trap() {
                return Some(board);
            }
            board = board.after(pick);
        }
        None
    }
}

impl LastMove {
    fn of(before: Board, pick: u8, advised: &Advice) -> Option<Self> {
        let take = advised.take?;
        // One finish is as good as another, and so is one trap.
        let is_as_good = match take.step {
            Some(Step::Finish) => before.finishing_picks().contains(pick),
            Some(Step::Trap) => before.trapping_picks().contains(pick),
            _ => pick == take.pick,
        };
        if is_as_good {
            return Some(Self::Kept(Take { pick, ..take }));
        }
        if let Grounds::Unproved(_) = advised.grounds {
            return None;
        }
        Some(Self::Left { advised: take.pick, was_card: advised.card().is_some() })
    }
}
