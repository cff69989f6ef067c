//! Every opening for one max, against the total.
//!
//! Each opening has a row. Above them runs one more, with the winner of each game.

use std::collections::BTreeSet;

use egui::{Rect, Ui};

use super::{
    cell::{RowEnds, game, tooltip},
    logic::{Explore, ExploreAction, MapInSight},
    map::covered_range,
};
use crate::{
    analysis::{Cell, formula::Judgement},
    game::{Player, Winner, limits},
    session::Action,
    text::t,
    views::common::{context::ViewContext, parts::heatmap_footer},
    widgets::{
        AxisRange, Band, Heatmap, Legend, Paint, Panel, RowAxis, Swatch, VisibleCells, Zoom,
        theme::Palette,
    },
};

/// What a cell can show, in the order of the legend.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Wins,
    OnlyWin,
    Loses,
    AllLose,
    /// In the top row, where a game that the first player wins looks like a winning opening.
    SecondWins,
    Nobody,
    Unknown,
}

impl Look {
    fn of(cell: Option<Cell>, opening: Option<u8>) -> Self {
        let Some(cell) = cell else { return Self::Unknown };
        match (cell.winner, opening) {
            (Winner::Nobody, _) => Self::Nobody,
            (Winner::Second, None) => Self::SecondWins,
            (Winner::Second, Some(_)) => Self::AllLose,
            (Winner::First, Some(pick)) if !cell.winning_openings.contains(pick) => Self::Loses,
            (Winner::First, Some(_)) if cell.winning_openings.len() == 1 => Self::OnlyWin,
            (Winner::First, _) => Self::Wins,
        }
    }

    fn paint(self, palette: &Palette) -> Paint {
        Paint::plain(match self {
            Self::Wins => palette.first.solid,
            Self::OnlyWin => palette.ink,
            Self::Loses => palette.panel.lerp_to_gamma(palette.wash, 0.4),
            Self::AllLose => palette.second.pale,
            Self::SecondWins => palette.second.solid,
            Self::Nobody => palette.wash,
            Self::Unknown => return Paint::default(),
        })
    }

    fn meaning(self) -> String {
        match self {
            Self::Wins => t!("legend-opening"),
            Self::OnlyWin => t!("legend-only"),
            Self::Loses => t!("legend-losing"),
            Self::AllLose => t!("legend-all-lose"),
            Self::SecondWins => t!("legend-wins", player = Player::Second),
            Self::Nobody => t!("legend-nobody"),
            Self::Unknown => t!("legend-unknown"),
        }
    }
}

pub fn draw(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Explore>, map: MapInSight<'_>) {
    let legend = Legend::cut_from(ui, &mut rect);
    let visible = heatmap(cx, map).show(ui, rect, &mut cx.memory.openings);
    let entries = paint_cells(ui, &visible, map, cx.session.rules().max());
    heatmap_footer(ui, cx, legend, &entries, &visible);
    point_at_opening(visible, cx, map);
}

fn heatmap(cx: &ViewContext<'_, Explore>, map: MapInSight<'_>) -> Heatmap {
    let rules = cx.session.rules();
    let max = rules.max();
    let rows = 1..=max + 1;
    let ends = RowEnds::of(cx.session, max);
    let mut fit = None;
    if let Some(Zoom::Fit) = cx.zoom
        && let Some(survey) = map.active_survey()
    {
        fit = covered_range(cx, survey, [(max, Band::plain(max))].into_iter());
    }
    Heatmap {
        name: t!("openings-map", max),
        panels: vec![Panel::plain(rows.clone().map(Band::plain).collect())],
        row_axis: Some(RowAxis {
            title: t!("axis-opening"),
            short_title: t!("axis-opening-short"),
            top_label: Some(t!("axis-winner")),
        }),
        x_title: Some(t!("total")),
        totals: 1..=limits::REUSE_TOTAL,
        home: AxisRange { low: 0.5, high: ends.home },
        reach: AxisRange { low: 0.5, high: ends.reach },
        fit,
        selected: if cx.is_figure { None } else { Some((rows, rules.total())) },
        zoom: cx.zoom,
    }
}

/// Returns the legend for what it has painted.
fn paint_cells(
    ui: &Ui,
    visible: &VisibleCells,
    map: MapInSight<'_>,
    max: u8,
) -> Vec<(Swatch, String)> {
    // A column is one game, so it is looked up once for all the rows.
    let Some((_, totals)) = visible.rows().next() else { return Vec::new() };
    let first_total = *totals.start();
    let cell_at = map.shown.cells();
    let columns: Vec<Option<Cell>> = totals.map(|total| cell_at(max, total)).collect();
    let column = |total: i64| columns[(total - first_total) as usize];

    let palette = Palette::of(ui);
    let survey = map.active_survey();
    let mut looks = BTreeSet::new();
    let mut dotted = None;
    let paint = |row: u8, total| {
        let opening = if row <= max { Some(row) } else { None };
        let look = Look::of(column(total), opening);
        looks.insert(look);
        let mut paint = look.paint(&palette);
        if opening.is_none()
            && let Some(survey) = survey
            && survey.judgement(max, total) == survey.listed()
        {
            paint.marked = true;
            dotted = Some(survey.listed());
        }
        paint
    };
    let number = |pick: u8, total| {
        if pick > max {
            return Some(total);
        }
        let wins = column(total)?.winning_openings.contains(pick);
        wins.then_some(pick.into())
    };
    visible.paint(ui, paint, number);

    let entry = |look: Look| (Swatch::Cell(look.paint(&palette)), look.meaning());
    let mut entries: Vec<_> = looks.into_iter().map(entry).collect();
    if let Some(judgement) = dotted {
        let dot = Swatch::Cell(Paint { color: Some(palette.wash), marked: true });
        let is_exception = judgement == Judgement::Fails;
        entries
            .push((dot, if is_exception { t!("legend-exception") } else { t!("legend-covered") }));
    }
    entries
}

/// Tells about the opening under the pointer, and selects it on a click.
fn point_at_opening(visible: VisibleCells, cx: &mut ViewContext<'_, Explore>, map: MapInSight<'_>) {
    let max = cx.session.rules().max();
    let Some((pick, total)) = visible.hovered() else { return };
    let Some(rules) = game(cx.session, max, total) else { return };
    let opening = if pick <= max { Some(pick) } else { None };
    let response =
        visible.response.on_hover_ui_at_pointer(|ui| tooltip(ui, cx, map.shown, rules, opening));
    if response.clicked() {
        match opening {
            Some(pick) => cx.act(ExploreAction::SelectOpening(rules, pick)),
            None => cx.send(Action::SetRules(rules)),
        }
    }
}
