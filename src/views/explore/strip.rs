//! Every total for one max, after the moves on the board.

use egui::{Rect, Ui};

use super::{
    Explore,
    cell::{RowEnds, point_at_total, row_extent},
    selection::choose_total,
    sizing::Pictures,
};
use crate::{
    game::{Winner, limits},
    session::Map,
    text::{t, wording},
    views::common::context::UiContext,
    widgets::{
        AxisRange, Band, Cut, Heatmap, Legend, Paint, Panel, Swatch, Zoom, note, row,
        theme::Palette, title,
    },
    work::AUTOMATIC_ROWS,
};

pub fn show(ui: &mut Ui, mut rect: Rect, view: &mut Explore, cx: &mut UiContext<'_>, map: Map<'_>) {
    rect = rect.expand2(egui::vec2(0.0, 4.0));
    row(ui, rect.cut_top(22.0, 5.0), |ui| {
        title(ui, t!("strip", max = cx.session.rules().max()));
        let position = cx.session.game().position();
        if !position.played().is_empty() {
            note(ui, t!("strip-after", picks = wording::moves_so_far(&position)));
        }
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().button_padding.y = 1.0;
        compute_button(ui, view, cx);
    });
    draw(ui, rect, view, cx, map);
}

/// Offers the current row, if it is not computed.
pub fn compute_button(ui: &mut Ui, view: &mut Explore, cx: &mut UiContext<'_>) {
    let max = cx.session.rules().max();
    let is_automatic = cx.session.rules().reuse() || max <= AUTOMATIC_ROWS;
    // After a move the strip fills by itself.
    if is_automatic || cx.session.requested_rows.is_some() || cx.session.board().moves() > 0 {
        return;
    }
    let Some(strip) = cx.revealed.strip else { return };
    let Some(estimate) = strip.estimate(&view.detailed_rows(cx.session, max..=max)) else {
        return;
    };
    let label = match estimate.time_left {
        Some(time) => t!("strip-compute-in", time = wording::duration(time)),
        None => t!("strip-compute"),
    };
    if ui.button(label).clicked() {
        view.request_rows(max..=max, cx);
    }
}

pub fn draw(ui: &mut Ui, mut rect: Rect, view: &mut Explore, cx: &mut UiContext<'_>, map: Map<'_>) {
    let max = cx.session.rules().max();
    let ends = RowEnds::of(max, view.sized_for(cx.session, Pictures::OfOneMax));
    let heatmap = Heatmap {
        name: t!("strip-name"),
        panels: vec![Panel::plain(vec![Band::plain(max)])],
        row_axis: None,
        x_title: None,
        games: row_extent(cx.session.rules()),
        fit: None,
        totals: 0..=limits::REUSE_TOTAL,
        home: AxisRange { low: -0.5, high: ends.home },
        reach: AxisRange { low: -0.5, high: ends.reach },
        selected: Some((max..=max, cx.session.rules().total())),
        // The keys that zoom in and out are the map's.
        zoom: view.asked_zoom.filter(|zoom| matches!(zoom, Zoom::Fit)),
    };
    // Otherwise the map below has the legend.
    let has_legend = cx.is_figure || cx.revealed.map.is_none();
    let legend = has_legend.then(|| Legend::cut_from(ui, &mut rect));
    let visible = heatmap.show(ui, rect, &mut view.strip_zoom);
    let palette = Palette::of(ui);
    let board = cx.session.board();
    let is_open = |total: &i64| board.moves() == 0 || *total > board.sum();
    let paint = |_, total| match map.cell_from_here(total) {
        Some(cell) => Paint::plain(palette.solid(cell.winner)),
        None if is_open(&total) => Paint::default(),
        None => Paint::plain(palette.page),
    };
    visible.paint(ui, paint, |_, total| Some(total).filter(is_open));
    if let Some(legend) = legend {
        let totals = visible.rows().flat_map(|(_, totals)| totals).filter(is_open);
        let winners: Vec<_> = totals.map(|total| Some(map.cell_from_here(total)?.winner)).collect();
        legend.show(ui, &legend_entries(&winners, &palette));
    }
    point_at_total(&visible, view, cx, map, None);
    choose_total(ui, &visible, view, cx);
}

/// `None` is a game that is not computed.
fn legend_entries(winners: &[Option<Winner>], palette: &Palette) -> Vec<(Swatch, String)> {
    let mut entries = Vec::new();
    for winner in [Winner::First, Winner::Second, Winner::Nobody] {
        if winners.contains(&Some(winner)) {
            let meaning = match winner.player() {
                Some(player) => t!("legend-wins", player),
                None => t!("look-nobody"),
            };
            entries.push((Swatch::plain(palette.solid(winner)), meaning));
        }
    }
    if winners.contains(&None) {
        entries.push((Swatch::Cell(Paint::default()), t!("look-unknown")));
    }
    entries
}
