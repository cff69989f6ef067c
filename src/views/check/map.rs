//! The answers on the map, with the wrong ones marked.

use std::ops::RangeInclusive;

use egui::{Rect, Ui};

use super::Check;
use crate::{
    analysis::check::{Attempt, Marks, USUAL_MAXES, USUAL_TOTALS},
    game::{Winner, limits, pool_sum},
    text::{t, wording},
    views::common::{
        context::UiContext,
        parts::{heatmap_footer, max_axis},
        request::Request,
    },
    widgets::{
        AxisRange, Band, Heatmap, Legend, Paint, Panel, Swatch, VisibleCells, Zoom, theme::Palette,
    },
};

/// Totals beyond this are left off the map, where coordinates would lose their precision.
const FARTHEST_TOTAL: i64 = 1_000_000_000;

pub fn show(ui: &mut Ui, mut rect: Rect, view: &mut Check, cx: &mut UiContext<'_>, marks: &Marks) {
    // The legend takes some of the panel's padding.
    rect.max.y += 4.0;
    let legend = Legend::cut_from(ui, &mut rect);
    let visible = heatmap(view.zoom, marks).show(ui, rect, &mut view.map);
    paint_cells(ui, &visible, marks);
    heatmap_footer(ui, cx, legend, &legend_entries(marks, &Palette::of(ui)), &visible);
    point_at_answer(visible, cx, marks);
}

/// The map has the usual games, and grows only to take in the smallest wrong one. The large games
/// would leave most of it empty.
fn top_row(marks: &Marks) -> u8 {
    let wrong_max = marks.first_wrong.map_or(0, |wrong| wrong.rules.max());
    wrong_max.max(*USUAL_MAXES.end() as u8)
}

fn totals(marks: &Marks) -> RangeInclusive<i64> {
    let wrong_total = marks.first_wrong.map_or(0, |wrong| wrong.rules.total());
    let (first, last) = USUAL_TOTALS.into_inner();
    wrong_total.clamp(-FARTHEST_TOTAL, first)..=wrong_total.clamp(last, FARTHEST_TOTAL)
}

/// The answer that was given for a game, and the true winner.
fn answer_at(marks: &Marks, max: u8, total: i64) -> Option<(Attempt, Winner)> {
    let index = marks.sheet.find(max, total)?;
    Some((marks.sheet.attempts[index], marks.winners[index]))
}

fn heatmap(zoom: Option<Zoom>, marks: &Marks) -> Heatmap {
    let totals = totals(marks);
    let reach = AxisRange { low: *totals.start() as f64 - 0.5, high: *totals.end() as f64 + 0.5 };
    // One total far out must not push the ordinary ones out of sight.
    let past_every_pool = pool_sum(limits::MAX) as f64 + 12.5;
    let home = AxisRange { low: reach.low.max(-20.5), high: reach.high.min(past_every_pool) };
    let selected = marks.first_wrong.map(|wrong| wrong.rules);
    Heatmap {
        name: t!("check-map"),
        panels: vec![Panel::plain((1..=top_row(marks)).map(Band::plain).collect())],
        row_axis: Some(max_axis()),
        x_title: Some(t!("total")),
        fit: None,
        totals,
        home,
        reach,
        games: reach,
        selected: selected.map(|game| (game.max()..=game.max(), game.total())),
        zoom,
    }
}

/// If any answer is wrong, the right ones are faded.
fn paint_cells(ui: &Ui, visible: &VisibleCells, marks: &Marks) {
    let palette = Palette::of(ui);
    let has_wrong = marks.score().wrong > 0;
    let paint = |max, total| {
        let Some((answer, winner)) = answer_at(marks, max, total) else { return Paint::default() };
        let is_wrong = answer.is_wrong(winner);
        let mut color = palette.solid(winner);
        if has_wrong && !is_wrong {
            color = palette.faded(color);
        }
        Paint { color: Some(color), marked: is_wrong }
    };
    let number = |max, total| marks.sheet.find(max, total).is_some().then_some(total);
    visible.paint(ui, paint, number);
}

fn legend_entries(marks: &Marks, palette: &Palette) -> Vec<(Swatch, String)> {
    let mut entries = Vec::new();
    for (winner, score) in marks.by_winner {
        if score.checked > 0 {
            let text = match winner.player() {
                Some(player) => t!("legend-player", player),
                None => t!("look-nobody"),
            };
            // Beside a wrong answer the right ones are faded.
            let solid = palette.solid(winner);
            let swatch = match (marks.score().wrong, score.wrong) {
                (0, _) => Swatch::plain(solid),
                (_, 0) => Swatch::plain(palette.faded(solid)),
                _ => Swatch::Pair([palette.faded(solid), solid].map(Paint::plain)),
            };
            entries.push((swatch, text));
        }
    }
    if marks.score().wrong > 0 {
        let marked = Paint { color: Some(palette.wash), marked: true };
        entries.push((Swatch::Cell(marked), t!("legend-wrong")));
    }
    let totals = totals(marks);
    let top_row = top_row(marks);
    let cells = i64::from(top_row) * (totals.end() - totals.start() + 1);
    let is_on_map =
        |answer: &&Attempt| answer.rules.max() <= top_row && totals.contains(&answer.rules.total());
    if (marks.sheet.attempts.iter().filter(is_on_map).count() as i64) < cells {
        entries.push((Swatch::Cell(Paint::default()), t!("legend-not-given")));
    }
    entries
}

/// Tells about the answer under the pointer, and explains its game on a click.
fn point_at_answer(visible: VisibleCells, cx: &mut UiContext<'_>, marks: &Marks) {
    let Some((max, total)) = visible.hovered() else { return };
    let Some((answer, winner)) = answer_at(marks, max, total) else { return };
    if visible.response.clicked() {
        cx.request(Request::ShowSearch(answer.rules));
    }
    visible.response.on_hover_text_at_pointer(t!(
        "check-point",
        call = wording::leetcode(answer.rules, winner).unwrap_or_default(),
        verdict = wording::verdict(winner, None, 0),
        line = answer.line.to_string(),
        given = answer.given
    ));
}
