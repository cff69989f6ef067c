//! The reasons that take no search. Each is two sums: the loser cannot get to the total first, and
//! the winner then must.

use crate::{
    analysis::{
        card::{Card, Fallback, Partners, Reply, Step},
        strategy::Following,
    },
    game::{Board, Pool, limits},
};

/// Why the player to move loses, by arithmetic alone. A *round* is a move of the loser and the
/// winner's answer. In the last round the winner finishes with the largest free number.
///
/// Where reaching the total loses, it is the reason of the ordinary position that has one more
/// number, 1 above the largest free one, and that much more to go. The last round is then only the
/// loser's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "id", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Reason {
    /// The winner answers with the smallest free number, and later with the largest. A race of one
    /// round is a trap.
    Race {
        /// How many rounds the game lasts.
        rounds: u8,
        /// In how many of them the winner takes the smallest.
        smallest: u8,
    },
    /// The free numbers are paired from the outside in, and the winner answers with the partner. If
    /// their count is odd, the largest is spare, and is answered as if it were the next largest.
    Pairs {
        /// How many rounds the game lasts.
        rounds: u8,
    },
    /// With reuse, the winner makes every round add up to max + 1.
    Modulo,
}

impl Reason {
    pub(crate) const TRAP: Self = Self::Race { rounds: 1, smallest: 0 };

    /// Pairs go before a race, since they can be seen at a glance.
    #[doc(hidden)]
    pub fn of(board: Board) -> Option<Self> {
        if board.is_over() {
            return None;
        }
        if board.rules().reuse() {
            return board.rules().is_safe_sum(board.sum()).then_some(Self::Modulo);
        }
        let ordinary = Ordinary::of(board);
        let rounds = ordinary.rounds()?;
        if rounds > 1 && ordinary.is_lost_to_pairs(rounds) {
            return Some(Self::Pairs { rounds });
        }
        for smallest in 0..rounds {
            let (most, least) = ordinary.race(rounds, smallest);
            if most.sum() < ordinary.needed && ordinary.needed <= least.sum() {
                return Some(Self::Race { rounds, smallest });
            }
        }
        None
    }

    /// The answer to a move that has not ended the game.
    pub(crate) fn reply(self, board: Board, theirs: u8) -> Option<Reply> {
        let tried = board.after(theirs);
        if tried.is_over() {
            return None;
        }
        let (pick, step) = match self {
            Self::Modulo => (board.rules().max() + 1 - theirs, Step::Partner),
            Self::Race { smallest: 1.., .. } => {
                (tried.free().smallest()?, Step::Otherwise(Fallback::Smallest))
            }
            Self::Race { .. } => (tried.free().largest()?, Step::Otherwise(Fallback::Largest)),
            Self::Pairs { .. } => Pairing::of(board).answer(board, theirs)?,
        };
        let step = if tried.after(pick).is_over() { Step::Finish } else { step };
        Some(Reply { pick, step })
    }

    /// Pairs as a card, which draws them. `None` for any other reason.
    pub(crate) fn as_card(self, board: Board) -> Option<Following> {
        let Self::Pairs { .. } = self else { return None };
        let pairing = Pairing::of(board);
        let mut card = Card {
            opening: None,
            trap: false,
            spare: pairing.spare.is_some() && !board.rules().misere(),
            partners: Partners::NONE,
            otherwise: Vec::new(),
        };
        for (low, high) in pairing.pairs() {
            if board.free().contains(high) {
                card.partners.set(low, Some(high));
                card.partners.set(high, Some(low));
            } else {
                card.otherwise = board.free().iter().rev().collect();
            }
        }
        Some(Following { card, from: board })
    }

    /// What is left of it after a round in which the winner has kept to it.
    #[must_use]
    pub(crate) fn after_round(self) -> Self {
        match self {
            Self::Race { rounds: ..=2, .. } | Self::Pairs { rounds: ..=2 } => Self::TRAP,
            Self::Race { rounds, smallest } => {
                Self::Race { rounds: rounds - 1, smallest: smallest.saturating_sub(1) }
            }
            Self::Pairs { rounds } => Self::Pairs { rounds: rounds - 1 },
            Self::Modulo => Self::Modulo,
        }
    }
}

/// A position as one in which reaching the total wins. The largest free number never matters, so a
/// position in which it loses is the same as this with one number more.
#[derive(Clone, Copy)]
pub(super) struct Ordinary {
    free: Pool,
    needed: i64,
}

impl Ordinary {
    pub fn of(board: Board) -> Self {
        let free = board.free();
        if !board.rules().misere() {
            return Self { free, needed: board.needed() };
        }
        let added = free.largest().unwrap_or_default() + 1;
        let needed = board.needed() + i64::from(added);
        Self { free: free.with(added), needed }
    }

    /// The only number of rounds that a reason can have, if any. The loser can always take the
    /// smallest number, or the largest, so the game must last as long either way.
    fn rounds(self) -> Option<u8> {
        let mut numbers = self.free.iter();
        let mut needed = self.needed;
        let mut rounds = 0;
        while needed > 0 {
            needed -= i64::from(numbers.next_back()?);
            if needed <= 0 {
                return None;
            }
            needed -= i64::from(numbers.next()?);
            rounds += 1;
        }
        Some(rounds)
    }

    /// The numbers that add up to the most before the winner's last move, and to the least with it.
    pub fn race(self, rounds: u8, smallest: u8) -> (Pool, Pool) {
        let most = self.free.ends(smallest, 2 * rounds - 1 - smallest);
        let least = self.free.ends(rounds + smallest, rounds - smallest);
        (most, least)
    }

    fn pairing(self) -> Pairing {
        let spare = if self.free.len() % 2 == 1 { self.free.largest() } else { None };
        let paired = spare.map_or(self.free, |spare| self.free.without(spare));
        Pairing { paired, spare }
    }

    fn is_lost_to_pairs(self, rounds: u8) -> bool {
        let pairing = self.pairing();
        // A table asks millions of times, so nothing is allocated.
        let mut room = [0; MOST_PAIRS];
        let sums = &mut room[..pairing.paired.len() / 2];
        for (sum, (low, high)) in sums.iter_mut().zip(pairing.pairs()) {
            *sum = i64::from(low + high);
        }
        sums.sort_unstable();
        let rounds = usize::from(rounds);
        let largest = i64::from(self.free.largest().unwrap_or_default());
        let most = sums[sums.len() + 1 - rounds..].iter().sum::<i64>() + largest;
        let least = sums[..rounds].iter().sum::<i64>() + pairing.extra();
        most < self.needed && self.needed <= least
    }
}

const MOST_PAIRS: usize = limits::MAX as usize / 2;

/// Numbers paired from the outside in. Where reaching the total loses, the largest of them, or the
/// spare, is the added number, which nobody can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub paired: Pool,
    pub spare: Option<u8>,
}

impl Pairing {
    pub fn of(board: Board) -> Self {
        Ordinary::of(board).pairing()
    }

    /// The outermost first, each with its smaller number first.
    pub fn pairs(self) -> impl Iterator<Item = (u8, u8)> {
        self.paired.iter().zip(self.paired.iter().rev()).take(self.paired.len() / 2)
    }

    /// What the spare has over the next largest number.
    pub fn extra(self) -> i64 {
        match (self.spare, self.paired.largest()) {
            (Some(spare), Some(next_largest)) => i64::from(spare - next_largest),
            _ => 0,
        }
    }

    fn answer(self, board: Board, theirs: u8) -> Option<(u8, Step)> {
        if Some(theirs) == self.spare {
            let counts_as = self.paired.largest()?;
            return Some((self.paired.smallest()?, Step::Spare { counts_as }));
        }
        let (low, high) = self.pairs().find(|&(low, high)| theirs == low || theirs == high)?;
        let partner = low + high - theirs;
        if board.free().contains(partner) {
            return Some((partner, Step::Partner));
        }
        // The largest free number stands in for the added one.
        Some((board.free().largest()?, Step::Otherwise(Fallback::Largest)))
    }
}
