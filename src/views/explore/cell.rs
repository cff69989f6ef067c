//! What the strip, the map and the picture of every move have in common.

use egui::Ui;

use super::{Explore, JudgedMap, Layer, MapInSight, selection::at_total};
use crate::{
    analysis::{
        Cell, card::may_have_card, difficulty::Cases, formula::Judgement, sweep::REUSE_ROW_END,
    },
    game::{Board, Position, Rules, limits, pool_sum, print::joined},
    session::{Map, Session},
    text::{proof, t, wording},
    views::common::context::UiContext,
    widgets::{AxisRange, VisibleCells, muted, title},
    work::{Lane, Status, row_length},
};

/// The game at a place on the map.
pub fn game(session: &Session, max: u8, total: i64) -> Option<Rules> {
    session.rules().resized(max, total).ok()
}

/// The totals of this game's row that somebody wins.
pub fn row_extent(rules: Rules) -> AxisRange {
    AxisRange { low: 1.0, high: row_length(rules.max(), rules.variant()) as f64 }
}

/// The right ends of a row, on an axis that measures the total.
pub struct RowEnds {
    /// Before the user zooms or pans.
    pub home: f64,
    /// As far as panning goes.
    pub reach: f64,
}

impl RowEnds {
    pub fn of(max: u8, sized_for: Rules) -> Self {
        if sized_for.reuse() {
            return Self::after(REUSE_ROW_END / 2, limits::REUSE_TOTAL);
        }
        let total = sized_for.total();
        // A few totals past the pool's sum show that nobody wins there.
        let past_pool = pool_sum(max) + pool_sum(max) / 40 + 3;
        // The row grows to take in that game's total, unless that is far beyond every pool.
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

/// Tells about the game under the pointer, from its start.
pub fn point_at_game(visible: &VisibleCells, map: &MapInSight<'_>) {
    let Some((max, total)) = visible.hovered() else { return };
    let Some(rules) = game(map.session, max, total) else { return };
    visible.response.clone().on_hover_ui_at_pointer(|ui| {
        tooltip(ui, map.judged_map(), &Position::new(rules), map.revealed.cell(rules), None);
        if rules.foregone().is_some() {
            return;
        }
        for line in proof_lines(map, rules).into_iter().chain(calls_line(map, rules)) {
            ui.label(line);
        }
        if let Some(count) = map.row_count_in_words(max) {
            muted(ui, count);
        }
    });
}

/// In the Strategy layer: the game's reason, or else the size of its proof and whether it has a card.
fn proof_lines(map: &MapInSight<'_>, rules: Rules) -> Vec<String> {
    if map.layer != Layer::Strategy {
        return Vec::new();
    }
    let Some(cases) = map.cells.difficulty(rules).cases else {
        return vec![t!("cell-not-studied")];
    };
    let mut lines = vec![proof::summary(rules, cases)];
    let board = Board::new(rules);
    if cases != Cases::Found(0)
        && may_have_card(board)
        && let Some(moves) = map.session.revealed().moves
    {
        // A search would interrupt the map, which may be minutes into a large game.
        let may_search = !matches!(map.session.status(Lane::Map), Some(Status::Running { .. }));
        let moves = if may_search { moves } else { moves.without_asking() };
        match moves.card(board) {
            Some(card) => lines.push(t!("cell-card", known = card.is_some())),
            None if may_search => lines.push(t!("cell-card-sought")),
            None => {}
        }
    }
    lines
}

/// What the game's search costs, if that is known or is the layer.
fn calls_line(map: &MapInSight<'_>, rules: Rules) -> Option<String> {
    match map.cells.difficulty(rules).calls {
        Some(calls) => {
            let hardest = !rules.reuse() && map.hardest_total(rules.max()) == Some(rules.total());
            Some(t!("cell-calls", calls, hardest, max = rules.max()))
        }
        None if map.layer != Layer::Calls => None,
        None if rules.max() > limits::SEARCH_MAX => {
            Some(t!("search-limit", limit = limits::SEARCH_MAX))
        }
        None => Some(t!("cell-not-studied")),
    }
}

/// Tells about the total under the pointer after the moves on the board, and about one more move if
/// that is given.
pub fn point_at_total(
    visible: &VisibleCells,
    view: &Explore,
    cx: &UiContext<'_>,
    map: Map<'_>,
    pick: Option<u8>,
) {
    let Some((_, total)) = visible.hovered() else { return };
    visible.response.clone().on_hover_ui_at_pointer(|ui| {
        if let Some(position) = at_total(cx.session, total) {
            let judged_map = view.judge.revealed(cx.session);
            tooltip(ui, judged_map.as_deref(), &position, map.cell_from_here(total), pick);
        } else {
            ui.label(t!("cell-reached", total));
        }
    });
}

fn tooltip(
    ui: &mut Ui,
    judged_map: Option<&JudgedMap>,
    position: &Position,
    cell: Option<Cell>,
    pick: Option<u8>,
) {
    let board = position.board();
    ui.set_max_width(300.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    title(ui, wording::position(position));
    let Some(cell) = cell else {
        ui.label(t!("cell-unknown"));
        return;
    };
    ui.label(wording::verdict(cell.winner, cell.length, board.moves()));
    if let Some(pick) = pick
        && board.foregone().is_none()
    {
        ui.label(t!("cell-move", pick, wins = cell.winning_openings.contains(pick)));
    }
    if !cell.winning_openings.is_empty() {
        muted(
            ui,
            t!("cell-openings", moves = board.moves(), picks = joined(cell.winning_openings, ", ")),
        );
    }
    if board.moves() == 0
        && let Some(judged_map) = judged_map
        && judged_map.judgement(board.rules().max(), board.rules().total()) == Judgement::Fails
    {
        muted(ui, t!("cell-exception"));
    }
}
