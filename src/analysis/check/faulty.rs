//! The search as wrong solutions write it, with one fault each.

use foldhash::HashMap;

use crate::game::{Rules, pool_sum};

/// LeetCode's own limit. Past it, a search over sets of numbers is too slow to simulate.
const LARGEST_MAX: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// No search, but the rule of the game with reuse.
    Modulo,
    SumKey {
        with_turn: bool,
    },
    /// Each side takes the largest number. Whoever finds none left wins or loses.
    Greedy {
        stuck_wins: bool,
    },
    /// A call's result is used as it is. Counting down, no call ever returns true.
    NoNegation {
        counts_down: bool,
    },
    EveryMove,
    /// The sum must pass the total.
    Exceeds,
    /// The sum must hit the total. A pick past it is played on from, or left out.
    Exact {
        overshoots: bool,
    },
    /// The picks run from `first` to max less `short`.
    Picks {
        first: u8,
        short: u8,
    },
    FirstPick,
    /// The memo outlives a game. Its key is the used or the free numbers.
    Stale {
        keyed_on_free: bool,
        asks_at_root: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Search {
    pub fault: Fault,
    pub descends: bool,
    /// Whether a call looks for a finishing pick before anything else.
    pub peeks: bool,
}

pub type Memo = HashMap<u64, bool>;

/// Runs faulty searches, and keeps their answers.
#[derive(Default)]
pub struct Simulator(HashMap<(Search, u8, i64), bool>);

impl Simulator {
    /// What the search returns, or `None` if the game is too large. `stale` is the memo that earlier
    /// games have left.
    pub fn answer(&mut self, search: Search, rules: Rules, stale: &mut Memo) -> Option<bool> {
        let max = rules.max();
        // Further out, no comparison comes out differently.
        let total = rules.total().clamp(-1, pool_sum(max) + 1);
        let (first, short) =
            if let Fault::Picks { first, short } = search.fault { (first, short) } else { (1, 0) };
        let pool = (first..=max - short).fold(0, |pool, number| pool | 1 << number);
        let run = |memo: &mut Memo| Run { search, pool, memo }.wins(pool, total);
        let is_quick =
            matches!(search.fault, Fault::SumKey { .. } | Fault::Greedy { .. } | Fault::FirstPick);
        Some(match search.fault {
            Fault::Modulo => rules.total() % (i64::from(max) + 1) != 0,
            _ if max > LARGEST_MAX && !is_quick => return None,
            Fault::Stale { .. } => run(stale),
            _ => *self.0.entry((search, max, total)).or_insert_with(|| run(&mut Memo::default())),
        })
    }
}

struct Run<'a> {
    search: Search,
    /// Bit n stands for the number n.
    pool: u64,
    memo: &'a mut Memo,
}

impl Run<'_> {
    fn wins(&mut self, free: u64, needed: i64) -> bool {
        let Search { fault, descends, peeks } = self.search;
        let (used, top) = (self.pool ^ free, self.pool.checked_ilog2().unwrap_or(0));
        let mut picks = (0..=top)
            .map(|step| if descends { top - step } else { step })
            .filter(|&pick| free >> pick & 1 == 1)
            .map(i64::from);
        let finishes = |pick: i64| match fault {
            Fault::NoNegation { counts_down: true } => false,
            Fault::Exceeds => pick > needed,
            Fault::Exact { .. } => pick == needed,
            _ => pick >= needed,
        };
        if peeks && picks.clone().any(finishes) {
            return true;
        }
        let (key, asks) = match fault {
            Fault::SumKey { with_turn } => {
                ((needed as u64) << 1 | u64::from(with_turn && used.count_ones() % 2 == 1), true)
            }
            Fault::Stale { keyed_on_free, asks_at_root } => {
                (if keyed_on_free { free } else { used }, asks_at_root || used != 0)
            }
            _ => (used, true),
        };
        if let Some(&known) = self.memo.get(&key).filter(|_| asks) {
            return known;
        }
        let is_good = |pick: i64| match fault {
            _ if finishes(pick) => true,
            Fault::Exact { overshoots: false } if pick > needed => false,
            Fault::NoNegation { .. } => pick < needed && self.wins(free ^ 1 << pick, needed - pick),
            _ => !self.wins(free ^ 1 << pick, needed - pick),
        };
        let wins = match fault {
            Fault::EveryMove => picks.all(is_good),
            Fault::Greedy { stuck_wins } => picks.max().map_or(stuck_wins, is_good),
            Fault::FirstPick => picks.next().is_some_and(is_good),
            _ => picks.any(is_good),
        };
        self.memo.insert(key, wins);
        wins
    }
}
