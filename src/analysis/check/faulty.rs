//! The search as wrong solutions write it, with one fault each.
//!
//! Only faults whose answers are irregular are here. A call that is not negated, or a memo that
//! outlives its game, gives answers that many other faults give too.

use foldhash::HashMap;

use super::Mistake;
use crate::game::{Rules, pool_sum};

/// LeetCode's own limit. Past it, a search over sets of numbers is too slow to simulate.
const LARGEST_MAX: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Fault {
    /// No search, but the rule of the game with reuse.
    Modulo,
    /// The memo's key is the sum, with or without whose turn it is. It may keep only the wins.
    SumKey { with_turn: bool, keeps_losses: bool },
    /// Each side takes the largest number. Whoever finds none left wins or loses.
    Greedy { stuck_wins: bool },
    /// A position counts as won only if every pick wins.
    EveryMove,
    /// The sum must pass the total.
    Exceeds,
    /// The sum must hit the total, and a pick past it is left out.
    Exact,
    /// The picks run from `first` to max less `short`.
    Picks { first: u8, short: u8 },
    /// The loop returns the result of its first pick.
    FirstPick,
}

impl Fault {
    /// Whether a search with this fault meets few positions, however large max is.
    fn is_quick(self) -> bool {
        matches!(self, Self::SumKey { .. } | Self::Greedy { .. } | Self::FirstPick)
    }

    /// The numbers that the search picks from. Bit n stands for the number n, since 0 can be one.
    fn pool(self, max: u8) -> u64 {
        let numbers = match self {
            Self::Picks { first, short } => first..=max - short,
            _ => 1..=max,
        };
        numbers.map(|number| 1 << number).sum()
    }

    /// Whether the search takes this pick to win at once.
    fn finishes(self, pick: i64, needed: i64) -> bool {
        match self {
            Self::Exceeds => pick > needed,
            Self::Exact => pick == needed,
            _ => pick >= needed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FaultySearch {
    fault: Fault,
    /// Whether the picks are tried from the largest down.
    descends: bool,
    /// Whether a call looks for a finishing pick before anything else.
    peeks: bool,
}

const FAULTS: [Fault; 13] = [
    Fault::Modulo,
    Fault::SumKey { with_turn: false, keeps_losses: true },
    Fault::SumKey { with_turn: true, keeps_losses: true },
    Fault::SumKey { with_turn: false, keeps_losses: false },
    Fault::Greedy { stuck_wins: false },
    Fault::Greedy { stuck_wins: true },
    Fault::EveryMove,
    Fault::Exceeds,
    Fault::Exact,
    Fault::Picks { first: 1, short: 1 },
    Fault::Picks { first: 0, short: 1 },
    Fault::Picks { first: 2, short: 0 },
    Fault::FirstPick,
];

impl FaultySearch {
    /// Each fault, in the ways of writing it whose answers can differ.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for fault in FAULTS {
            let plain = Self { fault, peeks: false, descends: false };
            let peeking = Self { peeks: true, ..plain };
            all.push(plain);
            if matches!(fault, Fault::SumKey { .. } | Fault::EveryMove | Fault::FirstPick) {
                all.push(peeking);
            }
            if matches!(fault, Fault::SumKey { .. }) {
                all.push(Self { descends: true, ..plain });
                all.push(Self { descends: true, ..peeking });
            }
        }
        all
    }

    pub fn mistake(self) -> Mistake {
        match self.fault {
            Fault::Modulo => Mistake::ModuloRule,
            Fault::SumKey { .. } => Mistake::MemoOnSum,
            Fault::Greedy { .. } => Mistake::Greedy,
            Fault::EveryMove => Mistake::EveryMove,
            Fault::Exceeds | Fault::Exact => Mistake::WrongComparison,
            Fault::Picks { .. } => Mistake::SkipsANumber,
            Fault::FirstPick => Mistake::FirstPickOnly,
        }
    }
}

/// Runs faulty searches, and keeps their answers.
#[derive(Default)]
pub struct Simulator {
    /// By search, max and total.
    answers: HashMap<(FaultySearch, u8, i64), bool>,
}

impl Simulator {
    /// What the search returns, or `None` if the game is too large.
    pub fn answer(&mut self, search: FaultySearch, rules: Rules) -> Option<bool> {
        let max = rules.max();
        if search.fault == Fault::Modulo {
            return Some(rules.total() % (i64::from(max) + 1) != 0);
        }
        if max > LARGEST_MAX && !search.fault.is_quick() {
            return None;
        }
        // Totals further out of range give the same answers as these, so they can share them.
        let total = rules.total().clamp(-1, pool_sum(max) + 1);
        let pool = search.fault.pool(max);
        let run = || Simulation { search, pool, memo: HashMap::default() }.wins(pool, total);
        Some(*self.answers.entry((search, max, total)).or_insert_with(run))
    }
}

/// One faulty search of one game.
struct Simulation {
    search: FaultySearch,
    /// As [`Fault::pool`] gives it.
    pool: u64,
    memo: HashMap<u64, bool>,
}

impl Simulation {
    fn wins(&mut self, free: u64, needed: i64) -> bool {
        let FaultySearch { fault, peeks, .. } = self.search;
        let mut picks = self.picks(free);
        if peeks && picks.clone().any(|pick| fault.finishes(pick, needed)) {
            return true;
        }
        let key = self.memo_key(free, needed);
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let is_good = |pick| self.pick_wins(pick, free, needed);
        let wins = match fault {
            Fault::EveryMove => picks.all(is_good),
            Fault::Greedy { stuck_wins } => picks.max().map_or(stuck_wins, is_good),
            Fault::FirstPick => picks.next().is_some_and(is_good),
            _ => picks.any(is_good),
        };
        if wins || !matches!(fault, Fault::SumKey { keeps_losses: false, .. }) {
            self.memo.insert(key, wins);
        }
        wins
    }

    /// The free numbers, in the order in which the search tries them.
    fn picks(&self, free: u64) -> impl Iterator<Item = i64> + Clone + use<> {
        let descends = self.search.descends;
        let top = self.pool.checked_ilog2().unwrap_or(0);
        (0..=top)
            .map(move |step| if descends { top - step } else { step })
            .filter(move |&pick| free >> pick & 1 == 1)
            .map(i64::from)
    }

    fn memo_key(&self, free: u64, needed: i64) -> u64 {
        let used = self.pool ^ free;
        match self.search.fault {
            Fault::SumKey { with_turn, .. } => {
                let turn = if with_turn { used.count_ones() % 2 } else { 0 };
                (needed as u64) << 1 | u64::from(turn)
            }
            _ => used,
        }
    }

    fn pick_wins(&mut self, pick: i64, free: u64, needed: i64) -> bool {
        if self.search.fault.finishes(pick, needed) {
            return true;
        }
        if self.search.fault == Fault::Exact && pick > needed {
            return false;
        }
        !self.wins(free ^ 1 << pick, needed - pick)
    }
}
