//! How the winner wins from the board, put together from the answers that have come so far.

use super::{
    guide_in_force::{Departure, GuideInForce},
    round::Round,
};
use crate::{
    analysis::{
        Evaluation,
        strategy::{Advice, Argument, Following},
    },
    game::{Board, Position},
    session::Moves,
    work::{AnyQuestion, ask},
};

pub struct Proof {
    pub guide_in_force: GuideInForce,
    pub departure: Option<Departure>,
    /// The move to make, if it is the winner's. While the guide is awaited it wins, but may change.
    pub advice: Option<Advice>,
    /// The loser's next moves, which come after that one. `None` until it is known whose turn it is.
    pub round: Option<Round>,
    /// Why the round's board is lost, unless the game is over by then.
    pub argument: Option<Argument>,
    /// The advice and, with a guide, the rest of a game by it.
    pub example: Vec<u8>,
}

impl Proof {
    pub(super) fn of(moves: Moves<'_>, position: &Position) -> Self {
        let (guide_in_force, departure) = GuideInForce::of(moves, position);
        let mut proof = Self {
            guide_in_force,
            departure,
            advice: None,
            round: None,
            argument: None,
            example: Vec::new(),
        };
        match proof.guide_in_force.following().cloned() {
            Some(following) => proof.follow_guide(moves, position, &following),
            None => proof.follow_answers(moves, position),
        }
        proof
    }

    /// A guide needs no more solving, so nothing is missing for a frame after each move.
    fn follow_guide(&mut self, moves: Moves<'_>, position: &Position, following: &Following) {
        self.advice = following.advice(position);
        let opening = self.opening();
        let board = position.board().after_any(opening);
        let lookahead = moves.answer(&ask::Lookahead { board: position.board() });
        let replies = lookahead.map(|ahead| ahead.replies(opening)).unwrap_or_default();
        self.round = Some(Round::guided(board, replies, &following.guide));

        self.example.extend(opening);
        if !board.is_over() {
            let argument = Argument::of(board, Some(&following.guide));
            self.example.extend(following.example_game(board, argument.paired_numbers()));
            self.argument = Some(argument);
        }
    }

    fn follow_answers(&mut self, moves: Moves<'_>, position: &Position) {
        let board = position.board();
        let Some(lookahead) = moves.answer(&ask::Lookahead { board }) else { return };
        if let Some(smallest) = lookahead.winning.smallest() {
            let best = moves.evaluation(board).and_then(Evaluation::best);
            let pick =
                listed_answer(moves, position).or(best.map(|best| best.pick)).unwrap_or(smallest);
            self.advice = Some(Advice::plain(board, pick));
        }
        let opening = self.opening();
        self.round =
            Some(Round::unguided(moves, board.after_any(opening), lookahead.replies(opening)));
        self.example.extend(opening);
    }

    pub fn opening(&self) -> Option<u8> {
        self.advice.map(|advice| advice.pick)
    }

    /// The answer that is promised to this move, if it is the loser's turn and the guide is settled.
    pub fn answer_to(&self, pick: u8) -> Option<u8> {
        if self.advice.is_some() || self.guide_in_force.is_waiting() {
            return None;
        }
        self.round.as_ref()?.row(pick)?.answer
    }

    /// The first board along these moves on which the loser is trapped, if the card speaks of traps
    /// or the argument does.
    pub fn trap_along(&self, start: Board, picks: &[u8]) -> Option<Board> {
        let following = self.guide_in_force.following()?;
        if !following.card().trap && self.argument != Some(Argument::Trap) {
            return None;
        }
        let mut boards = vec![start];
        for &pick in picks {
            boards.push(boards[boards.len() - 1].after(pick));
        }
        boards.into_iter().find(|&board| !following.is_winners_turn(board) && board.is_trap())
    }

    /// What is still to come, the most urgent first.
    pub(super) fn questions(&self) -> Vec<AnyQuestion> {
        match (&self.guide_in_force, &self.round) {
            (GuideInForce::Waiting(question), _) => vec![question.clone()],
            (GuideInForce::NotFound(_), Some(round)) => round.questions(),
            _ => Vec::new(),
        }
    }
}

/// What the list has given for the last move, if that was the loser's and its list is known.
fn listed_answer(moves: Moves<'_>, position: &Position) -> Option<u8> {
    let (before, theirs) = position.last_move()?;
    let lookahead = moves.answer(&ask::Lookahead { board: before })?;
    Round::unguided(moves, before, lookahead.replies(None)).row(theirs)?.answer
}
