//! The map of every game, in one panel or in two.

use egui::{Rect, Ui};

use super::{
    Difficulties, Explore, JudgedMap, Layer, MapInSight, MapPicture, RowInSight,
    axis::MapAxis,
    cell::point_at_game,
    colors::{MapColors, measure},
    selection::choose_game,
    stripes,
};
use crate::{
    analysis::{Cell, formula::Judgement},
    game::{Winner, pool_sum},
    text::{t, wording::ranges},
    views::common::{context::UiContext, parts::heatmap_footer},
    widgets::{
        self, AxisRange, Band, Heatmap, Legend, Swatch, VisibleCells, Zoom, placeholder,
        theme::Palette,
    },
    work::row_length,
};

/// Below this width the toolbar has no room to say that the map is not about the board, so the legend does.
pub const NARROW: f32 = 900.0;

/// So many cells lie on each side of the games that Fit frames.
pub const FIT_MARGIN: f64 = 2.5;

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
    let Some(heatmap) = heatmap(view, cx, map, extent) else {
        placeholder(ui, rect, t!("map-no-rows"));
        return;
    };
    let has_no_note = rect.width() < NARROW || cx.session.is_quiet();
    let mut left_out = map.rows();
    left_out.retain(|&max| heatmap.bands().all(|band| band.y != max));
    let legend = Legend::cut_from(ui, &mut rect);
    // In class, the sentence is an answer.
    if let MapPicture::Stripes(axis) = map.picture
        && map.active_judged_map().is_none()
        && cx.revealed.everything
    {
        let sentence = stripes::sentence(axis, cx.session.rules().variant());
        widgets::footnote(ui, &mut rect, sentence);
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
    visible.paint(ui, paint, |max, total| number(map, cell_at(max, total)?));

    let mut entries = colors.legend();
    if visible.cropped_sides().contains(&true) {
        entries.push((Swatch::Sign("…"), t!("legend-cropped")));
    }
    if !left_out.is_empty() {
        entries.push((
            Swatch::Sign("!"),
            t!("legend-left-out", maxes = ranges(left_out.into_iter().collect())),
        ));
    }
    if has_no_note && cx.session.board().moves() > 0 && !cx.is_figure {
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
    let mut heatmap = if let MapPicture::Stripes(axis) = map.picture {
        stripes::heatmap(cx, map, axis)?
    } else {
        MapAxis::of(&view.scene, cx.session).heatmap(cx, map)?
    };
    heatmap.zoom = view.asked_zoom;
    // A total of 0 is reached before any move, so it has only a winner.
    if map.layer != Layer::Winner {
        heatmap.totals = 1..=*heatmap.totals.end();
    }
    // Nothing is cropped if all that the formulas choose is in sight.
    if let Some(judged_map) = map.active_judged_map()
        && map.rows().into_iter().all(|max| judged_map.counts(max).unsettled() == 0)
    {
        let rows = heatmap.bands().map(|band| (band.y, band));
        heatmap.games = covered_range(cx, judged_map, rows, 0.0).unwrap_or(heatmap.games);
    }
    if extent == Extent::Whole {
        heatmap.home = heatmap.fit.take().unwrap_or(heatmap.home);
        heatmap.zoom = Some(Zoom::Fit);
    } else if let Some(Zoom::Fit) = heatmap.zoom
        && let Some(judged_map) = map.active_judged_map()
    {
        let rows = heatmap.bands().map(|band| (band.y, band));
        heatmap.fit = covered_range(cx, judged_map, rows, FIT_MARGIN).or(heatmap.fit);
    }
    Some(heatmap)
}

/// The stretch of the axis that holds every game that a formula covers, and so many cells more.
/// Each row comes with its max.
pub fn covered_range(
    cx: &UiContext<'_>,
    judged_map: &JudgedMap,
    rows: impl Iterator<Item = (u8, Band)>,
    margin: f64,
) -> Option<AxisRange> {
    let mut range = None;
    for (max, band) in rows {
        if judged_map.counts(max).covered() == 0 {
            continue;
        }
        let is_covered = |&total: &i64| {
            matches!(judged_map.judgement(max, total), Judgement::Holds | Judgement::Fails)
        };
        let mut covered = (1..=row_length(max, cx.session.rules().variant())).filter(is_covered);
        let Some(first) = covered.next() else { continue };
        let last = covered.next_back().unwrap_or(first);
        let range = range.get_or_insert(AxisRange::NOTHING);
        range.take_in(band.x(first as f64 - margin));
        range.take_in(band.x(last as f64 + margin));
    }
    range
}

/// What is written in a cell that is large enough. One that a formula leaves out stays blank.
fn number(map: &MapInSight<'_>, cell: Cell) -> Option<i64> {
    let total = cell.rules.total();
    let judgement = map.active_judged_map().map(|judged| judged.judgement(cell.rules.max(), total));
    if cell.winner == Winner::Nobody || judgement == Some(Judgement::Outside) {
        None
    } else if matches!(map.layer, Layer::Length | Layer::Openings) {
        measure(map.layer, cell).map(i64::from)
    } else {
        Some(total)
    }
}
