//! The chart of who was winning.

use std::ops::Range;

use egui::{Align2, Rect, Response, Role, Sense, Stroke, Ui};
use egui_plot::{Bar, BarChart, HLine, PlotBounds};

use super::{
    logic::{Play, PlayAction, blunders},
    moves::shown_part,
    review,
};
use crate::{
    analysis::Evaluation,
    game::{Board, Player},
    session::Moves,
    text::{t, wording},
    views::common::{context::ViewContext, status::status},
    widgets::{
        self, Cut, note, row,
        theme::{self, Palette},
        title,
    },
    work::{Lane, Status},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Play>, moves: Moves<'_>) {
    let is_at_end = cx.session.game().cursor() == cx.session.game().moves();
    if let Some(blunders) = blunders(moves)
        && (is_at_end || !blunders.is_empty())
    {
        let left = rect.cut_left(rect.width() * 0.48, 24.0);
        review::show(ui, left.with_min_y(left.top() + 4.0), cx, moves, &blunders);
    }
    row(ui, rect.cut_top(24.0, 2.0), |ui| {
        title(ui, t!("chart"));
        note(ui, t!("chart-note"));
    });
    // Work on the current board is reported under the tiles.
    let is_halted = matches!(cx.session.status(Lane::Table), Some(Status::Halted(_)));
    if is_halted && !cx.session.is_asking_about(cx.session.board()) {
        row(ui, rect.cut_bottom(28.0, 2.0), |ui| status(ui, cx, Lane::Table));
    }
    draw(ui, rect, cx, moves);
}

pub fn draw(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, Play>, moves: Moves<'_>) {
    let palette = Palette::of(ui);
    let game = cx.session.game();
    let boards: Vec<Board> = game.line().boards().collect();
    let range = shown_part(0..game.moves() + 1, game.cursor());
    let bars: Vec<Bar> = range
        .clone()
        .filter_map(|played| {
            bar(&palette, moves.evaluation(boards[played])?, played, game.cursor())
        })
        .collect();
    let bounds = bounds(&bars, range);

    let shown = widgets::within(ui, rect, |ui| {
        let x_label = |x: f64| format!("{x:.0}");
        let y_label = |y: f64| format!("{:.0}", y.abs());
        let plot = widgets::plot(ui, "chart", rect.size(), [x_label, y_label]);
        plot.sense(Sense::CLICK).show(ui, |plot| {
            plot.set_plot_bounds(bounds);
            plot.hline(HLine::new("", 0.0).color(palette.border));
            plot.bar_chart(BarChart::new("", bars).allow_hover(false));
            plot.pointer_coordinate().map(|point| point.x.round().max(0.0) as usize)
        })
    });
    paint_players(ui, *shown.transform.frame());
    widgets::describe(&shown.response, Role::Image, || t!("chart-name"));
    if shown.response.hovered()
        && let Some(played) = shown.inner
        && let Some(&board) = boards.get(played)
        && let Some(evaluation) = moves.evaluation(board)
    {
        point_at_bar(shown.response, cx, evaluation, played);
    }
}

/// The bar of the board after `played` moves: as long as the rest of the game, upward if the first
/// player is winning and downward if the second is.
fn bar(palette: &Palette, evaluation: &Evaluation, played: usize, cursor: usize) -> Option<Bar> {
    let winner = evaluation.winner.player()?;
    let moves_left = f64::from(evaluation.length?) - played as f64;
    // A finished game keeps a sliver of its winner's colour.
    let length = moves_left.max(0.3);
    let height = if winner == Player::First { length } else { -length };
    let solid = palette.hue(winner).solid;
    let fill = if played > cursor { palette.faded(solid) } else { solid };
    let edge =
        if played == cursor { Stroke::new(2.0, palette.ink) } else { Stroke::new(0.0, fill) };
    Some(Bar::new(played as f64, height).width(0.7).fill(fill).stroke(edge))
}

fn bounds(bars: &[Bar], range: Range<usize>) -> PlotBounds {
    let top = bars.iter().map(|bar| bar.value.abs()).fold(2.0, f64::max) * 1.15;
    // The longest bar says how many moves are to come. With room for them, the bars keep their width.
    let expected_end = range.start + top.min(48.0) as usize;
    let right = expected_end.max(range.end - 1) as f64;
    PlotBounds::from_min_max([range.start as f64 - 0.6, -top], [right + 0.6, top])
}

/// Names the player of each half of the chart.
fn paint_players(ui: &Ui, frame: Rect) {
    for (player, align) in
        [(Player::First, Align2::RIGHT_TOP), (Player::Second, Align2::RIGHT_BOTTOM)]
    {
        let corner = align.pos_in_rect(&frame);
        let color = Palette::of(ui).hue(player).text;
        ui.painter().text(corner, align, t!("Player", player), theme::regular(12.0), color);
    }
}

/// Tells the verdict of the bar under the pointer, and goes to its board on a click.
fn point_at_bar(
    response: Response,
    cx: &mut ViewContext<'_, Play>,
    evaluation: &Evaluation,
    played: usize,
) {
    if response.clicked() {
        cx.act(PlayAction::GoTo(played));
    }
    let verdict = wording::verdict(evaluation.winner, evaluation.length, played as u32);
    response.on_hover_text_at_pointer(t!("chart-point", moves = played, verdict));
}
