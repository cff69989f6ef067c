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
    work::ask,
};

/// Keeps the proof from frame to frame, and from a page that may not show the moves.
#[derive(Clone, Default)]
pub struct KeptProof {
    proof: Option<Proof>,
    /// The position that it is about, once no answer is missing from it.
    complete_for: Option<Position>,
}

impl KeptProof {
    /// It takes the moves to show that they are not hidden.
    pub fn get(&self, _: Moves<'_>) -> Option<&Proof> {
        self.proof.as_ref()
    }

    pub fn update(&mut self, moves: Moves<'_>, position: Position) {
        if self.complete_for.as_ref() == Some(&position) {
            return;
        }
        let proof = Proof::of(moves, &position);
        let is_complete = proof.ask_for_rest(moves, position.board());
        self.complete_for = is_complete.then_some(position);
        self.proof = Some(proof);
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

#[derive(Clone)]
pub struct Proof {
    /// `None` while it is being looked for.
    pub guide_in_force: Option<GuideInForce>,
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
    /// It asks only for the guide.
    fn of(moves: Moves<'_>, position: &Position) -> Self {
        let (guide_in_force, departure) = GuideInForce::of(moves, position);
        let mut proof = Self {
            guide_in_force,
            departure,
            advice: None,
            round: None,
            argument: None,
            example: Vec::new(),
        };
        let known = moves.without_asking();
        match proof.following().cloned() {
            Some(following) => proof.fill_from_guide(known, position, &following),
            None => proof.fill_from_answers(known, position),
        }
        proof
    }

    /// A guide needs no more solving, so nothing is missing for a frame after each move.
    fn fill_from_guide(&mut self, moves: Moves<'_>, position: &Position, following: &Following) {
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

    fn fill_from_answers(&mut self, moves: Moves<'_>, position: &Position) {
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

    /// Asks for what it needs besides the guide. Returns whether nothing is missing.
    fn ask_for_rest(&self, moves: Moves<'_>, board: Board) -> bool {
        match (&self.guide_in_force, &self.round) {
            (Some(GuideInForce::Found(_)), _) => moves.answer(&ask::Lookahead { board }).is_some(),
            (Some(GuideInForce::NotFound(_)), Some(round)) => {
                let has_takeovers = round.ask_for_takeovers(moves);
                // If nothing else chooses the winner's move, it is that of best play.
                let has_best_play = moves.evaluation(board).is_some();
                has_takeovers && has_best_play
            }
            _ => false,
        }
    }

    pub fn awaits_guide(&self) -> bool {
        self.guide_in_force.is_none()
    }

    /// The rule or card in force, if one has been found.
    pub fn following(&self) -> Option<&Following> {
        match &self.guide_in_force {
            Some(GuideInForce::Found(following)) => Some(following),
            _ => None,
        }
    }

    pub fn opening(&self) -> Option<u8> {
        self.advice.map(|advice| advice.pick)
    }

    /// The answer that is promised to this move, if it is the loser's turn and the guide is settled.
    pub fn answer_to(&self, pick: u8) -> Option<u8> {
        if self.advice.is_some() || self.awaits_guide() {
            return None;
        }
        self.round.as_ref()?.row(pick)?.answer
    }

    /// The first board along these moves on which the loser is trapped, if the card speaks of traps
    /// or the argument does.
    pub fn trap_along(&self, start: Board, picks: &[u8]) -> Option<Board> {
        let following = self.following()?;
        if !following.card().trap && self.argument != Some(Argument::Trap) {
            return None;
        }
        let mut boards = vec![start];
        for &pick in picks {
            boards.push(boards[boards.len() - 1].after(pick));
        }
        boards.into_iter().find(|&board| !following.is_winners_turn(board) && board.is_trap())
    }
}

/// What the list has given for the last move, if that was the loser's and its list is known.
fn listed_answer(moves: Moves<'_>, position: &Position) -> Option<u8> {
    let (before, theirs) = position.last_move()?;
    let lookahead = moves.answer(&ask::Lookahead { board: before })?;
    Round::unguided(moves, before, lookahead.replies(None)).row(theirs)?.answer
}
