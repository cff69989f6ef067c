//! The map of every game.

use std::{cell::Cell as Slot, collections::BTreeSet};

use egui::{Rect, Ui};

use super::{
    axis::{axis_name, heatmap},
    cell::{game, point_at},
    scale::Scale,
};
use crate::{
    analysis::{Cell, formula::Judgement},
    game::{Player, Winner, pool_sum},
    gui::{
        context::ViewContext,
        theme::Palette,
        views::parts::zoom_buttons,
        widgets::{self, Cut, Paint, Swatch, VisibleCells, placeholder, row},
    },
    state::{Action, Map, State, explore::Layer},
    text::t,
};

/// What a layer measures in a cell, if it is known and has a scale.
fn value(layer: Layer, cell: Cell) -> Option<u32> {
    match layer {
        Layer::Winner => None,
        Layer::Length => cell.length,
        Layer::Openings => {
            Some(cell.winning_openings.len() as u32).filter(|_| cell.winner == Winner::First)
        }
    }
}

/// Each player's scale, over the values in sight.
fn scales(state: &State, map: Map<'_>, visible: &VisibleCells, palette: &Palette) -> [Scale; 2] {
    let (layer, mut values) = (state.screen.explore.map.layer, [BTreeSet::new(), BTreeSet::new()]);
    let cell = map.cells();
    for (band, totals) in visible.rows().filter(|_| layer != Layer::Winner) {
        let last = if state.rules().reuse() { i64::MAX } else { pool_sum(band.y) };
        let cells = totals
            .take_while(|&total| total <= last)
            .filter(|&total| total > 0)
            .filter_map(|total| cell(band.y, total));
        let mut latest = [None; 2];
        for (side, value) in
            cells.filter_map(|cell| Some((cell.winner.player()? as usize, value(layer, cell)?)))
        {
            if latest[side].replace(value) != Some(value) {
                values[side].insert(value);
            }
        }
    }
    [Player::First, Player::Second]
        .map(|player| Scale::new(&values[player as usize], palette.hue(player)))
}

pub fn draw(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, map: Map<'_>) {
    let (state, palette, layer) = (cx.state, Palette::of(ui), cx.state.screen.explore.map.layer);
    let Some(heatmap) = heatmap(cx, map) else { return placeholder(ui, rect, t!("map-no-rows")) };
    let below = rect.cut_bottom(24.0, 0.0);
    let visible = heatmap.show(ui, rect);
    let (scales, has_gaps) = (scales(state, map, &visible, &palette), Slot::new(false));

    // What stands out is the conjecture's games or, if it has any in these rows, its exceptions.
    let survey = map.survey().filter(|survey| survey.active().is_some());
    let fails = survey.is_some_and(|survey| {
        map.rows().into_iter().any(|max| survey.counts(max)[Judgement::Fails] > 0)
    });
    let nobody =
        Paint::plain(if survey.is_some() { palette.faded(palette.wash) } else { palette.wash });
    let (cell, reuse) = (map.cells(), state.rules().reuse());
    // Neighbours mostly share a colour, and mixing one is the dearest step of a cell.
    let latest = Slot::new([palette.wash, palette.faded(palette.wash)]);
    let faded = |color| {
        if latest.get()[0] != color {
            latest.set([color, palette.faded(color)]);
        }
        latest.get()[1]
    };
    let paint = |max, total| {
        // Half of the map is out of reach, and needs no look-up.
        if !reuse && total > pool_sum(max) {
            return nobody;
        }
        let color =
            cell(max, total).and_then(|cell| match (value(layer, cell), cell.winner.player()?) {
                (Some(value), player) => {
                    scales[player as usize].color(value).or(Some(palette.hue(player).scale[0]))
                }
                (None, player) => (layer != Layer::Length).then_some(palette.hue(player).solid),
            });
        has_gaps.set(has_gaps.get() || color.is_none());
        let judgement = survey.map(|survey| survey.judgement(max, total));
        let steps_back = judgement.is_some_and(|judgement| {
            judgement != if fails { Judgement::Fails } else { Judgement::Holds }
        });
        Paint {
            color: color.map(|color| if steps_back { faded(color) } else { color }),
            marked: judgement == Some(Judgement::Fails),
        }
    };
    let number = |max, total| {
        let cell = cell(max, total).filter(|cell| cell.winner != Winner::Nobody)?;
        if layer == Layer::Winner { Some(total) } else { value(layer, cell).map(i64::from) }
    };
    visible.paint(ui, paint, number);

    row(ui, below, |ui| {
        legend(ui, state, scales, has_gaps.get());
        if !cx.is_figure {
            zoom_buttons(ui, cx, t!("map-axes", x = axis_name(state)));
        }
    });
    if let Some(rules) = visible.hovered().and_then(|(max, total)| game(state, max, total))
        && point_at(visible, map, rules, None)
    {
        cx.act(Action::SetRules(rules));
    }
}

fn legend(ui: &mut Ui, state: &State, [first, second]: [Scale; 2], has_gaps: bool) {
    let (palette, flat) = (Palette::of(ui), |color| Swatch::Cell(Paint::plain(color)));
    let mut entries = Vec::from(match state.screen.explore.map.layer {
        Layer::Winner => [Player::First, Player::Second]
            .map(|player| (flat(palette.hue(player).solid), t!("legend-wins", player))),
        Layer::Length => [
            (Swatch::Steps(first.0), t!("legend-player", player = Player::First)),
            (Swatch::Steps(second.0), t!("legend-lengths")),
        ],
        Layer::Openings => [
            (Swatch::Steps(first.0), t!("legend-openings")),
            (flat(palette.second.solid), t!("legend-none")),
        ],
    });
    entries.extend((!state.rules().reuse()).then(|| (flat(palette.wash), t!("legend-nobody"))));
    entries.extend(has_gaps.then(|| (Swatch::Cell(Paint::default()), t!("legend-unknown"))));
    widgets::legend(ui, &entries);
}
