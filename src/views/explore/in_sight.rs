//! The revealed map, with the rows and the formulas that the user has chosen.

use std::sync::Arc;

use super::{Explore, JudgedMap, Layer, MapPicture, Parity, sizing::Pictures};
use crate::{
    analysis::{Detail, difficulty::Topic, formula::Judgement},
    game::{Rules, limits, pool_sum},
    session::{Map, Session},
    work::{AUTOMATIC_ROWS, Cells, Rows, row_length},
};

/// It has the options as they were when it was made. So all of a frame agrees, whatever a button changes
/// on the way.
#[derive(Clone)]
pub struct MapInSight<'a> {
    pub(super) session: &'a Session,
    pub revealed: Map<'a>,
    pub cells: &'a Cells,
    pub(super) picture: MapPicture,
    pub(super) layer: Layer,
    pub(super) is_enlarged: bool,
    pub(super) shows_table: bool,
    /// The game that a picture of every max must take in.
    pub(super) sized_for: Rules,
    /// The highest row that has enough to show, or is asked for.
    top_row: u8,
    chosen_rows: Option<[u8; 2]>,
    pub(super) parity: Parity,
    detail: Detail,
    judged_map: Option<Arc<JudgedMap>>,
}

impl Explore {
    /// `None` while the map is hidden.
    pub fn map<'a>(&self, session: &'a Session) -> Option<MapInSight<'a>> {
        let revealed = session.revealed().map?;
        let cells = revealed.all_rows()?;
        let variant = session.rules().variant();
        let mut top_row = cells.top_row(variant).max(AUTOMATIC_ROWS);
        // The few games that a formula has needed would leave their rows all but empty without it.
        let is_sparse = |max| 2 * cells.row_tally(variant, max).known < pool_sum(max) as usize;
        // Rows with reuse come whole, and are too long to count in every frame.
        let drops_sparse_rows = self.judge.active().is_none() && !variant.reuse;
        while drops_sparse_rows && top_row > AUTOMATIC_ROWS && is_sparse(top_row) {
            top_row -= 1;
        }
        if let Some(rows) = &session.requested_rows
            && rows.variant == variant
        {
            top_row = top_row.max(*rows.maxes.end());
        }
        Some(MapInSight {
            session,
            revealed,
            cells,
            picture: self.picture(session),
            layer: self.scene.layer,
            is_enlarged: self.scene.enlarged,
            shows_table: self.shows_table(),
            sized_for: self.sized_for(session, Pictures::OfEveryMax),
            top_row,
            chosen_rows: self.scene.rows,
            parity: self.scene.parity,
            detail: self.needed_detail(),
            judged_map: self.judge.revealed(session),
        })
    }
}

impl MapInSight<'_> {
    /// The larger games that the conjecture still needs, to be complete up to max `last`.
    pub fn covered_rows(&self, last: u8) -> Option<Rows> {
        let games = self.judged_map()?.larger_games(self.cells, last);
        let maxes = games.first()?.max()..=games.last()?.max();
        let rows = Rows::new(maxes, self.session.rules().variant(), self.detail);
        Some(Rows { only: Some(Arc::from(games)), ..rows })
    }

    /// What the layer needs besides the winners.
    pub fn layer_topic(&self) -> Option<Topic> {
        match self.layer {
            _ if self.picture == MapPicture::EveryOpening => None,
            Layer::Strategy => Some(Topic::Cases),
            Layer::Calls => Some(Topic::Calls),
            Layer::Winner | Layer::Length | Layer::Openings => None,
        }
    }

    /// The first and the last row in sight.
    pub fn span(&self) -> [u8; 2] {
        let all = [1, self.top_row.max(self.sized_for.max())];
        self.chosen_rows.unwrap_or(all).map(|max| max.clamp(1, limits::MAX))
    }

    /// The values of max in sight.
    pub fn rows(&self) -> Vec<u8> {
        let [first, last] = self.span();
        (first..=last).filter(|&max| self.parity.includes(max)).collect()
    }

    pub fn has_reuse(&self) -> bool {
        self.session.rules().reuse()
    }

    /// The total that takes the search most calls in a row, once all of the row is counted.
    pub fn hardest_total(&self, max: u8) -> Option<i64> {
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
    pub fn judged_map(&self) -> Option<&JudgedMap> {
        self.judged_map.as_deref()
    }

    /// The judged map, unless the fields are blank or have a mistake.
    pub fn active_judged_map(&self) -> Option<&JudgedMap> {
        self.judged_map().filter(|judged_map| judged_map.active().is_some())
    }

    /// The rows whose games are in the family.
    pub(super) fn family_rows(&self) -> Vec<u8> {
        // That picture has no choice of rows.
        if self.picture == MapPicture::EveryOpening {
            return (1..=limits::MAX).collect();
        }
        self.rows()
    }

    /// The rows whose games are saved as a list. An exception counts wherever it is.
    pub fn listed_rows(&self) -> Vec<u8> {
        if self.judged_map().is_some_and(|judged_map| judged_map.listed() == Judgement::Fails) {
            return (1..=limits::MAX).collect();
        }
        self.family_rows()
    }

    pub fn listed_count(&self) -> usize {
        let Some(judged_map) = self.active_judged_map() else { return 0 };
        self.listed_rows().into_iter().map(|max| judged_map.counts(max)[judged_map.listed()]).sum()
    }
}
