//! Which rows of the map are computed.

use std::{ops::RangeInclusive, sync::Arc};

use super::{Layer, Survey};
use crate::{
    analysis::{Detail, formula::Conjecture},
    game::limits,
    session::State,
    work::{AUTOMATIC_ROWS, Change, Lane, Rows},
};

/// The largest max of LeetCode's inputs.
const CLASSIC_ROWS: u8 = 20;
const FIRST_SLOW_ROW: u8 = AUTOMATIC_ROWS + 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowRequest {
    pub rows: Rows,
    pub is_paused: bool,
}

/// These rows of the current map, in as much detail as its layer and its formulas need.
pub fn detailed_rows(state: &State, maxes: RangeInclusive<u8>) -> Rows {
    Rows::new(maxes, state.rules().variant(), needed_detail(state))
}

fn needed_detail(state: &State) -> Detail {
    let conjecture = state.explore.survey.as_ref().and_then(Survey::active);
    let shows_length = state.screen.explore.map.layer == Layer::Length;
    if shows_length || conjecture.is_some_and(Conjecture::needs_length) {
        Detail::Length
    } else {
        Detail::Winner
    }
}

/// The rows that fill by themselves, and then those that the user has asked for.
pub fn wanted(state: &State) -> Vec<Rows> {
    let variant = state.rules().variant();
    let automatic = |maxes| Rows::new(maxes, variant, Detail::Length);
    let mut wanted = if variant.reuse {
        vec![automatic(1..=limits::MAX)]
    } else {
        // The classic rows are a question of their own, so that they are whole at once.
        vec![automatic(1..=CLASSIC_ROWS), automatic(CLASSIC_ROWS + 1..=AUTOMATIC_ROWS)]
    };
    if let Some(request) = &state.explore.requested
        && !request.is_paused
    {
        wanted.push(request.rows.clone());
    }
    wanted
}

pub fn request_whole(state: &mut State, maxes: &RangeInclusive<u8>) {
    let first = FIRST_SLOW_ROW.max(*maxes.start());
    let last = limits::MAX.min(*maxes.end());
    request(state, detailed_rows(state, first..=last));
}

/// The larger games that the conjecture still needs.
pub fn covered_rows(state: &State) -> Option<Rows> {
    let games = state.explore.survey.as_ref()?.larger_games(state.work.cells());
    let rows = detailed_rows(state, games.first()?.max()..=games.last()?.max());
    Some(Rows { only: Some(Arc::from(games)), ..rows })
}

pub fn request_covered(state: &mut State) {
    if let Some(rows) = covered_rows(state) {
        request(state, rows);
    }
}

fn request(state: &mut State, rows: Rows) {
    state.explore.requested = Some(RowRequest { rows, is_paused: false });
    state.work.retry(Lane::Map);
}

pub fn clear(state: &mut State) {
    state.explore.requested = None;
    state.work.forget_slow_rows();
    state.store.send(Change::ClearCells);
}

/// A change of layer can call for lengths that the request did not. It ends once nothing is missing.
pub fn follow(state: &mut State) {
    let detail = needed_detail(state);
    let Some(request) = &mut state.explore.requested else { return };
    request.rows.detail = detail;
    if state.work.cells().missing(&request.rows).next().is_none() {
        state.explore.requested = None;
    }
}
