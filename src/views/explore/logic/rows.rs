//! Which rows of the map are computed.

use std::{ops::RangeInclusive, sync::Arc};

use super::{Explore, JudgedMap, Layer};
use crate::{
    analysis::{Detail, formula::Conjecture},
    game::{Variant, limits},
    session::Session,
    work::{AUTOMATIC_ROWS, Cells, Lane, Rows},
};

/// The largest max of LeetCode's inputs.
const CLASSIC_ROWS: u8 = 20;
const FIRST_SLOW_ROW: u8 = AUTOMATIC_ROWS + 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowRequest {
    pub rows: Rows,
    pub is_paused: bool,
}

impl Explore {
    /// These rows of the current map, in as much detail as its layer and its formulas need.
    pub fn detailed_rows(&self, session: &Session, maxes: RangeInclusive<u8>) -> Rows {
        Rows::new(maxes, session.rules().variant(), self.needed_detail())
    }

    fn needed_detail(&self) -> Detail {
        let conjecture = self.judged_map.as_ref().and_then(JudgedMap::active);
        let shows_length = self.options.map.layer == Layer::Length;
        if shows_length || conjecture.is_some_and(Conjecture::needs_length) {
            Detail::Length
        } else {
            Detail::Winner
        }
    }

    /// The rows that fill by themselves, and then those that the user has asked for.
    pub(super) fn wanted_rows(&self, session: &Session) -> Vec<Rows> {
        let variant = session.rules().variant();
        let automatic = |maxes| Rows::new(maxes, variant, Detail::Length);
        let mut wanted = if variant.reuse {
            vec![automatic(1..=limits::MAX)]
        } else {
            // The classic rows are a question of their own, so that they are whole at once.
            vec![automatic(1..=CLASSIC_ROWS), automatic(CLASSIC_ROWS + 1..=AUTOMATIC_ROWS)]
        };
        if let Some(request) = &self.requested
            && !request.is_paused
        {
            wanted.push(request.rows.clone());
        }
        wanted
    }

    /// The larger games that the conjecture still needs, to be complete up to max `last`.
    pub(super) fn covered_rows(&self, variant: Variant, cells: &Cells, last: u8) -> Option<Rows> {
        let games = self.judged_map.as_ref()?.larger_games(cells, last);
        let maxes = games.first()?.max()..=games.last()?.max();
        let rows = Rows::new(maxes, variant, self.needed_detail());
        Some(Rows { only: Some(Arc::from(games)), ..rows })
    }

    pub(super) fn request_whole(&mut self, session: &mut Session, maxes: &RangeInclusive<u8>) {
        let first = FIRST_SLOW_ROW.max(*maxes.start());
        let last = limits::MAX.min(*maxes.end());
        let rows = self.detailed_rows(session, first..=last);
        self.request(session, rows);
    }

    pub(super) fn request_covered(&mut self, session: &mut Session, last: u8) {
        if let Some(rows) = self.covered_rows(session.rules().variant(), session.all_cells(), last)
        {
            self.request(session, rows);
        }
    }

    fn request(&mut self, session: &mut Session, rows: Rows) {
        self.requested = Some(RowRequest { rows, is_paused: false });
        session.retry(Lane::Map);
    }

    /// A change of layer can call for lengths that the request did not. It ends once nothing is missing.
    pub(super) fn follow_request(&mut self, session: &mut Session) {
        let detail = self.needed_detail();
        let Some(request) = &mut self.requested else { return };
        request.rows.detail = detail;
        if session.all_cells().missing(&request.rows).next().is_none() {
            self.requested = None;
        }
    }
}
