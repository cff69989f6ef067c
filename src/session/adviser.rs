//! The one adviser. Strategy, the coach, the hints and the review all ask it what the winner should
//! take, and why.

use super::Moves;
use crate::{
    analysis::{Card, advice::Advice, card::may_have_card, proof::ProofSizes, strategy::Following},
    game::{Board, Position},
    work::ask,
};

impl<'a> Moves<'a> {
    /// By a reason if one holds, else by the card in force, else by the proof. Somebody wins the
    /// position's game.
    pub fn advice(self, position: &Position) -> Option<Advice> {
        if let Some(advice) = Advice::at_sight(position) {
            return Some(advice);
        }
        match self.card_in_force(position)? {
            Some(following) => Some(Advice::by_card(position, following)),
            None => self.advice_without_card(position),
        }
    }

    /// For a page that shows the proof.
    pub fn advice_without_card(self, position: &Position) -> Option<Advice> {
        if let Some(advice) = Advice::at_sight(position) {
            return Some(advice);
        }
        let board = position.board();
        // Within a proof that is at hand, nothing is waited for.
        if let Some(sizes) = self.without_asking().sizes(position, board)
            && sizes.of(board).is_some()
        {
            return Advice::by_proof(board, sizes);
        }
        // After a move of the loser, the answer must be the one that the list has promised.
        if let Some((before, theirs)) = position.last_move()
            && let Some(advice) = Advice::by_case(before, theirs, self.sizes(position, before)?)
        {
            return Some(advice);
        }
        match Advice::by_proof(board, self.sizes(position, board)?) {
            Some(advice) => Some(advice),
            None => Some(Advice::unproved(board, self.answer(&ask::Lookahead { board })?)),
        }
    }

    /// For one of a position's boards. Those that were found from an earlier board may serve.
    fn sizes(self, position: &Position, board: Board) -> Option<&'a ProofSizes> {
        for root in position.boards().take(board.moves() as usize) {
            if let Some(sizes) = self.without_asking().answer(&ask::Proof { root })
                && sizes.covers(board)
            {
                return Some(sizes);
            }
        }
        self.answer(&ask::Proof { root: board })
    }

    /// It is the first card that the moves have kept to, so a card stays in hand while it is followed.
    #[allow(clippy::option_option, reason = "it may be known that there is none")]
    fn card_in_force(self, position: &Position) -> Option<Option<Following>> {
        let board = position.board();
        for from in position.boards().take(board.moves() as usize) {
            // A search for each earlier position could take seconds, so only the game's own card is
            // waited for.
            let card = if from.moves() == 0 && may_have_card(from) {
                self.card(from)?
            } else {
                self.without_asking().card(from).flatten()
            };
            if let Some(card) = card {
                let following = Following { card: card.clone(), from };
                if following.is_kept_to(position) {
                    return Some(Some(following));
                }
            }
        }
        // After a move of the loser, a card must be the one that was shown before that move.
        let mut from = board;
        if let Some((before, _)) = position.last_move()
            && may_have_card(before)
            && self.winning_picks(before)?.is_empty()
        {
            from = before;
        }
        // A move that leads to a reason is simpler than any card. With many free numbers, so is a
        // short proof, which needs no table.
        if ProofSizes::at_sight(from).is_some()
            || (!may_have_card(from) && self.sizes(position, from)?.of_either_side(from).is_some())
        {
            return Some(None);
        }
        Some(self.card(from)?.map(|card| Following { card: card.clone(), from }))
    }

    /// A short rule or else a card that wins from this board. The window calls both a card.
    #[allow(clippy::option_option, reason = "it may be known that there is none")]
    pub fn card(self, board: Board) -> Option<Option<&'a Card>> {
        if let Some(rule) = self.answer(&ask::Rule { board })? {
            return Some(Some(rule));
        }
        if !may_have_card(board) {
            return Some(None);
        }
        Some(self.answer(&ask::Card { board })?.as_ref())
    }
}
