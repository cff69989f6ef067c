//! What the strip, the map and the openings picture have in common.

use egui::Ui;

use crate::{
    analysis::{formula::Judgement, sweep::REUSE_ROW_END},
    game::{Rules, limits, pool_sum, print::joined},
    gui::widgets::{VisibleCells, muted, title},
    state::{Map, State},
    text::{t, wording},
};

/// The game at a place on the map.
pub fn game(state: &State, max: u8, total: i64) -> Option<Rules> {
    state.rules().resized(max, total).ok()
}

/// Where a row ends at first, and how far it can be panned.
pub fn row_extent(state: &State, max: u8) -> [f64; 2] {
    let (total, end) = (state.rules().total(), pool_sum(max) + pool_sum(max) / 40 + 3);
    let reach = end.max(total.min(pool_sum(limits::MAX) + 12)).max(300);
    let ends = if state.rules().reuse() {
        [REUSE_ROW_END / 2, limits::REUSE_TOTAL]
    } else {
        [end.max(total.saturating_add(3).min(reach)), reach]
    };
    ends.map(|total| total as f64 + 0.5)
}

/// Tells about the game under the pointer, and one of its openings. Returns whether it is clicked.
pub fn point_at(visible: VisibleCells, map: Map<'_>, rules: Rules, opening: Option<u8>) -> bool {
    let tooltip = |ui: &mut Ui| {
        ui.set_max_width(300.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        title(ui, wording::game(rules));
        let Some(cell) = map.cell(rules) else { return drop(ui.label(t!("cell-unknown"))) };
        ui.label(wording::verdict(cell.winner, cell.length, 0));
        if let Some(pick) = opening.filter(|_| rules.foregone().is_none()) {
            ui.label(t!("cell-opening", pick, wins = cell.winning_openings.contains(pick)));
        }
        if !cell.winning_openings.is_empty() {
            muted(ui, t!("cell-openings", picks = joined(cell.winning_openings, ", ")));
        }
        if map
            .survey()
            .is_some_and(|survey| survey.judgement(rules.max(), rules.total()) == Judgement::Fails)
        {
            muted(ui, t!("cell-exception"));
        }
    };
    visible.response.on_hover_ui_at_pointer(tooltip).clicked()
}
