//! The count that stands beside each row of the map.

use super::MapInSight;
use crate::{analysis::formula::Judgement, work::row_length};

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Counted {
    SecondWins,
    /// The games that pass a filter, or in which a claim holds.
    Matches,
    Exceptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowCount {
    pub max: u8,
    /// In the whole row, however little of it is in sight.
    pub count: usize,
    /// Whether every game that could count is computed.
    pub is_complete: bool,
}

impl MapInSight<'_> {
    pub fn counted(self) -> Counted {
        match self.active_survey() {
            None => Counted::SecondWins,
            Some(survey) if survey.listed() == Judgement::Fails => Counted::Exceptions,
            Some(_) => Counted::Matches,
        }
    }

    /// For each row in sight, from the lowest up.
    pub fn row_counts(self) -> Vec<RowCount> {
        let variant = self.session.rules().variant();
        let mut all = Vec::new();
        for max in self.rows() {
            if let Some(survey) = self.active_survey() {
                let counts = survey.counts(max);
                let is_complete = survey.is_done() && counts.unsettled() == 0;
                all.push(RowCount { max, count: counts[survey.listed()], is_complete });
            } else {
                let tally = self.cells.row_tally(variant, max);
                let is_complete = tally.known as i64 == row_length(max, variant);
                all.push(RowCount { max, count: tally.second_wins, is_complete });
            }
        }
        all
    }
}
