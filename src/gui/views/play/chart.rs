//! The chart of who was winning.

use egui::{Rect, Role, Sense, Ui};
use egui_plot::{Bar, BarChart, HLine, PlotBounds};

use super::{moves::shown_part, review::review};
use crate::{
    game::{Board, Player},
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        views::status::status,
        widgets::{self, Cut, note, row, title},
    },
    state::{Moves, play::PlayAction},
    text::{t, wording},
    work::{Lane, Status},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, moves: Moves<'_>) {
    let (state, game) = (cx.state, cx.state.game());
    row(ui, rect.cut_top(28.0, 2.0), |ui| {
        title(ui, t!("chart"));
        note(ui, t!("chart-note"));
    });
    if let Some(blunders) =
        moves.review().filter(|all| !all.is_empty() || game.cursor() == game.moves())
    {
        review(ui, rect.cut_bottom(58.0, 2.0), cx, &blunders);
    }
    let is_aside = !state.is_asking_about_board();
    if is_aside && matches!(state.status(Lane::Table), Some(Status::Halted(_))) {
        row(ui, rect.cut_bottom(28.0, 2.0), |ui| status(ui, cx, Lane::Table));
    }
    draw(ui, rect, cx, moves);
}

pub fn draw(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, moves: Moves<'_>) {
    let (palette, game) = (Palette::of(ui), cx.state.game());
    let (range, boards): (_, Vec<Board>) =
        (shown_part(0..game.moves() + 1, game.cursor()), game.line().boards().collect());
    let height = |after: usize| {
        let evaluation = moves.evaluation(boards[after])?;
        let (winner, left) =
            (evaluation.winner.player()?, f64::from(evaluation.length?) - after as f64);
        // A finished game keeps a sliver of its winner's colour.
        Some((winner, left.max(0.3) * if winner == Player::First { 1.0 } else { -1.0 }))
    };
    let bars: Vec<Bar> = (range.clone())
        .filter_map(|after| {
            let (winner, height) = height(after)?;
            let color = if after > game.cursor() {
                palette.faded(palette.hue(winner).solid)
            } else {
                palette.hue(winner).solid
            };
            let edge = if after == game.cursor() { (2.0, palette.ink) } else { (0.0, color) };
            Some(Bar::new(after as f64, height).width(0.7).fill(color).stroke(edge))
        })
        .collect();
    let top = bars.iter().map(|bar| bar.value.abs()).fold(2.0, f64::max) * 1.15;
    let right = (range.end - 1).max(range.start + top.min(48.0) as usize) as f64;
    let bounds = PlotBounds::from_min_max([range.start as f64 - 0.6, -top], [right + 0.6, top]);
    let shown = widgets::within(ui, rect, |ui| {
        let plot = widgets::plot(
            ui,
            "chart",
            rect.size(),
            [|x| format!("{x:.0}"), |y| format!("{:.0}", y.abs())],
        );
        plot.sense(Sense::CLICK).show(ui, |plot| {
            plot.set_plot_bounds(bounds);
            plot.hline(HLine::new("", 0.0).color(palette.border));
            plot.bar_chart(BarChart::new("", bars).allow_hover(false));
            plot.pointer_coordinate().map(|point| point.x.round().max(0.0) as usize)
        })
    });
    let frame = *shown.transform.frame();
    for (corner, align, player) in [
        (frame.right_top(), egui::Align2::RIGHT_TOP, Player::First),
        (frame.right_bottom(), egui::Align2::RIGHT_BOTTOM, Player::Second),
    ] {
        ui.painter().text(
            corner,
            align,
            t!("Player", player),
            theme::regular(12.0),
            palette.hue(player).text,
        );
    }
    widgets::describe(&shown.response, Role::Image, || t!("chart-name"));
    let pointed = shown.inner.filter(|_| shown.response.hovered());
    if let Some((after, evaluation)) =
        pointed.and_then(|after| Some((after, moves.evaluation(*boards.get(after)?)?)))
    {
        if shown.response.clicked() {
            cx.act(PlayAction::GoTo(after));
        }
        let verdict = wording::verdict(evaluation.winner, evaluation.length, after as u32);
        shown.response.on_hover_text_at_pointer(t!("chart-point", moves = after, verdict));
    }
}
