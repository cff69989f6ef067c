//! Every opening for one max, against the total.
//!
//! Each opening has a row. Above them runs one more, with the winner of each game.

use egui::{Color32, Id, Rect, Ui};

use super::cell::{RowEnds, game, tooltip};
use crate::{
    analysis::{Cell, formula::Judgement},
    game::{Winner, limits},
    gui::{
        context::ViewContext,
        theme::Palette,
        views::parts::zoom_buttons,
        widgets::{self, AxisRange, Band, Cut, Heatmap, Paint, Swatch, VisibleCells, row},
    },
    state::{Action, Map, explore::ExploreAction},
    text::t,
};

pub fn draw(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, map: Map<'_>) {
    let below = rect.cut_bottom(24.0, 0.0);
    let visible = heatmap(cx).show(ui, rect);
    paint_cells(ui, &visible, map, cx.state.rules().max());
    row(ui, below, |ui| {
        legend(ui);
        if !cx.is_figure {
            zoom_buttons(ui, cx, t!("openings-axes"));
        }
    });
    point_at_opening(visible, cx, map);
}

fn heatmap(cx: &ViewContext<'_>) -> Heatmap {
    let rules = cx.state.rules();
    let max = rules.max();
    let rows = 1..=max + 1;
    let ends = RowEnds::of(cx.state, max);
    Heatmap {
        id: Id::unique("openings"),
        name: t!("openings-map", max),
        bands: rows.clone().map(Band::plain).collect(),
        numbered_to: max,
        totals: 1..=limits::REUSE_TOTAL,
        home: AxisRange { low: 0.5, high: ends.home },
        reach: AxisRange { low: 0.5, high: ends.reach },
        selected: if cx.is_figure { None } else { Some((rows, rules.total())) },
        zoom: cx.zoom(),
    }
}

fn paint_cells(ui: &Ui, visible: &VisibleCells, map: Map<'_>, max: u8) {
    // A column is one game, so it is looked up once for all the rows.
    let Some((_, totals)) = visible.rows().next() else { return };
    let first_total = *totals.start();
    let cell_at = map.cells();
    let columns: Vec<Option<Cell>> = totals.map(|total| cell_at(max, total)).collect();
    let column = |total: i64| columns[(total - first_total) as usize];

    let palette = Palette::of(ui);
    let losing = losing_color(&palette);
    let paint = |pick: u8, total| {
        let Some(cell) = column(total) else { return Paint::default() };
        if pick > max {
            let color = Some(palette.solid(cell.winner));
            return Paint { color, marked: is_marked(map, max, total) };
        }
        Paint::plain(match cell.winner {
            Winner::Nobody => palette.solid(Winner::Nobody),
            Winner::Second => palette.second.pale,
            Winner::First if !cell.winning_openings.contains(pick) => losing,
            Winner::First if cell.winning_openings.len() == 1 => palette.ink,
            Winner::First => palette.first.solid,
        })
    };
    let number = |pick: u8, total| {
        if pick > max {
            return Some(total);
        }
        let wins = column(total)?.winning_openings.contains(pick);
        wins.then_some(pick.into())
    };
    visible.paint(ui, paint, number);
}

/// A conjecture's exceptions are marked or, if it has none for this max, its games.
fn is_marked(map: Map<'_>, max: u8, total: i64) -> bool {
    let Some(survey) = map.survey() else { return false };
    let has_exceptions = survey.counts(max)[Judgement::Fails] > 0;
    let marked = if has_exceptions { Judgement::Fails } else { Judgement::Holds };
    survey.judgement(max, total) == marked
}

/// The colour of an opening that loses a game which another would win.
fn losing_color(palette: &Palette) -> Color32 {
    palette.panel.lerp_to_gamma(palette.wash, 0.4)
}

fn legend(ui: &mut Ui) {
    let palette = Palette::of(ui);
    let entries = [
        (Swatch::plain(palette.first.solid), t!("legend-opening")),
        (Swatch::plain(palette.ink), t!("legend-only")),
        (Swatch::plain(losing_color(&palette)), t!("legend-losing")),
        (Swatch::plain(palette.second.pale), t!("legend-all-lose")),
    ];
    widgets::legend(ui, &entries);
}

/// Tells about the opening under the pointer, and selects it on a click.
fn point_at_opening(visible: VisibleCells, cx: &mut ViewContext<'_>, map: Map<'_>) {
    let max = cx.state.rules().max();
    let Some((pick, total)) = visible.hovered() else { return };
    let Some(rules) = game(cx.state, max, total) else { return };
    let opening = if pick <= max { Some(pick) } else { None };
    let response = visible.response.on_hover_ui_at_pointer(|ui| tooltip(ui, map, rules, opening));
    if response.clicked() {
        match opening {
            Some(pick) => cx.act(ExploreAction::SelectOpening(rules, pick)),
            None => cx.act(Action::SetRules(rules)),
        }
    }
}
