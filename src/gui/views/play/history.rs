//! The move list, the chart of who was winning, and the review.

use std::ops::RangeInclusive;

use egui::{Button, Rect, RichText, Role, ScrollArea, Sense, Ui, vec2};
use egui_plot::{Bar, BarChart, HLine, PlotBounds};

use crate::{
    game::{Board, Player, digits::joined},
    gui::{
        cx::Cx,
        theme::{self, Palette},
        views::{parts::reveal_button, status::status},
        widgets::{self, Cut, muted, note, placeholder, row, title},
    },
    state::{Action, Blunder, Command, Go, Moves, Record, Seat},
    text::{t, wording},
    work::{Lane, Question, Status},
};

/// A game with reuse can have 10,000 moves. This many are shown, around the current one.
const SHOWN_MOVES: usize = 48;

fn window(game: &Record) -> RangeInclusive<usize> {
    let last = game.moves();
    let first = game.cursor().saturating_sub(SHOWN_MOVES / 2).min(last.saturating_sub(SHOWN_MOVES));
    first..=last.min(first + SHOWN_MOVES)
}

pub fn moves(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>) {
    let (state, palette) = (cx.state, Palette::of(ui));
    let (game, paused) = (&state.games.current, state.computer.is_paused());
    row(ui, rect.cut_top(28.0, 8.0), |ui| {
        title(ui, t!("move-list"));
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 9.0;
        widgets::at_right(ui, "steps", |ui| {
            cx.buttons(ui, &[Command::First, Command::Back, Command::Forward, Command::Last]);
            let options = state.settings.play;
            let has_computer = options.first != Seat::Person || options.second != Seat::Person;
            ui.add_enabled_ui(has_computer && !game.position().is_over(), |ui| {
                cx.toggle(
                    ui,
                    Command::Pause,
                    &if paused { t!("resume") } else { t!("pause") },
                    paused,
                );
            });
        });
    });
    let last = game.moves();
    if last == 0 {
        return placeholder(ui, rect, t!("move-list-empty"));
    }
    let blunders = cx.shown.moves.and_then(Moves::review).unwrap_or_default();
    let id = ui.make_persistent_id("cursor");
    let has_moved = ui.data(|data| data.get_temp(id)) != Some(game.cursor());
    ui.data_mut(|data| data.insert_temp(id, game.cursor()));
    let chip = |ui: &mut Ui, after: usize| {
        let (player, pick) = (Player::after(after), game.line().played()[after]);
        let (hue, is_current) = (palette.hue(player), after + 1 == game.cursor());
        let slip = if blunders.iter().any(|blunder| blunder.before.moves as usize == after) {
            "?"
        } else {
            ""
        };
        let (fill, ink) =
            if after < game.cursor() { (hue.solid, hue.on_solid) } else { (hue.pale, palette.ink) };
        let button =
            Button::new(RichText::new(format!("{pick}{slip}")).font(theme::bold(14.0)).color(ink));
        let button = button
            .fill(fill)
            .corner_radius(theme::corners(player, 28.0))
            .min_size(vec2(32.0, 28.0));
        let name = t!("move-name", number = after + 1, player, pick);
        let response = ui.add(if is_current { button.stroke((2.5, palette.ink)) } else { button });
        if is_current && has_moved {
            response.scroll_to_me(None);
        }
        response.accessible_name(&name).on_hover_text(name).clicked()
    };
    widgets::within(ui, rect, |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing) =
                (3.0, vec2(4.0, 4.0));
            ui.horizontal_wrapped(|ui| {
                let range = window(game);
                if *range.start() > 0 {
                    muted(ui, t!("moves-earlier", moves = range.start()));
                }
                for after in *range.start()..*range.end() {
                    if chip(ui, after) {
                        cx.act(Action::Go(Go::To(after + 1)));
                    }
                }
                if *range.end() < last {
                    muted(ui, t!("moves-later", moves = last - range.end()));
                }
            });
        });
    });
}

pub fn chart_and_review(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>) {
    let (state, game) = (cx.state, &cx.state.games.current);
    row(ui, rect.cut_top(28.0, 2.0), |ui| {
        title(ui, t!("chart"));
        if cx.shown.moves.is_some() {
            note(ui, t!("chart-note"));
        } else {
            widgets::at_right(ui, "reveal", |ui| reveal_button(ui, cx));
        }
    });
    let Some(moves) = cx.shown.moves else { return placeholder(ui, rect, t!("chart-hidden")) };
    if state.rules().foregone().is_some() {
        return placeholder(ui, rect, t!("chart-foregone"));
    }
    if let Some(blunders) =
        moves.review().filter(|all| !all.is_empty() || game.cursor() == game.moves())
    {
        review(ui, rect.cut_bottom(52.0, 2.0), cx, &blunders);
    }
    let is_aside = state.question(Lane::Table).and_then(Question::board) != Some(state.board());
    if is_aside && matches!(state.status(Lane::Table), Some(Status::Halted(_))) {
        row(ui, rect.cut_bottom(28.0, 2.0), |ui| status(ui, cx, Lane::Table));
    }
    chart(ui, rect, cx, moves);
}

fn chart(ui: &mut Ui, rect: Rect, cx: &mut Cx<'_>, moves: Moves<'_>) {
    let (palette, game) = (Palette::of(ui), &cx.state.games.current);
    let (range, boards): (_, Vec<Board>) = (window(game), game.line().boards().collect());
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
    let right = (*range.end()).max(range.start() + top.min(SHOWN_MOVES as f64) as usize) as f64;
    let bounds = PlotBounds::from_min_max([*range.start() as f64 - 0.6, -top], [right + 0.6, top]);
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
            cx.act(Action::Go(Go::To(after)));
        }
        let verdict = wording::verdict(evaluation.winner, evaluation.length, after as u32);
        shown.response.on_hover_text_at_pointer(t!("chart-point", moves = after, verdict));
    }
}

fn review(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>, blunders: &[Blunder]) {
    let Some(&Blunder { before, pick, would_have_won }) = blunders.last() else {
        return drop(row(ui, rect, |ui| ui.add(egui::Label::new(t!("review-clean")).wrap())));
    };
    let better = match would_have_won.len() {
        ..=6 => wording::any_of(would_have_won),
        _ => t!("review-others", picks = joined(would_have_won.iter().take(5), ", ")),
    };
    let after = before.moves as usize;
    let text = t!("review", player = before.mover(), number = after + 1, pick, better);
    row(ui, rect.cut_left(rect.width() - 88.0, 6.0), |ui| {
        ui.add(egui::Label::new(RichText::new(text).size(13.5)).wrap())
    });
    if row(ui, rect, |ui| ui.button(t!("review-go")).clicked()) {
        cx.act(Action::Go(Go::To(after)));
    }
}
