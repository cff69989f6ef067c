//! What Explore may show, stage by stage.

use super::{MapPicture, Survey};
use crate::{
    analysis::formula::Judgement,
    game::limits,
    session::{Map, Reveal, Verdicts},
    solver::Searched,
    work::{AUTOMATIC_ROWS, Estimate, Rows, ask},
};

impl<'a> Verdicts<'a> {
    /// The memoized search of the current game. In class its counters are the Search view's to tell.
    pub fn searched(self) -> Option<&'a Searched> {
        if self.state.screen.reveal != Reveal::Everything {
            return None;
        }
        self.state.work.answer(&ask::Search { rules: self.state.rules() })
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

    /// `None` if nothing is left to do.
    pub fn estimate(self, rows: &Rows) -> Option<Estimate> {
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

    /// The survey, unless its fields are blank or have a mistake.
    pub fn active_survey(self) -> Option<&'a Survey> {
        self.survey().filter(|survey| survey.active().is_some())
    }

    /// The rows whose games are listed. An exception counts wherever it is.
    pub fn listed_rows(self) -> Vec<u8> {
        let lists_exceptions =
            self.survey().is_some_and(|survey| survey.listed() == Judgement::Fails);
        // That picture has no choice of rows.
        if lists_exceptions || MapPicture::of(self.state) == MapPicture::EveryOpening {
            return (1..=limits::MAX).collect();
        }
        self.rows()
    }

    pub fn listed_count(self) -> usize {
        let Some(survey) = self.active_survey() else { return 0 };
        self.listed_rows().into_iter().map(|max| survey.counts(max)[survey.listed()]).sum()
    }
}
