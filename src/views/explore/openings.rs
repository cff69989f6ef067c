//! Every move from the board, against the total.
//!
//! Each number has a row. Above them runs one more, with the winner of each game.

use std::collections::BTreeSet;

use egui::{Rect, Ui};

use super::{
    Explore, MapInSight, MapPicture,
    cell::{RowEnds, point_at_total, row_extent},
    map::{FIT_MARGIN, covered_range},
    selection::{at_total, choose_total, clicked},
    sizing::Pictures,
};
use crate::{
    analysis::{Cell, formula::Judgement},
    game::{Board, Player, limits},
    text::t,
    views::common::{context::UiContext, parts::heatmap_footer},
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
    /// In the top row, where a game that the mover wins looks like a winning move.
    OtherWins,
    Nobody,
    Unknown,
    /// The number is used, or the total is reached.
    Gone,
}

impl Look {
    /// `pick` is `None` in the top row.
    fn of(board: Board, total: i64, cell: Option<Cell>, pick: Option<u8>) -> Self {
        if total <= board.sum() || pick.is_some_and(|pick| !board.free().contains(pick)) {
            return Self::Gone;
        }
        let Some(cell) = cell else { return Self::Unknown };
        let Some(winner) = cell.winner.player() else { return Self::Nobody };
        match (winner == board.mover(), pick) {
            (false, None) => Self::OtherWins,
            (false, Some(_)) => Self::AllLose,
            (true, Some(pick)) if !cell.winning_openings.contains(pick) => Self::Loses,
            (true, Some(_)) if cell.winning_openings.len() == 1 => Self::OnlyWin,
            (true, _) => Self::Wins,
        }
    }

    fn paint(self, palette: &Palette, mover: Player) -> Paint {
        Paint::plain(match self {
            Self::Wins => palette.hue(mover).solid,
            Self::OnlyWin => palette.ink,
            Self::Loses => palette.panel.lerp_to_gamma(palette.wash, 0.4),
            Self::AllLose => palette.hue(mover.other()).pale,
            Self::OtherWins => palette.hue(mover.other()).solid,
            Self::Nobody => palette.wash,
            Self::Gone => palette.panel,
            Self::Unknown => return Paint::default(),
        })
    }

    /// A blank needs no entry in the legend.
    fn meaning(self, mover: Player) -> Option<String> {
        Some(match self {
            Self::Wins => t!("legend-winning", player = mover),
            Self::OnlyWin => t!("legend-only"),
            Self::Loses => t!("legend-losing"),
            Self::AllLose => t!("legend-all-lose"),
            Self::OtherWins => t!("legend-wins", player = mover.other()),
            Self::Nobody => t!("look-nobody"),
            Self::Unknown => t!("look-unknown"),
            Self::Gone => return None,
        })
    }
}

pub fn draw(
    ui: &mut Ui,
    mut rect: Rect,
    view: &mut Explore,
    cx: &mut UiContext<'_>,
    map: &MapInSight<'_>,
) {
    let legend = Legend::cut_from(ui, &mut rect);
    let visible =
        heatmap(view, cx, map).show(ui, rect, view.zoom_of(MapPicture::EveryOpening, cx.session));
    let entries = paint_cells(ui, &visible, map, cx.session.board());
    heatmap_footer(ui, cx, legend, &entries, &visible);
    point_at_move(ui, &visible, view, cx, map);
}

fn heatmap(view: &Explore, cx: &UiContext<'_>, map: &MapInSight<'_>) -> Heatmap {
    let rules = cx.session.rules();
    let max = rules.max();
    let rows = 1..=max + 1;
    let ends = RowEnds::of(max, view.sized_for(cx.session, Pictures::OfOneMax));
    let mut fit = None;
    if let Some(Zoom::Fit) = view.asked_zoom
        && let Some(judged_map) = map.active_judged_map()
    {
        fit = covered_range(cx, judged_map, [(max, Band::plain(max))].into_iter(), FIT_MARGIN);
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
        games: row_extent(rules),
        fit,
        selected: if cx.is_figure { None } else { Some((rows, rules.total())) },
        zoom: view.asked_zoom,
    }
}

/// Returns the legend for what it has painted.
fn paint_cells(
    ui: &Ui,
    visible: &VisibleCells,
    map: &MapInSight<'_>,
    board: Board,
) -> Vec<(Swatch, String)> {
    // A column is one game, so it is looked up once for all the rows.
    let Some((_, totals)) = visible.rows().next() else { return Vec::new() };
    let first_total = *totals.start();
    let max = board.rules().max();
    let columns: Vec<Option<Cell>> =
        totals.map(|total| map.revealed.cell_from_here(total)).collect();
    let column = |total: i64| columns[(total - first_total) as usize];

    let palette = Palette::of(ui);
    // A formula is about whole games.
    let judged_map = if board.moves() == 0 { map.active_judged_map() } else { None };
    let mut looks = BTreeSet::new();
    let mut dotted = None;
    let paint = |row: u8, total| {
        let opening = if row <= max { Some(row) } else { None };
        let look = Look::of(board, total, column(total), opening);
        looks.insert(look);
        let mut paint = look.paint(&palette, board.mover());
        if opening.is_none()
            && let Some(judged_map) = judged_map
            && judged_map.judgement(max, total) == judged_map.listed()
        {
            paint.marked = true;
            dotted = Some(judged_map.listed());
        }
        paint
    };
    let number = |pick: u8, total| {
        if pick > max {
            return if total > board.sum() { Some(total) } else { None };
        }
        let wins = column(total)?.winning_openings.contains(pick);
        wins.then_some(pick.into())
    };
    visible.paint(ui, paint, number);

    let entry = |look: Look| {
        Some((Swatch::Cell(look.paint(&palette, board.mover())), look.meaning(board.mover())?))
    };
    let mut entries: Vec<_> = looks.into_iter().filter_map(entry).collect();
    if let Some(judgement) = dotted {
        let dot = Swatch::Cell(Paint { color: Some(palette.wash), marked: true });
        let is_exception = judgement == Judgement::Fails;
        entries.push((dot, if is_exception { t!("look-exception") } else { t!("legend-covered") }));
    }
    entries
}

/// Tells about the move under the pointer, and plays it at its total on a click.
fn point_at_move(
    ui: &Ui,
    visible: &VisibleCells,
    view: &mut Explore,
    cx: &mut UiContext<'_>,
    map: &MapInSight<'_>,
) {
    let free = cx.session.board().free();
    let pick = visible.hovered().map(|(row, _)| row).filter(|&row| free.contains(row));
    point_at_total(visible, view, cx, map.revealed, pick);
    choose_total(ui, visible, view, cx);
    if let Some(pick) = pick
        && let Some((_, total)) = clicked(visible)
        && at_total(cx.session, total).is_some()
    {
        cx.play(pick);
    }
}
