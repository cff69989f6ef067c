//! What the strip, the map and the openings picture have in common.

use egui::Ui;

use super::logic::{Explore, MapInSight};
use crate::{
    analysis::{formula::Judgement, sweep::REUSE_ROW_END},
    game::{Rules, limits, pool_sum, print::joined},
    session::{Action, Map, Session},
    text::{t, wording},
    views::common::context::ViewContext,
    widgets::{VisibleCells, muted, title},
};

/// The game at a place on the map.
pub fn game(session: &Session, max: u8, total: i64) -> Option<Rules> {
    session.rules().resized(max, total).ok()
}

/// The right ends of a row, on an axis that measures the total.
pub struct RowEnds {
    /// Before the user zooms or pans.
    pub home: f64,
    /// As far as panning goes.
    pub reach: f64,
}

impl RowEnds {
    pub fn of(session: &Session, max: u8) -> Self {
        if session.rules().reuse() {
            return Self::after(REUSE_ROW_END / 2, limits::REUSE_TOTAL);
        }
        let total = session.rules().total();
        // A few totals past the pool's sum show that nobody wins there.
        let past_pool = pool_sum(max) + pool_sum(max) / 40 + 3;
        // The row grows to take in the current total, unless that is far beyond every pool.
        let nearby_total = total.min(pool_sum(limits::MAX) + 12);
        let reach = past_pool.max(nearby_total).max(300);
        let past_total = total.saturating_add(3).min(reach);
        Self::after(past_pool.max(past_total), reach)
    }

    /// A cell ends half a unit after its total.
    fn after(home: i64, reach: i64) -> Self {
        Self { home: home as f64 + 0.5, reach: reach as f64 + 0.5 }
    }
}

/// Tells about the game under the pointer, and selects it on a click.
pub fn point_at_game(visible: VisibleCells, cx: &mut ViewContext<'_, Explore>, map: Map<'_>) {
    let Some((max, total)) = visible.hovered() else { return };
    let Some(rules) = game(cx.session, max, total) else { return };
    let response = visible.response.on_hover_ui_at_pointer(|ui| tooltip(ui, cx, map, rules, None));
    if response.clicked() {
        cx.send(Action::SetRules(rules));
    }
}

/// Tells about a game, and about one of its openings if that is given.
pub fn tooltip(
    ui: &mut Ui,
    cx: &ViewContext<'_, Explore>,
    map: Map<'_>,
    rules: Rules,
    opening: Option<u8>,
) {
    ui.set_max_width(300.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    title(ui, wording::game(rules));
    let Some(cell) = map.cell(rules) else {
        ui.label(t!("cell-unknown"));
        return;
    };
    ui.label(wording::verdict(cell.winner, cell.length, 0));
    if let Some(pick) = opening
        && rules.foregone().is_none()
    {
        ui.label(t!("cell-opening", pick, wins = cell.winning_openings.contains(pick)));
    }
    if !cell.winning_openings.is_empty() {
        muted(ui, t!("cell-openings", picks = joined(cell.winning_openings, ", ")));
    }
    if let Some(survey) = cx.view.map(cx.session).and_then(MapInSight::survey)
        && survey.judgement(rules.max(), rules.total()) == Judgement::Fails
    {
        muted(ui, t!("cell-exception"));
    }
}
