//! Where no guide covers a whole game, the reply to one pick after which a guide takes over.

use std::cmp::Reverse;

use super::{Guide, Lookahead, Replies, trial::quick_rule};
use crate::{
    analysis::card::{Card, CardFinder},
    game::Board,
    solver::{Control, SolveError},
};

/// The budget of a search for a card after one reply. A round has hundreds of replies.
const SMALL_BUDGET: u64 = 150_000;

/// How many picks of a round this reply wins against.
pub fn picks_answered(round: &[Replies], reply: u8) -> usize {
    round.iter().filter(|row| row.wins.contains(reply)).count()
}

/// The guide whose opening is the easiest reply to `theirs`: a rule if one wins, and else the
/// simplest card. Among equals, it is the reply that answers most of the loser's picks.
///
/// The loser is to move on `board`, which [may have a card](crate::analysis::card::may_have_card),
/// and `theirs` leaves no finishing pick.
pub fn easiest_reply(
    board: Board,
    theirs: u8,
    control: &Control,
) -> Result<Option<Guide>, SolveError> {
    let mut finder = CardFinder::new(board, &control.part())?;
    let is_lost = |board| finder.table().is_lost(board);
    let tried = board.after(theirs);
    let ahead = Lookahead::from_outcomes(tried, is_lost);
    let round = Lookahead::from_outcomes(board, is_lost);
    let mut replies: Vec<u8> = ahead.winning.iter().collect();
    replies.sort_by_key(|&reply| Reverse(picks_answered(round.replies(None), reply)));

    for &reply in &replies {
        if let Some(rule) = quick_rule(tried, &ahead, reply, &control.part())? {
            return Ok(Some(Guide::Rule { opening: Some(reply), rule }));
        }
    }

    let mut simplest: Option<Card> = None;
    for &reply in &replies {
        let mut search = finder.search(tried, SMALL_BUDGET);
        if let Some(card) = &simplest {
            search = search.simpler_than(card.effort(tried.after_any(card.opening).free()));
        }
        if let Some(card) = search.run(Some(reply))? {
            simplest = Some(card);
        }
    }
    Ok(simplest.map(Guide::Card))
}
