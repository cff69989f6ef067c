//! The revealed map, with the rows and the formulas that the user has chosen.

use super::{Explore, JudgedMap, MapPicture, Pictures};
use crate::{
    analysis::formula::Judgement,
    game::limits,
    session::{Map, Session},
    work::{AUTOMATIC_ROWS, Cells, Rows, row_length},
};

#[derive(Clone, Copy)]
pub struct MapInSight<'a> {
    pub(super) explore: &'a Explore,
    pub(super) session: &'a Session,
    pub revealed: Map<'a>,
    pub cells: &'a Cells,
}

impl Explore {
    /// `None` while the map is hidden.
    pub fn map<'a>(&'a self, session: &'a Session) -> Option<MapInSight<'a>> {
        let revealed = session.revealed().map?;
        Some(MapInSight { explore: self, session, revealed, cells: revealed.all_rows()? })
    }
}

impl<'a> MapInSight<'a> {
    /// The highest row that is computed at least in part, or asked for.
    pub fn top_row(self) -> u8 {
        let variant = self.session.rules().variant();
        let computed = self.cells.top_row(variant).max(AUTOMATIC_ROWS);
        match &self.explore.requested {
            Some(request) if request.rows.variant == variant => {
                computed.max(*request.rows.maxes.end())
            }
            _ => computed,
        }
    }

    /// The larger games that the conjecture still needs, to be complete up to max `last`.
    pub fn covered_rows(self, last: u8) -> Option<Rows> {
        self.explore.covered_rows(self.session.rules().variant(), self.cells, last)
    }

    /// The first and the last row in sight.
    pub fn span(self) -> [u8; 2] {
        let sized_for = self.explore.sized_for(self.session, Pictures::OfEveryMax);
        let all = [1, self.top_row().max(sized_for.max())];
        let chosen = self.explore.options.map.rows;
        chosen.unwrap_or(all).map(|max| max.clamp(1, limits::MAX))
    }

    /// The values of max in sight.
    pub fn rows(self) -> Vec<u8> {
        let [first, last] = self.span();
        let parity = self.explore.options.map.parity;
        (first..=last).filter(|&max| parity.includes(max)).collect()
    }

    pub fn has_reuse(self) -> bool {
        self.session.rules().reuse()
    }

    /// The total that takes the search most calls in a row, once all of the row is counted.
    pub fn hardest_total(self, max: u8) -> Option<i64> {
        let variant = self.session.rules().variant();
        let mut most_calls = 0;
        let mut hardest = None;
        for total in 1..=row_length(max, variant) {
            let calls = self.cells.difficulty_at(variant, max, total).calls?;
            if calls > most_calls {
                most_calls = calls;
                hardest = Some(total);
            }
        }
        hardest
    }

    /// How the formulas fare, while they are on screen.
    pub fn judged_map(self) -> Option<&'a JudgedMap> {
        self.explore.judged_map.as_ref()
    }

    /// The judged map, unless the fields are blank or have a mistake.
    pub fn active_judged_map(self) -> Option<&'a JudgedMap> {
        self.judged_map().filter(|judged_map| judged_map.active().is_some())
    }

    /// The rows whose games are listed. An exception counts wherever it is.
    pub fn listed_rows(self) -> Vec<u8> {
        let lists_exceptions =
            self.judged_map().is_some_and(|judged_map| judged_map.listed() == Judgement::Fails);
        // That picture has no choice of rows.
        if lists_exceptions || self.explore.picture(self.session) == MapPicture::EveryOpening {
            return (1..=limits::MAX).collect();
        }
        self.rows()
    }

    pub fn listed_count(self) -> usize {
        let Some(judged_map) = self.active_judged_map() else { return 0 };
        self.listed_rows().into_iter().map(|max| judged_map.counts(max)[judged_map.listed()]).sum()
    }
}
