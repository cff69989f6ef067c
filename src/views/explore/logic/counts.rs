//! The count that stands beside each row of the map.

use super::{Layer, MapInSight, Survey};
use crate::{
    analysis::{
        formula::{Conjecture, Judgement},
        study::Explanation,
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
        match self.active_survey() {
            None if self.explore.options.map.layer == Layer::Strategy => Counted::NoneFound,
            None => Counted::SecondWins,
            Some(survey) if survey.listed() == Judgement::Fails => Counted::Exceptions,
            Some(_) => Counted::Matches,
        }
    }

    /// For each row in sight , from the lowest up.
    pub fn row_counts(self) -> Vec<RowCount> {
        let mut all = Vec::new();
        for max in self.rows() {
            let count = match self.active_survey() {
                Some(survey) => self.judged(survey, max),
                None if self.counted() == Counted::NoneFound => self.unexplained(max),
                None => self.second_wins(max),
            };
            all.push(count);
        }
        all
    }

    /// A claim is counted among the games that it covers, and a filter among all.
    fn judged(self, survey: &Survey, max: u8) -> RowCount {
        let counts = survey.counts(max);
        let mut games = counts.covered();
        if !survey.active().is_some_and(Conjecture::has_claim) {
            let row = row_length(max, self.session.rules().variant()) as usize;
            games = row - counts.unsettled() - counts[Judgement::Undefined];
        }
        let is_complete = survey.is_done() && counts.unsettled() == 0;
        RowCount { max, count: counts[survey.listed()], games, is_complete }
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
        for study in self.studies().row(variant, max) {
            match study.explanation {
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
