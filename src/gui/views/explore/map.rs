//! The map of every game.

use egui::{Rect, Ui};

use super::{
    axis::MapAxis,
    cell::point_at_game,
    colors::{MapColors, measure},
};
use crate::{
    analysis::Cell,
    game::{Player, Winner, pool_sum},
    gui::{
        context::ViewContext,
        theme::Palette,
        views::parts::zoom_buttons,
        widgets::{self, Cut, Paint, Swatch, placeholder, row},
    },
    state::{Map, State, explore::Layer},
    text::t,
};

pub fn draw(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, map: Map<'_>) {
    let state = cx.state;
    let axis = MapAxis::of(state);
    let Some(heatmap) = axis.heatmap(cx, map) else {
        placeholder(ui, rect, t!("map-no-rows"));
        return;
    };
    let below = rect.cut_bottom(24.0, 0.0);
    let visible = heatmap.show(ui, rect);

    let mut colors = MapColors::new(state, map, &visible, &Palette::of(ui));
    let nobody = colors.nobody();
    let reuse = state.rules().reuse();
    let cell_at = map.cells();
    let paint = |max, total| {
        // Half of the map is out of reach, and needs no look-up.
        if !reuse && total > pool_sum(max) {
            return nobody;
        }
        colors.paint(max, total, cell_at(max, total))
    };
    let layer = state.screen.explore.map.layer;
    visible.paint(ui, paint, |max, total| number(layer, cell_at(max, total)?, total));

    row(ui, below, |ui| {
        legend(ui, state, colors);
        if !cx.is_figure {
            zoom_buttons(ui, cx, t!("map-axes", x = axis.name()));
        }
    });
    point_at_game(visible, cx, map);
}

/// What is written in a cell that is large enough.
fn number(layer: Layer, cell: Cell, total: i64) -> Option<i64> {
    if cell.winner == Winner::Nobody {
        None
    } else if layer == Layer::Winner {
        Some(total)
    } else {
        measure(layer, cell).map(i64::from)
    }
}

fn legend(ui: &mut Ui, state: &State, colors: MapColors<'_>) {
    let palette = Palette::of(ui);
    let first_steps = Swatch::Steps(colors.first_scale.steps);
    let second_steps = Swatch::Steps(colors.second_scale.steps);
    let mut entries = match state.screen.explore.map.layer {
        Layer::Winner => vec![
            (Swatch::plain(palette.first.solid), t!("legend-wins", player = Player::First)),
            (Swatch::plain(palette.second.solid), t!("legend-wins", player = Player::Second)),
        ],
        Layer::Length => vec![
            (first_steps, t!("legend-player", player = Player::First)),
            (second_steps, t!("legend-lengths")),
        ],
        Layer::Openings => vec![
            (first_steps, t!("legend-openings")),
            (Swatch::plain(palette.second.solid), t!("legend-none")),
        ],
    };
    if !state.rules().reuse() {
        entries.push((Swatch::plain(palette.wash), t!("legend-nobody")));
    }
    if colors.has_gaps {
        entries.push((Swatch::Cell(Paint::default()), t!("legend-unknown")));
    }
    widgets::legend(ui, &entries);
}
