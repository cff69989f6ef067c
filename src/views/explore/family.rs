//! Keeps the session's list of the games that the formulas choose, and works out what the table of
//! them lacks.

use std::sync::Arc;

use super::{Explore, judged_map::revision_of_all};
use crate::{
    analysis::Detail,
    document::UserPattern,
    game::{Board, Rules, Variant, limits},
    session::Session,
    work::{Need, Rows, is_slow},
};

/// The list can have 400,000 games, so it is not made in every frame.
#[derive(Clone)]
pub struct Listed {
    games: Arc<[Rules]>,
    /// `None` while the map is still being judged.
    made_from: Option<Sources>,
}

/// All that the list depends on.
#[derive(Clone, PartialEq, Eq)]
struct Sources {
    pattern: UserPattern,
    variant: Variant,
    rows: Vec<u8>,
    revision: u64,
}

impl Explore {
    pub(super) fn update_family(&mut self, session: &mut Session) {
        let Some(map) = self.map(session) else { return };
        let Some(judged_map) = map.active_judged_map() else {
            self.listed = None;
            session.set_family(Arc::default());
            return;
        };
        let sources = Sources {
            pattern: judged_map.pattern.clone(),
            variant: session.rules().variant(),
            rows: map.family_rows(),
            revision: revision_of_all(map.cells),
        };
        let listed = match self.listed.take() {
            Some(listed) if listed.made_from.as_ref() == Some(&sources) => listed,
            _ => Listed {
                games: judged_map.covered_games(&sources.rows).into(),
                made_from: judged_map.is_done().then_some(sources),
            },
        };
        // The session may hold the list of a lesson that has just ended.
        session.set_family(Arc::clone(&listed.games));
        self.listed = Some(listed);
    }

    pub(super) fn shows_table(&self) -> bool {
        let has_formulas = self.judge.active().is_some();
        self.scene.table && self.scene.enlarged && has_formulas
    }

    /// The large rows have lengths only if they are asked for. The table gets those that are quick.
    pub(super) fn work_on_lengths(&self, session: &mut Session) {
        let Some(map) = self.map(session) else { return };
        let budget = session.spawner().budget();
        let is_quick = |game| Need::of(Board::new(game), budget).is_none();
        let mut games: Vec<Rules> = Vec::new();
        for &game in map.revealed.family() {
            if is_slow(game) && is_quick(game) {
                games.push(game);
            }
        }
        let rows = Rows::new(1..=limits::MAX, session.rules().variant(), Detail::Length);
        session.fill_map(&Rows { only: Some(Arc::from(games)), ..rows });
    }
}
