//! The strip of every total, and the map of every game.

use egui::{Color32, Id, Rect, Ui};

use crate::{
    analysis::{Cell, sweep::REUSE_ROW_END},
    game::{Player, Rules, Winner, digits::joined, limits, pool_sum},
    gui::{
        cx::Cx,
        theme::Palette,
        widgets::{self, Axis, Cut, Heatmap, Paint, Swatch, Zoom, muted, placeholder, row, title},
    },
    state::{Action, Alignment, Layer, Map, State},
    text::{t, wording},
    work::AUTOMATIC_ROWS,
};

/// The game at a place on the map.
fn game(state: &State, max: u8, total: i64) -> Option<Rules> {
    state.rules().resized(max, total).ok()
}

/// The values of max in sight.
pub fn rows(state: &State, map: Map<'_>) -> Vec<u8> {
    (1..=top_row(state, map)).filter(|&max| state.settings.map.parity.includes(max)).collect()
}

fn top_row(state: &State, map: Map<'_>) -> u8 {
    map.top_row().max(state.rules().max())
}

/// With reuse the pool has no sum to measure from.
pub fn alignment(state: &State) -> Alignment {
    match state.settings.map.alignment {
        Alignment::FromSum if state.rules().reuse() => Alignment::Total,
        alignment => alignment,
    }
}

/// The value at which a layer's scale of colours ends.
fn scale_top(state: &State, map: Map<'_>) -> u32 {
    if state.rules().reuse() && state.settings.map.layer == Layer::Length {
        60
    } else {
        top_row(state, map).into()
    }
}

fn color(cell: Cell, layer: Layer, top: u32, palette: &Palette) -> Option<Color32> {
    let Some(hue) = cell.winner.player().map(|player| palette.hue(player)) else {
        return Some(palette.wash);
    };
    let share = |value: u32| (value.saturating_sub(1) as f32 / (top - 1) as f32).min(1.0);
    Some(match layer {
        Layer::Length => hue.scale[0].lerp_to_gamma(hue.scale[1], share(cell.length?)),
        // The root spreads out the small counts, which are the interesting ones.
        Layer::Openings if cell.winner == Winner::First => hue.scale[0]
            .lerp_to_gamma(hue.scale[1], share(cell.winning_openings.len() as u32).sqrt()),
        _ => hue.solid,
    })
}

pub fn legend(ui: &mut Ui, state: &State, map: Map<'_>) {
    let (palette, top) = (Palette::of(ui), scale_top(state, map));
    let flat = |color| Swatch::Cell(Paint { color, marked: false });
    let top = format!("{top}{}", if state.rules().reuse() { "+" } else { "" });
    let mut entries = Vec::from(match state.settings.map.layer {
        Layer::Winner => [Player::First, Player::Second]
            .map(|player| (flat(Some(palette.hue(player).solid)), t!("legend-wins", player))),
        Layer::Length => [
            (Swatch::Scale(palette.first.scale), t!("legend-player", player = Player::First)),
            (Swatch::Scale(palette.second.scale), t!("legend-lengths", top)),
        ],
        Layer::Openings => [
            (Swatch::Scale(palette.first.scale), t!("legend-openings", top)),
            (flat(Some(palette.second.solid)), t!("legend-none")),
        ],
    });
    if !state.rules().reuse() {
        entries.push((flat(Some(palette.wash)), t!("legend-nobody")));
        entries.push((flat(None), t!("legend-unknown")));
    }
    widgets::legend(ui, &entries);
}

/// The totals that a row shows at first, and those that it can be panned to.
fn row_extent(state: &State, max: u8) -> [i64; 2] {
    let rules = state.rules();
    let end =
        if rules.reuse() { REUSE_ROW_END / 2 } else { pool_sum(max) + pool_sum(max) / 40 + 3 };
    let reach = if rules.reuse() {
        limits::REUSE_TOTAL
    } else {
        end.max(rules.total().min(pool_sum(limits::MAX) + 12)).max(300)
    };
    [if rules.reuse() { end } else { end.max(rules.total().saturating_add(3).min(reach)) }, reach]
}

/// Draws the map, and returns the game that was clicked. Only a `live` one marks the current game.
pub fn draw(
    ui: &mut Ui,
    rect: Rect,
    state: &State,
    map: Map<'_>,
    zoom: Option<Zoom>,
    live: bool,
) -> Option<Rules> {
    let (palette, rules, options) = (Palette::of(ui), state.rules(), state.settings.map);
    let (axis, top, scale_top) = (alignment(state), top_row(state, map), scale_top(state, map));
    let pattern = map.overlay();
    let nobody = Paint {
        color: Some(if pattern.is_some() { palette.faded(palette.wash) } else { palette.wash }),
        marked: false,
    };
    let paint = |max, total| {
        // Half of the map is out of reach, and needs no look-up.
        if !rules.reuse() && total > pool_sum(max) {
            return nobody;
        }
        let Some(cell) = game(state, max, total).and_then(|rules| map.cell(rules)) else {
            return Paint::default();
        };
        let color = color(cell, options.layer, scale_top, &palette);
        let Some((pattern, tally)) = pattern else { return Paint { color, marked: false } };
        // What stands out is the pattern's cells or, if it has any, its exceptions.
        let holds = pattern.holds_in(&cell);
        let marked = holds == Some(false);
        let stands_out = if tally.exceptions.is_empty() { holds.is_some() } else { marked };
        Paint {
            color: color.map(|color| if stands_out { color } else { palette.faded(color) }),
            marked,
        }
    };
    let [end, last] = row_extent(state, top).map(|total| total as f64 + 0.5);
    let (home, reach) = match axis {
        Alignment::Total => ([-0.5, end], [-0.5, last]),
        Alignment::Rounds if rules.reuse() => ([-0.1, 10.1], [-0.25, axis.x(1, last)]),
        Alignment::Rounds => ([-0.1, axis.x(top, end)], [-0.25, axis.x(top, last)]),
        Alignment::FromSum => ([axis.x(top, -0.5), 8.5], [axis.x(top, -0.5), 40.5]),
    };
    let heatmap = Heatmap {
        id: Id::unique(("map", axis)),
        name: t!("map-name"),
        rows: rows(state, map),
        axis: Axis(&|max, total| axis.x(max, total)),
        totals: 0..=limits::REUSE_TOTAL,
        home,
        reach,
        selected: live.then_some((rules.max(), rules.total())),
        zoom,
        paint: &paint,
    };
    interact(ui, rect, state, map, &heatmap)
}

pub fn strip(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>) {
    let (state, palette, rules) = (cx.state, Palette::of(ui), cx.state.rules());
    let max = rules.max();
    rect = rect.expand2(egui::vec2(0.0, 4.0));
    row(ui, rect.cut_top(22.0, 3.0), |ui| {
        title(ui, t!("strip", max));
        let can_ask = !rules.reuse() && max > AUTOMATIC_ROWS && state.requested.is_none();
        if let Some((_, time)) =
            cx.shown.map.filter(|_| can_ask).and_then(|map| map.estimate(&state.rows(max..=max)))
        {
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (20.0, 1.0);
            if ui
                .button(time.map_or(t!("strip-compute"), |time| {
                    t!("strip-compute-in", time = wording::duration(time))
                }))
                .clicked()
            {
                cx.act(Action::RequestRows(max..=max));
            }
        }
    });
    let Some(map) = cx.shown.map else { return placeholder(ui, rect, t!("strip-hidden")) };
    let paint = |max, total| {
        let cell = game(state, max, total).and_then(|rules| map.cell(rules));
        Paint { color: cell.map(|cell| palette.solid(cell.winner)), marked: false }
    };
    let [end, last] = row_extent(state, max).map(|total| total as f64 + 0.5);
    let heatmap = Heatmap {
        id: Id::unique("strip"),
        name: t!("strip-name"),
        rows: vec![max],
        axis: Axis(&|_, total| total),
        totals: 0..=limits::REUSE_TOTAL,
        home: [-0.5, end],
        reach: [-0.5, last],
        selected: Some((max, rules.total())),
        zoom: cx.zoom().filter(|zoom| matches!(zoom, Zoom::Fit)),
        paint: &paint,
    };
    if let Some(rules) = interact(ui, rect, state, map, &heatmap) {
        cx.act(Action::SetRules(rules));
    }
}

fn interact(
    ui: &mut Ui,
    rect: Rect,
    state: &State,
    map: Map<'_>,
    heatmap: &Heatmap<'_>,
) -> Option<Rules> {
    let (response, hovered) = heatmap.show(ui, rect);
    let rules = hovered.and_then(|(max, total)| game(state, max, total))?;
    let clicked = response.clicked();
    response.on_hover_ui_at_pointer(|ui| {
        ui.set_max_width(300.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        title(ui, wording::game(rules));
        let Some(cell) = map.cell(rules) else {
            return drop(ui.label(t!("cell-unknown")));
        };
        ui.label(wording::verdict(cell.winner, cell.length, 0));
        if !cell.winning_openings.is_empty() {
            muted(ui, t!("cell-openings", picks = joined(cell.winning_openings, ", ")));
        }
        if map.overlay().and_then(|(pattern, _)| pattern.holds_in(&cell)) == Some(false) {
            muted(ui, t!("cell-exception"));
        }
    });
    clicked.then_some(rules)
}
