//! The games that a filter chooses, but that are over before any move. No formula speaks of them.

use std::ops::RangeInclusive;

use super::Conjecture;
use crate::game::{Rules, Variant, Winner, limits, pool_sum};

/// A filter that still chooses games past every pool, and up to this total, is taken to go on for ever.
const FARTHEST_TOTAL: i64 = 1000;
const LOWEST_TOTAL: i64 = -100;

#[derive(Clone, Debug, Default)]
pub struct LeftOut {
    pub out_of_reach: Vec<Rules>,
    /// Whether there are more of those than can be listed.
    pub is_endless: bool,
    /// How many have a total below 1.
    pub below_one: usize,
}

impl LeftOut {
    pub fn among(conjecture: &Conjecture, games: impl IntoIterator<Item = Rules>) -> Self {
        let mut left_out = Self::default();
        for game in games {
            let Some(winner) = game.foregone() else { continue };
            if !conjecture.chooses(game) {
                continue;
            }
            if winner == Winner::Nobody {
                left_out.out_of_reach.push(game);
            } else {
                left_out.below_one += 1;
            }
        }
        left_out
    }

    /// For whole rows of the map, whose totals have no end.
    pub fn of_rows(conjecture: &Conjecture, maxes: RangeInclusive<u8>, variant: Variant) -> Self {
        let mut games = Vec::new();
        for max in maxes {
            // A filter such as `even(total)` does not mean total 0, any more than those below it.
            let mut negative = (LOWEST_TOTAL..0).flat_map(|total| Rules::of(max, total, variant));
            if !negative.any(|game| conjecture.chooses(game)) {
                games.extend(Rules::of(max, 0, variant));
            }
            for total in pool_sum(max) + 1..=FARTHEST_TOTAL {
                games.extend(Rules::of(max, total, variant));
            }
        }
        let mut left_out = Self::among(conjecture, games);
        let largest_pool = pool_sum(limits::MAX);
        left_out.is_endless = left_out.out_of_reach.iter().any(|game| game.total() > largest_pool);
        left_out
    }
}
