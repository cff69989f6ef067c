//! What a card says, and how hard that is to remember.

use super::Partners;
use crate::game::{Board, Pool};

/// A whole winning strategy that fits in a few lines. It serializes as the `strategy` command
/// prints it.
///
/// After each pick of the loser, the winner takes the first of these steps that applies:
///
/// 1. Finish: take a number that reaches the total.
/// 2. With [`Self::trap`], set a trap.
/// 3. Take the partner of their pick, if it has one and that is free.
/// 4. Take the first free number of [`Self::otherwise`].
///
/// Where reaching the total loses, to finish is to leave no safe pick, steps 3 and 4 take only a
/// number that is short of the total, and no card has `trap` or `spare`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[non_exhaustive]
pub struct Card {
    /// The winner's pick before the steps begin, or `None` if the loser is to move.
    pub opening: Option<u8>,
    /// Whether to set a trap when there is one: any number that leaves more to go than the largest
    /// number left, and at most the largest plus the smallest.
    pub trap: bool,
    /// Whether a pick of the largest free number counts as a pick of the next largest.
    pub spare: bool,
    /// Which number answers which.
    pub partners: Partners,
    /// The numbers to fall back on. It is empty if no defence leads to this step.
    pub otherwise: Vec<u8>,
}

/// The winner's answer to a pick, and the step that gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub pick: u8,
    pub step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Finish,
    Trap,
    Partner,
    /// The partner of the next largest number, which their pick counts as.
    Spare {
        counts_as: u8,
    },
    Otherwise(Fallback),
}

/// What a card's last step comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Fallback {
    Largest,
    Smallest,
    List,
}

impl Card {
    /// The answer to the loser's pick on this board. `None` if the game is over by then, or if no
    /// step applies.
    #[doc(hidden)]
    pub fn reply(&self, board: Board, theirs: u8) -> Option<Reply> {
        let tried = board.after(theirs);
        if tried.is_over() {
            return None;
        }
        let counts_as = self.counts_as(board, theirs);
        let usual = if let Some(pick) = self.partner_among(tried.short_of_total(), counts_as) {
            let step = if counts_as == theirs { Step::Partner } else { Step::Spare { counts_as } };
            Some(Reply { pick, step })
        } else {
            let step = Step::Otherwise(self.fallback(board.free()));
            self.otherwise_among(tried.short_of_total()).map(|pick| Reply { pick, step })
        };

        // Of several picks that end the game, the usual one is the easiest to see.
        for (picks, step) in
            [(tried.finishing_picks(), Step::Finish), (self.traps(tried), Step::Trap)]
        {
            let usual_pick = usual.map(|usual| usual.pick).filter(|&pick| picks.contains(pick));
            if let Some(pick) = usual_pick.or(picks.smallest()) {
                return Some(Reply { pick, step });
            }
        }
        usual
    }

    /// Every answer that keeps to the card. Any finish will do, and so will any trap.
    pub(crate) fn allowed_replies(&self, board: Board, theirs: u8) -> Pool {
        let Some(reply) = self.reply(board, theirs) else { return Pool::default() };
        match reply.step {
            Step::Finish => board.after(theirs).finishing_picks(),
            Step::Trap => board.after(theirs).trapping_picks(),
            _ => Pool::default().with(reply.pick),
        }
    }

    /// The picks that set a trap, if this card has that step.
    #[inline]
    pub(super) fn traps(&self, board: Board) -> Pool {
        if self.trap { board.trapping_picks() } else { Pool::default() }
    }

    /// The number whose partner answers this pick.
    #[inline]
    pub(super) fn counts_as(&self, board: Board, theirs: u8) -> u8 {
        match board.free().without(theirs).largest() {
            Some(next_largest) if self.spare && next_largest < theirs => next_largest,
            _ => theirs,
        }
    }

    #[inline]
    pub(super) fn partner_among(&self, playable: Pool, number: u8) -> Option<u8> {
        self.partners.of(number).filter(|&partner| playable.contains(partner))
    }

    #[inline]
    pub(super) fn otherwise_among(&self, playable: Pool) -> Option<u8> {
        self.otherwise.iter().copied().find(|&pick| playable.contains(pick))
    }

    /// What the list comes to while these numbers are free.
    pub(crate) fn fallback(&self, free: Pool) -> Fallback {
        let listed: Pool = self.otherwise.iter().copied().collect();
        if !free.minus(listed).is_empty() {
            Fallback::List
        } else if self.otherwise.iter().rev().is_sorted() {
            Fallback::Largest
        } else if self.otherwise.is_sorted() {
            Fallback::Smallest
        } else {
            Fallback::List
        }
    }

    /// How much there is to remember, for a card that begins with these numbers free. The simplest
    /// card is the one with the least.
    pub(crate) fn effort(&self, free: Pool) -> u32 {
        const PLAIN_FALLBACK: u32 = 1;
        const LIST: u32 = 30;
        const LISTED_NUMBER: u32 = 10;
        const EXTRA_STEP: u32 = 6;

        let mut effort = self.partners.effort();
        if !self.otherwise.is_empty() {
            effort += match self.fallback(free) {
                Fallback::Largest | Fallback::Smallest => PLAIN_FALLBACK,
                Fallback::List => LIST + LISTED_NUMBER * self.otherwise.len() as u32,
            };
        }
        effort + EXTRA_STEP * (u32::from(self.trap) + u32::from(self.spare))
    }
}
