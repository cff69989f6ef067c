//! Calls with and without the memo: for this game, and against max.

use egui::{Rect, RichText, Role, Sense, Ui};
use egui_plot::{Line, LineStyle, MarkerShape, PlotBounds, Points};

use crate::{
    analysis::trace::{Comparison, Count, curve},
    game::{Board, print::grouped},
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        views::status::status,
        widgets::{self, Cut, row, within},
    },
    state::Moves,
    text::t,
    work::Lane,
};

fn text(count: Count) -> String {
    match count {
        Count::Exactly(calls) => grouped(calls),
        Count::MoreThan(calls) => t!("counts-more", count = calls),
    }
}

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, moves: Moves<'_>) {
    let start = cx.state.search.start.board();
    let mut figures = rect.cut_top(54.0, 4.0);
    if let Some(own) = moves.calls(start) {
        let width = figures.width() * 0.42;
        for (label, count, width) in [
            (t!("counts-with"), own.with_memo, width),
            (t!("counts-without"), own.without_memo, figures.width() - width),
        ] {
            within(ui, figures.cut_left(width, 0.0), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                ui.label(RichText::new(label).size(16.0).weak());
                ui.label(RichText::new(text(count)).font(theme::bold(if rect.width() > 420.0 {
                    21.0
                } else {
                    18.0
                })));
            });
        }
    }
    row(ui, rect.cut_bottom(32.0, 0.0), |ui| {
        if cx.is_figure || !status(ui, cx, Lane::Search) {
            let caption = t!("counts-caption", reuse = start.rules.reuse());
            ui.add(egui::Label::new(RichText::new(caption).size(12.0).weak()).wrap());
        }
    });
    let curve: Vec<Comparison> =
        curve(start.rules).map_while(|rules| moves.calls(Board::new(rules))).collect();
    plot(ui, rect, &curve, start.rules.max());
}

fn plot(ui: &mut Ui, rect: Rect, curve: &[Comparison], max: u8) {
    let palette = Palette::of(ui);
    let power = |exponent: f64| match exponent.round() as u32 {
        exponent @ ..3 => 10_u32.pow(exponent).to_string(),
        exponent @ ..6 => t!("counts-thousands", count = 10_u32.pow(exponent - 3)),
        exponent => t!("counts-millions", count = 10_u64.pow(exponent.min(18) - 6)),
    };
    // The points of one series, those that are exact or those that were cut off.
    let points = |with_memo: bool, exact: bool| {
        let point =
            |each: &Comparison| match if with_memo { each.with_memo } else { each.without_memo } {
                Count::Exactly(calls) if exact && calls > 0 => {
                    Some([each.rules.max().into(), (calls as f64).log10()])
                }
                Count::MoreThan(calls) if !exact => {
                    Some([each.rules.max().into(), (calls as f64).log10()])
                }
                _ => None,
            };
        curve.iter().filter_map(point).collect::<Vec<[f64; 2]>>()
    };
    let shown = within(ui, rect, |ui| {
        let plot = widgets::plot(ui, "calls", rect.size(), [|x| format!("{x:.0}"), power])
            .show_grid([false, true]);
        plot.sense(Sense::hover()).show(ui, |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max(
                [0.4, -0.3],
                [f64::from(max.max(16)) + 0.6, 8.3],
            ));
            for (with_memo, color, style, shape) in [
                (false, palette.muted, LineStyle::dashed_dense(), MarkerShape::Diamond),
                (true, palette.ink, LineStyle::Solid, MarkerShape::Circle),
            ] {
                // The line breaks where a count was cut off, or it would pass below that mark.
                for run in points(with_memo, true).chunk_by(|a, b| b[0] - a[0] < 1.5) {
                    plot.line(
                        Line::new("", run.to_vec())
                            .color(color)
                            .style(style)
                            .width(1.5)
                            .allow_hover(false),
                    );
                }
                plot.points(
                    Points::new("", points(with_memo, true))
                        .color(color)
                        .shape(shape)
                        .radius(4.0)
                        .allow_hover(false),
                );
                plot.points(
                    Points::new("", points(with_memo, false))
                        .color(color)
                        .shape(MarkerShape::Up)
                        .radius(6.0)
                        .allow_hover(false),
                );
            }
            plot.pointer_coordinate()
        })
    });
    widgets::describe(&shown.response, Role::Image, || t!("counts-name"));
    if let Some(each) = shown.inner.and_then(|pointer| curve.get((pointer.x - 0.5) as usize)) {
        shown.response.on_hover_text_at_pointer(t!(
            "counts-point",
            max = each.rules.max(),
            total = each.rules.total(),
            with = text(each.with_memo),
            without = text(each.without_memo)
        ));
    }
}
