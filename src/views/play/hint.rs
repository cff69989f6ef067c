//! The idea of a hint: the adviser's word, without the number.

use crate::{
    analysis::{Reason, advice::Advice, card::Step, strategy::Following},
    game::{Pool, Position},
    session::Moves,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    Step(Step),
    /// With reuse: those that are still ahead.
    SafeSums(Vec<i64>),
    /// No step applies, so it narrows the choice to these numbers, of which so many win.
    Among {
        numbers: Pool,
        winning: usize,
    },
}

impl Idea {
    /// The user is to move, and wins.
    pub(super) fn of(moves: Moves<'_>, position: &Position, advice: &Advice) -> Option<Self> {
        let board = position.board();
        let take = advice.take?;
        if board.rules().reuse() {
            let ahead = board.sum() + 1..=board.rules().total();
            let safe = ahead.filter(|&sum| board.rules().is_safe_sum(sum));
            return Some(Self::SafeSums(safe.collect()));
        }
        if let Some(step) = take.step {
            return Some(Self::Step(step));
        }
        if advice.reason() == Some(Reason::TRAP) {
            return Some(Self::Step(Step::Trap));
        }
        let numbers = half_with(board.free(), take.pick);
        let winning = moves.winning_picks(board)?.shared_with(numbers).len();
        Some(Self::Among { numbers, winning })
    }
}

/// What a hint draws: the card, or the pairs, that the advised move comes from.
pub(super) fn card_of(position: &Position, advice: &Advice) -> Option<Following> {
    if let Some(following) = advice.card() {
        return Some(following.clone());
    }
    let (before, _) = position.last_move()?;
    advice.take?.by_reason?.as_card(before)
}

/// The smaller or the larger half of the numbers, whichever has this one.
fn half_with(numbers: Pool, number: u8) -> Pool {
    let smaller: Pool = numbers.iter().take(numbers.len().div_ceil(2)).collect();
    if smaller.contains(number) { smaller } else { numbers.minus(smaller) }
}
