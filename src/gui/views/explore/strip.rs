//! Every total for one max.

use egui::{Id, Rect, Ui};

use super::cell::{game, point_at, row_extent};
use crate::{
    game::limits,
    gui::{
        context::ViewContext,
        theme::Palette,
        widgets::{Band, Cut, Heatmap, Paint, Zoom, row, title},
    },
    state::{
        Action, Map,
        explore::{ExploreAction, detailed_rows},
    },
    text::{t, wording},
    work::AUTOMATIC_ROWS,
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, map: Map<'_>) {
    rect = rect.expand2(egui::vec2(0.0, 4.0));
    row(ui, rect.cut_top(22.0, 5.0), |ui| {
        title(ui, t!("strip", max = cx.state.rules().max()));
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (20.0, 1.0);
        compute_button(ui, cx);
    });
    draw(ui, rect, cx, map);
}

/// Offers the current row, if it is not computed.
pub fn compute_button(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let (state, max) = (cx.state, cx.state.rules().max());
    let can_ask =
        !state.rules().reuse() && max > AUTOMATIC_ROWS && state.explore.requested.is_none();
    let Some((_, time)) = cx
        .shown
        .strip
        .filter(|_| can_ask)
        .and_then(|map| map.estimate(&detailed_rows(state, max..=max)))
    else {
        return;
    };
    if ui
        .button(time.map_or(t!("strip-compute"), |time| {
            t!("strip-compute-in", time = wording::duration(time))
        }))
        .clicked()
    {
        cx.act(ExploreAction::RequestRows(max..=max));
    }
}

pub fn draw(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, map: Map<'_>) {
    let (state, palette, max) = (cx.state, Palette::of(ui), cx.state.rules().max());
    let [end, last] = row_extent(state, max);
    let heatmap = Heatmap {
        id: Id::unique("strip"),
        name: t!("strip-name"),
        bands: vec![Band::plain(max)],
        numbered_to: 0,
        totals: 0..=limits::REUSE_TOTAL,
        home: [-0.5, end],
        reach: [-0.5, last],
        selected: Some((max..=max, state.rules().total())),
        zoom: cx.zoom().filter(|zoom| matches!(zoom, Zoom::Fit)),
    };
    let visible = heatmap.show(ui, rect);
    let cell = map.cells();
    let paint = |max, total| {
        cell(max, total).map_or(Paint::default(), |cell| Paint::plain(palette.solid(cell.winner)))
    };
    visible.paint(ui, paint, |_, total| Some(total));
    if let Some(rules) = visible.hovered().and_then(|(max, total)| game(state, max, total))
        && point_at(visible, map, rules, None)
    {
        cx.act(Action::SetRules(rules));
    }
}
