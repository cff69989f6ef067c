//! What Explore may show, stage by stage.

use std::time::Duration;

use super::Survey;
use crate::{
    game::limits,
    solver::Searched,
    state::{Map, Reveal, Verdicts},
    work::{AUTOMATIC_ROWS, Question, Rows, answer},
};

impl<'a> Verdicts<'a> {
    /// The memoized search of the current game. In class its counters are the Search view's to tell.
    pub fn searched(self) -> Option<&'a Searched> {
        if self.state.screen.reveal != Reveal::Everything {
            return None;
        }
        answer!(self.state.work, Question::Search(self.state.rules()), Searched)
    }
}

impl<'a> Map<'a> {
    /// The highest row that is computed at least in part, or asked for.
    pub fn top_row(self) -> u8 {
        let variant = self.state.rules().variant();
        let computed = self.state.work.cells().top_row(variant).max(AUTOMATIC_ROWS);
        match &self.state.explore.requested {
            Some(request) if request.rows.variant == variant => {
                computed.max(*request.rows.maxes.end())
            }
            _ => computed,
        }
    }

    /// The share of these rows' work that is done, and the time for the rest if it can be told.
    /// `None` if nothing is left to do.
    pub fn estimate(self, rows: &Rows) -> Option<(f32, Option<Duration>)> {
        self.state.work.estimate(rows)
    }

    /// The first and the last row in sight.
    pub fn span(self) -> [u8; 2] {
        let all = [1, self.top_row().max(self.state.rules().max())];
        let chosen = self.state.screen.explore.map.rows;
        chosen.unwrap_or(all).map(|max| max.clamp(1, limits::MAX))
    }

    /// The values of max in sight.
    pub fn rows(self) -> Vec<u8> {
        let [first, last] = self.span();
        let parity = self.state.screen.explore.map.parity;
        (first..=last).filter(|&max| parity.includes(max)).collect()
    }

    /// How the formulas fare, while they are on screen. That tells of every row.
    pub fn survey(self) -> Option<&'a Survey> {
        if self.has_all_rows { self.state.explore.survey.as_ref() } else { None }
    }
}
