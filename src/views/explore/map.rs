//! The map of every game, in one panel or in two.

use egui::{Rangef, Rect, Ui};

use super::{
    Difficulties, Explore, JudgedMap, Layer, MapInSight, MapPicture, RowInSight,
    axis::MapAxis,
    cell::point_at_game,
    colors::{MapColors, measure},
    counts, odd_and_even,
    selection::choose_game,
};
use crate::{
    analysis::{Cell, formula::Judgement},
    game::{Winner, pool_sum},
    text::{t, wording::ranges},
    views::common::{context::UiContext, parts::heatmap_footer},
    widgets::{
        AxisRange, Band, Heatmap, Legend, Swatch, VisibleCells, Zoom, placeholder, theme::Palette,
    },
    work::row_length,
};

/// Below this width the toolbar has no room to say that the map is not about the board, so the legend does.
pub const NARROW: f32 = 900.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    AsZoomed,
    Whole,
}

pub fn draw(
    ui: &mut Ui,
    mut rect: Rect,
    view: &mut Explore,
    cx: &mut UiContext<'_>,
    map: &MapInSight<'_>,
    extent: Extent,
) {
    let Some(mut heatmap) = heatmap(view, cx, map, extent) else {
        placeholder(ui, rect, t!("map-no-rows"));
        return;
    };
    let is_narrow = rect.width() < NARROW;
    let mut left_out = map.rows();
    left_out.retain(|&max| heatmap.bands().all(|band| band.y != max));
    let legend = Legend::cut_from(ui, &mut rect);
    let mut counts_column = None;
    if counts::are_shown(map, rect.height()) {
        counts_column = Some(Rangef::new(rect.right() - counts::WIDTH, rect.right()));
        rect.max.x -= counts::WIDTH;
        // The column's title needs a line.
        heatmap.panels[0].heading.get_or_insert_default();
    }
    let visible = heatmap.show(ui, rect, view.zoom_of(map.picture, cx.session));

    let mut colors = MapColors::new(map, &visible, &Palette::of(ui));
    let reuse = cx.session.rules().reuse();
    let cell_at = map.revealed.cells();
    let paint = |max, total| {
        // Half of the map is out of reach, and needs no look-up.
        if !reuse && total > pool_sum(max) {
            return colors.nobody();
        }
        colors.paint(max, total, cell_at(max, total))
    };
    visible.paint(ui, paint, |max, total| number(map.layer, cell_at(max, total)?, total));

    let mut entries = colors.legend();
    if let Some(column) = counts_column {
        let has_partial_rows = counts::show(ui, column, map, &visible.panels);
        if has_partial_rows {
            entries.push((Swatch::Sign("+"), t!("legend-partial")));
        }
    }
    if visible.cropped_sides().contains(&true) {
        entries.push((Swatch::Sign("…"), t!("legend-cropped")));
    }
    if !left_out.is_empty() {
        entries.push((
            Swatch::Sign("!"),
            t!("legend-left-out", maxes = ranges(left_out.into_iter().collect())),
        ));
    }
    if is_narrow && cx.session.board().moves() > 0 && !cx.is_figure {
        entries.push((Swatch::Sign(""), t!("map-from-start")));
    }
    heatmap_footer(ui, cx, legend, &entries, &visible);
    point_at_game(&visible, map);
    choose_game(ui, &visible, view, cx);
    // The slow layers look first at what is in sight, once the map has come to rest.
    if map.layer_topic().is_some() && !ui.input(|input| input.pointer.any_down()) {
        report_sight(ui, &visible, &mut view.difficulties);
    }
}

fn report_sight(ui: &Ui, visible: &VisibleCells, difficulties: &mut Difficulties) {
    let sight: Vec<RowInSight> =
        visible.rows().map(|(band, totals)| RowInSight { max: band.y, totals }).collect();
    if sight != difficulties.sight {
        difficulties.sight = sight;
        ui.request_repaint();
    }
}

fn heatmap(
    view: &Explore,
    cx: &UiContext<'_>,
    map: &MapInSight<'_>,
    extent: Extent,
) -> Option<Heatmap> {
    let mut heatmap = if map.picture == MapPicture::OddAndEven {
        odd_and_even::heatmap(cx, map)?
    } else {
        MapAxis::of(&view.scene, cx.session).heatmap(cx, map)?
    };
    heatmap.zoom = view.asked_zoom;
    // A total of 0 is reached before any move, so only its winner and its length are known.
    if !matches!(map.layer, Layer::Winner | Layer::Length) {
        heatmap.totals = 1..=*heatmap.totals.end();
    }
    if extent == Extent::Whole {
        heatmap.home = heatmap.fit.take().unwrap_or(heatmap.home);
        heatmap.zoom = Some(Zoom::Fit);
    } else if let Some(Zoom::Fit) = heatmap.zoom
        && let Some(judged_map) = map.active_judged_map()
    {
        let rows = heatmap.bands().map(|band| (band.y, band));
        heatmap.fit = covered_range(cx, judged_map, rows).or(heatmap.fit);
    }
    Some(heatmap)
}

/// The stretch of the axis that holds every game that a formula covers, with a margin. Each row
/// comes with its max.
pub fn covered_range(
    cx: &UiContext<'_>,
    judged_map: &JudgedMap,
    rows: impl Iterator<Item = (u8, Band)>,
) -> Option<AxisRange> {
    let mut places = Vec::new();
    for (max, band) in rows {
        let is_covered = |&total: &i64| {
            matches!(judged_map.judgement(max, total), Judgement::Holds | Judgement::Fails)
        };
        let mut covered = (1..=row_length(max, cx.session.rules().variant())).filter(is_covered);
        let Some(first) = covered.next() else { continue };
        let last = covered.next_back().unwrap_or(first);
        places.extend([band.x(first as f64 - 2.5), band.x(last as f64 + 2.5)]);
    }
    let low = places.iter().copied().reduce(f64::min)?;
    let high = places.iter().copied().reduce(f64::max)?;
    Some(AxisRange { low, high })
}

/// What is written in a cell that is large enough.
fn number(layer: Layer, cell: Cell, total: i64) -> Option<i64> {
    if cell.winner == Winner::Nobody {
        None
    } else if matches!(layer, Layer::Length | Layer::Openings) {
        measure(layer, cell).map(i64::from)
    } else {
        Some(total)
    }
}
