//! A count for each row of the map, for a cell's tooltip and for a file.

use super::{JudgedMap, Layer, MapInSight};
use crate::{
    analysis::{
        difficulty::Cases,
        formula::{Conjecture, Judgement},
    },
    formats::csv::RowCount,
    text::{name, t},
    work::row_length,
};

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Counted {
    SecondWins,
    /// The games whose proof has no case.
    Reasons,
    /// The games that pass a filter, or in which a claim holds.
    Matches,
    Exceptions,
}

impl MapInSight<'_> {
    pub fn counted(&self) -> Counted {
        match self.active_judged_map() {
            None if self.layer == Layer::Strategy => Counted::Reasons,
            None => Counted::SecondWins,
            Some(judged_map) if judged_map.listed() == Judgement::Fails => Counted::Exceptions,
            Some(_) => Counted::Matches,
        }
    }

    pub fn row_count(&self, max: u8) -> RowCount {
        match self.active_judged_map() {
            Some(judged_map) => self.judged(judged_map, max),
            None if self.counted() == Counted::Reasons => self.reasons(max),
            None => self.second_wins(max),
        }
    }

    /// `None` where there is nothing to count, since a 0 would read as a finding.
    pub(super) fn row_count_in_words(&self, max: u8) -> Option<String> {
        let RowCount { max, count, games, is_complete } = self.row_count(max);
        if games == 0 {
            return None;
        }
        let what = name("counted", self.counted());
        Some(t!("row-count", max, count, games, what, complete = is_complete))
    }

    /// A claim is counted among the games that it covers, and a filter among all.
    fn judged(&self, judged_map: &JudgedMap, max: u8) -> RowCount {
        let counts = judged_map.counts(max);
        let mut games = counts.covered();
        if !judged_map.active().is_some_and(Conjecture::has_claim) {
            let row = row_length(max, self.session.rules().variant()) as usize;
            games = row - counts.unsettled() - counts[Judgement::Undefined];
        }
        let is_complete = judged_map.is_done() && counts.unsettled() == 0;
        RowCount { max, count: counts[judged_map.listed()], games, is_complete }
    }

    fn second_wins(&self, max: u8) -> RowCount {
        let variant = self.session.rules().variant();
        let tally = self.cells.row_tally(variant, max);
        let is_complete = tally.known as i64 == row_length(max, variant);
        RowCount { max, count: tally.second_wins, games: tally.known, is_complete }
    }

    fn reasons(&self, max: u8) -> RowCount {
        let variant = self.session.rules().variant();
        let mut row = RowCount { max, count: 0, games: 0, is_complete: true };
        for total in 1..=row_length(max, variant) {
            let cases = self.cells.difficulty_at(variant, max, total).cases;
            row.games += usize::from(cases.is_some());
            row.count += usize::from(cases == Some(Cases::Found(0)));
            row.is_complete &= cases.is_some();
        }
        row
    }
}
