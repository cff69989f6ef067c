//! The count that stands beside each row of the map.

use super::{JudgedMap, Layer, MapInSight};
use crate::{
    analysis::{
        difficulty::Explanation,
        formula::{Conjecture, Judgement},
    },
    formats::csv::RowCount,
    work::row_length,
};

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Counted {
    SecondWins,
    /// The games that have neither a rule nor a card.
    NoneFound,
    /// The games that pass a filter, or in which a claim holds.
    Matches,
    Exceptions,
}

impl MapInSight<'_> {
    pub fn counted(self) -> Counted {
        match self.active_judged_map() {
            None if self.explore.options.map.layer == Layer::Strategy => Counted::NoneFound,
            None => Counted::SecondWins,
            Some(judged_map) if judged_map.listed() == Judgement::Fails => Counted::Exceptions,
            Some(_) => Counted::Matches,
        }
    }

    /// For each row in sight , from the lowest up.
    pub fn row_counts(self) -> Vec<RowCount> {
        let mut all = Vec::new();
        for max in self.rows() {
            let count = match self.active_judged_map() {
                Some(judged_map) => self.judged(judged_map, max),
                None if self.counted() == Counted::NoneFound => self.unexplained(max),
                None => self.second_wins(max),
            };
            all.push(count);
        }
        all
    }

    /// A claim is counted among the games that it covers, and a filter among all.
    fn judged(self, judged_map: &JudgedMap, max: u8) -> RowCount {
        let counts = judged_map.counts(max);
        let mut games = counts.covered();
        if !judged_map.active().is_some_and(Conjecture::has_claim) {
            let row = row_length(max, self.session.rules().variant()) as usize;
            games = row - counts.unsettled() - counts[Judgement::Undefined];
        }
        let is_complete = judged_map.is_done() && counts.unsettled() == 0;
        RowCount { max, count: counts[judged_map.listed()], games, is_complete }
    }

    fn second_wins(self, max: u8) -> RowCount {
        let variant = self.session.rules().variant();
        let tally = self.cells.row_tally(variant, max);
        let is_complete = tally.known as i64 == row_length(max, variant);
        RowCount { max, count: tally.second_wins, games: tally.known, is_complete }
    }

    fn unexplained(self, max: u8) -> RowCount {
        let variant = self.session.rules().variant();
        let mut row = RowCount { max, count: 0, games: 0, is_complete: false };
        for game in self.cells.difficulties.row(variant, max).iter().flatten() {
            match game.difficulty.explanation {
                Some(Explanation::Rule(_) | Explanation::Card) => row.games += 1,
                Some(Explanation::NoneFound) => {
                    row.games += 1;
                    row.count += 1;
                }
                Some(Explanation::NoRule | Explanation::PastLimit) | None => {}
            }
        }
        row.is_complete = row.games as i64 == row_length(max, variant);
        row
    }
}
