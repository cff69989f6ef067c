//! Why the winner wins, in sums that can be checked by hand.
//!
//! A guide is shown because it has been played against every defence. An argument is looked for
//! afterwards, and most cards have none that covers every defence.

use super::{Guide, ShortRule};
use crate::{
    analysis::card::Run,
    game::{Board, Pool},
};

/// It is about a board on which the loser is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Reaching the total loses, and every free number does.
    Cornered,
    /// The loser cannot finish, and after any move the winner can.
    Trap,
    Rounds(Rounds),
    Count(Count),
    /// Every defence was tried, and no more is known.
    Tried,
}

/// Rounds that each add the same, and lead to a position that is plainly lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounds {
    /// The pairs that are still whole.
    pub pairs: Run,
    /// How many rounds lead there.
    pub count: i64,
    pub covers: Cover,
}

/// Which defences the rounds account for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// All, since every free number is in a pair.
    AllPaired,
    /// All, since the only other number is the spare. Taking it makes the next largest the spare, and
    /// leaves the distance from the spare to what is left as it would be after a pair.
    AllWithSpare,
    /// Only those that keep to the pairs.
    PairsOnly,
}

/// The total is reached on a move that is known ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The most that the moves before it can add, which falls short.
    pub most: Pool,
    /// The least that they add with it, which is enough.
    pub least: Pool,
    /// Whether that holds only while the winner keeps to the rule.
    pub needs_rule: bool,
}

impl Argument {
    /// The best one for a board that the player to move loses. The `guide` wins from there.
    pub fn of(board: Board, guide: Option<&Guide>) -> Self {
        if board.rules().misere() && board.short_of_total().is_empty() {
            return Self::Cornered;
        }
        if !board.rules().misere() && board.is_trap() {
            return Self::Trap;
        }
        // Such a rule need not name its partners, though it takes them.
        let names_no_partners =
            board.rules().reuse() || guide.and_then(Guide::rule) == Some(ShortRule::Finish);
        let rounds = match guide {
            Some(guide) if !names_no_partners => Rounds::by_guide(board, guide),
            _ => Rounds::from_both_ends(board),
        };
        if let Some(rounds) = rounds
            && rounds.covers != Cover::PairsOnly
        {
            return Self::Rounds(rounds);
        }
        if let Some(count) = Count::of(board, guide.and_then(Guide::rule)) {
            return Self::Count(count);
        }
        rounds.map_or(Self::Tried, Self::Rounds)
    }

    /// Whether it accounts for every defence.
    pub fn is_whole(self) -> bool {
        match self {
            Self::Rounds(rounds) => rounds.covers != Cover::PairsOnly,
            Self::Tried => false,
            Self::Cornered | Self::Trap | Self::Count(_) => true,
        }
    }

    /// The numbers whose pairs it speaks of.
    pub fn paired_numbers(self) -> Pool {
        if let Self::Rounds(rounds) = self { rounds.pairs.numbers } else { Pool::default() }
    }
}

impl Rounds {
    /// Where the smallest free number pairs with the largest, and so on inwards.
    fn from_both_ends(board: Board) -> Option<Self> {
        let free = board.free();
        let sum = free.smallest()? + free.largest()?;
        for number in free {
            if !board.after(number).free().contains(sum - number) {
                return None;
            }
        }
        Self::of(board, Run { sum, numbers: free }, false)
    }

    /// Those of the run that has most pairs left.
    fn by_guide(board: Board, guide: &Guide) -> Option<Self> {
        // The guide's opening, if it has one, has been played already.
        let card = match guide {
            Guide::Rule { rule, .. } => Guide::Rule { opening: None, rule: *rule }.to_card(board),
            Guide::Card(card) => card.clone(),
        };
        let mut all = Vec::new();
        for Run { sum, numbers } in card.partners.runs() {
            let free = numbers.shared_with(board.free());
            let pairs = Run { sum, numbers: free.filter(|number| free.contains(sum - number)) };
            all.extend(Self::of(board, pairs, card.spare));
        }
        all.into_iter().max_by_key(|rounds| rounds.pairs.numbers.len())
    }

    fn of(board: Board, pairs: Run, has_spare: bool) -> Option<Self> {
        let largest = board.free().largest()?;
        let unpaired = board.free().minus(pairs.numbers);
        // A spare is not answered with its own partner.
        if has_spare && !unpaired.contains(largest) {
            return None;
        }
        let covers = match unpaired.len() {
            0 => Cover::AllPaired,
            1 if has_spare => Cover::AllWithSpare,
            _ => Cover::PairsOnly,
        };

        // The rounds go on until what is left is at most `within`, and it must then be more than `beyond`.
        let misere = board.rules().misere();
        let (beyond, within) = if misere {
            (0, board.free().smallest()?)
        } else if unpaired.contains(largest) {
            (largest, largest + pairs.numbers.smallest()?)
        } else {
            (largest, pairs.sum)
        };
        let sum = i64::from(pairs.sum);
        let count = (board.needed() - i64::from(within) + sum - 1) / sum;
        let left = board.needed() - count * sum;

        // Where reaching the total wins, the round that finishes takes a pair too.
        let pairs_needed = if misere { count } else { count + 1 };
        let has_enough = board.rules().reuse() || 2 * pairs_needed <= pairs.numbers.len() as i64;
        if count < 1 || left <= i64::from(beyond) || !has_enough {
            return None;
        }
        Some(Self { pairs, count, covers })
    }
}

impl Count {
    fn of(board: Board, rule: Option<ShortRule>) -> Option<Self> {
        if board.rules().reuse() {
            return None;
        }
        let free = board.free();
        let misere = board.rules().misere();
        for rounds in 1..=free.len() / 2 {
            let ends = |smallest, largest| Self::ends(free, smallest, largest);
            let mut counts = Vec::new();
            if misere {
                // The loser's move after these rounds reaches the total.
                let most = ends(0, 2 * rounds);
                counts.push(Self { most, least: ends(2 * rounds + 1, 0), needs_rule: false });
            } else {
                // The winner ends the last of these rounds with the largest number left.
                let most = ends(0, 2 * rounds - 1);
                let least = ends(2 * rounds - 1, 1);
                counts.push(Self { most, least, needs_rule: false });
                if rule == Some(ShortRule::Smallest) {
                    counts.push(Self { most: ends(rounds - 1, rounds), least, needs_rule: true });
                }
                if rule == Some(ShortRule::Largest) {
                    counts.push(Self { most, least: ends(rounds, rounds), needs_rule: true });
                }
            }
            for count in counts {
                if count.most.sum() < board.needed() && board.needed() <= count.least.sum() {
                    return Some(count);
                }
            }
        }
        None
    }

    /// So many of the smallest numbers, and so many of the largest.
    fn ends(numbers: Pool, smallest: usize, largest: usize) -> Pool {
        numbers.iter().take(smallest).chain(numbers.iter().rev().take(largest)).collect()
    }
}
