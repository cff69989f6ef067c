//! Which rows of the map are computed.

use std::ops::RangeInclusive;

use super::{Explore, Layer};
use crate::{
    analysis::{Detail, formula::Conjecture},
    game::{Variant, limits},
    session::Session,
    views::common::context::UiContext,
    work::{AUTOMATIC_ROWS, Lane, Rows},
};

/// The largest max of LeetCode's inputs.
const CLASSIC_ROWS: u8 = 20;
const FIRST_SLOW_ROW: u8 = AUTOMATIC_ROWS + 1;

impl Explore {
    /// These rows of the current map, in as much detail as its layer and its formulas need.
    pub fn detailed_rows(&self, session: &Session, maxes: RangeInclusive<u8>) -> Rows {
        Rows::new(maxes, session.rules().variant(), self.needed_detail())
    }

    pub(super) fn needed_detail(&self) -> Detail {
        if self.scene.layer == Layer::Length
            || self.judge.active().is_some_and(Conjecture::needs_length)
        {
            Detail::Length
        } else {
            Detail::Winner
        }
    }

    /// Asks for the rows with these values of max, in place of any asked for before.
    pub fn request_rows(&self, maxes: RangeInclusive<u8>, cx: &mut UiContext<'_>) {
        let first = FIRST_SLOW_ROW.max(*maxes.start());
        let last = limits::MAX.min(*maxes.end());
        request(self.detailed_rows(cx.session, first..=last), cx);
    }

    /// Asks for the games up to max `last` that the conjecture may cover, and that are not computed.
    pub fn request_covered(&self, last: u8, cx: &mut UiContext<'_>) {
        if let Some(rows) = self.map(cx.session).and_then(|map| map.covered_rows(last)) {
            request(rows, cx);
        }
    }

    pub fn cancel_rows(cx: &mut UiContext<'_>) {
        cx.change(|session| session.requested_rows = None);
    }

    /// Forgets the rows that were computed on request, and the difficulties.
    pub fn clear_rows(&mut self, cx: &mut UiContext<'_>) {
        self.difficulties.forget_plan();
        cx.change(Session::forget_slow_rows);
    }

    /// First the rows that fill by themselves, and then those that the user has asked for. This goes on
    /// while they are elsewhere, so that the map is whole when they come back.
    pub(super) fn work_on_rows(&self, session: &mut Session) {
        if session.is_on_paper && session.revealed().strip.is_none() {
            return;
        }
        let variant = session.rules().variant();
        fill_automatic_rows(session, variant);
        if variant.misere && self.judge.active().is_some_and(Conjecture::names_other_games) {
            // They may be those of `ordinary`.
            fill_automatic_rows(session, Variant { misere: false, ..variant });
        }

        let Some(mut rows) = session.requested_rows.take() else { return };
        // A change of layer can call for lengths that the request did not.
        rows.detail = self.needed_detail();
        let is_done = session.fill_map(&rows);
        if !is_done {
            session.requested_rows = Some(rows);
        }
    }
}

fn fill_automatic_rows(session: &mut Session, variant: Variant) {
    let automatic = |maxes| Rows::new(maxes, variant, Detail::Length);
    if variant.reuse {
        session.fill_map(&automatic(1..=limits::MAX));
    } else {
        // The classic rows are a question of their own, so that they are whole at once.
        session.fill_map(&automatic(1..=CLASSIC_ROWS));
        session.fill_map(&automatic(CLASSIC_ROWS + 1..=AUTOMATIC_ROWS));
    }
}

fn request(rows: Rows, cx: &mut UiContext<'_>) {
    cx.change(|session| {
        session.requested_rows = Some(rows);
        session.retry(Lane::Map);
    });
}
