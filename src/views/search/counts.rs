//! Calls with and without the memo: for this game, and against max.

use egui::{Align2, Color32, Label, Rect, RichText, Role, Sense, TextWrapMode, Ui};
use egui_plot::{Line, LineStyle, MarkerShape, PlotBounds, PlotPoint, PlotUi, Points, Text, VLine};

use super::Search;
use crate::{
    analysis::trace::{Comparison, Count},
    game::{Board, print::grouped},
    session::{Moves, Session},
    text::{
        notation::{power_of_two, superscript},
        t, wording,
    },
    views::common::{context::UiContext, parts::still_tiles, status::status},
    widgets::{
        self, Cut, row,
        theme::{self, Palette, type_size},
        within,
    },
    work::Lane,
};

pub fn show(ui: &mut Ui, mut rect: Rect, view: &Search, cx: &mut UiContext<'_>, moves: Moves<'_>) {
    let start = view.start().board();
    let top = rect.cut_top(54.0, 4.0);
    if let Some(comparison) = view.calls(moves, start) {
        totals(ui, top, comparison);
    }
    reasons(ui, rect.cut_top(54.0, 6.0), start);
    row(ui, rect.cut_bottom(2.0 * theme::legible(ui, type_size::NOTE) + 8.0, 0.0), |ui| {
        if !cx.is_figure && status(ui, cx, Lane::Search) {
            return;
        }
        let caption = t!("counts-caption", reuse = start.rules().reuse());
        ui.add(
            Label::new(RichText::new(caption).size(theme::legible(ui, type_size::NOTE)).weak())
                .wrap(),
        );
    });
    plot(ui, rect, &view.calls_by_max(moves), start.rules().max());
}

/// While the counts are hidden: the game, and a blank for each guess.
pub fn question(ui: &mut Ui, mut rect: Rect, view: &Search, session: &Session) {
    let rules = session.rules();
    let ink = Palette::of(ui).ink;
    let below = widgets::headline(ui, rect.cut_top(60.0, 10.0), &t!("counts-question"), ink);
    // Elsewhere the sidebar says the rules.
    if session.prefs.projector {
        row(ui, below, |ui| widgets::note(ui, wording::rules(rules)));
    }
    let mut blanks = rect.cut_bottom(rect.height().min(240.0) * 0.5, 10.0);
    still_tiles(ui, rect, rules, view.start().played());
    let left = blanks.cut_left(blanks.width() / 2.0, 0.0);
    for (half, label) in [(left, t!("counts-with")), (blanks, t!("counts-without"))] {
        within(ui, half, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(label).size(type_size::TITLE));
                ui.label(RichText::new("?").font(theme::bold(type_size::HUGE)));
            })
        });
    }
}

fn count_text(count: Count) -> String {
    match count {
        Count::Exactly(calls) => grouped(calls),
        Count::MoreThan(calls) => t!("counts-more", count = calls),
    }
}

/// The two counts for this game, side by side.
fn totals(ui: &mut Ui, mut rect: Rect, comparison: Comparison) {
    let size = if rect.width() > 420.0 { type_size::TITLE } else { type_size::HEADING };
    total(
        ui,
        rect.cut_left(rect.width() / 2.0, 0.0),
        t!("counts-with"),
        comparison.with_memo,
        size,
    );
    total(ui, rect, t!("counts-without"), comparison.without_memo, size);
}

/// Why the two counts grow as they do, each below its count.
fn reasons(ui: &mut Ui, mut rect: Rect, start: Board) {
    let rules = start.rules();
    let n = start.free().len() as u8;
    let (with_memo, without) = if rules.reuse() {
        (t!("counts-why-sums", sums = start.needed().max(0), n), t!("counts-why-lines"))
    } else {
        let masks = t!("counts-why-masks", n, power = power_of_two(n), masks = 1_u64 << n);
        (masks, t!("counts-why-orders", n, orders = factorial(n)))
    };
    let left = rect.cut_left(rect.width() / 2.0 - 16.0, 16.0);
    for (place, reason) in [(left, with_memo), (rect, without)] {
        widgets::fitted_paragraph(ui, place, "", &reason, type_size::LEAD);
    }
}

/// As the right side of an equation, which is rounded where it would be too long to read.
fn factorial(n: u8) -> String {
    let product: u128 = (1..=u128::from(n)).product();
    let exponent = product.ilog10();
    if exponent < 13 {
        return format!("= {}", grouped(product));
    }
    let leading = product as f64 / 10_f64.powi(exponent as i32);
    format!("≈ {leading:.1} × 10{}", superscript(exponent as u8))
}

fn total(ui: &mut Ui, rect: Rect, label: String, count: Count, size: f32) {
    within(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.label(RichText::new(label).size(type_size::LARGE).weak());
        ui.label(RichText::new(count_text(count)).font(theme::bold(size)));
    });
}

/// The x axis is max, and the y axis is the calls' power of ten.
fn plot(ui: &mut Ui, rect: Rect, curve: &[Comparison], max: u8) {
    let palette = Palette::of(ui);
    let without_memo = CallSeries {
        count: |comparison| comparison.without_memo,
        color: palette.muted,
        line: LineStyle::dashed_dense(),
        marker: MarkerShape::Diamond,
    };
    let with_memo = CallSeries {
        count: |comparison| comparison.with_memo,
        color: palette.ink,
        line: LineStyle::Solid,
        marker: MarkerShape::Circle,
    };
    let bounds = PlotBounds::from_min_max([0.4, -0.3], [f64::from(max.max(16)) + 0.6, 8.3]);
    let shown = within(ui, rect, |ui| {
        let plot = widgets::plot(ui, "calls", rect.size(), [|x| format!("{x:.0}"), power_of_ten]);
        plot.show_grid([false, true]).sense(Sense::hover()).show(ui, |plot| {
            plot.set_plot_bounds(bounds);
            plot.vline(VLine::new("", max).color(palette.muted).width(1.0).allow_hover(false));
            let name = RichText::new(t!("counts-this-max", max)).size(type_size::SMALL);
            // The label keeps to the side that has the room.
            let (side, shift) =
                if max > 8 { (Align2::RIGHT_TOP, -0.15) } else { (Align2::LEFT_TOP, 0.15) };
            let corner = PlotPoint::new(f64::from(max) + shift, 8.25);
            plot.text(
                Text::new("", corner, name).anchor(side).color(palette.ink).allow_hover(false),
            );
            without_memo.draw(plot, curve);
            with_memo.draw(plot, curve);
            plot.pointer_coordinate()
        })
    });
    widgets::describe(&shown.response, Role::Image, || t!("counts-name"));
    // The curve starts at max 1.
    if let Some(pointer) = shown.inner
        && let Some(nearest) = curve.get((pointer.x - 0.5) as usize)
    {
        shown.response.on_hover_text_at_pointer(tooltip(nearest));
    }
}

fn power_of_ten(exponent: f64) -> String {
    match exponent.round() as u32 {
        exponent @ 0..3 => 10_u32.pow(exponent).to_string(),
        exponent @ 3..6 => t!("counts-thousands", count = 10_u32.pow(exponent - 3)),
        exponent => t!("counts-millions", count = 10_u64.pow(exponent.min(18) - 6)),
    }
}

fn tooltip(comparison: &Comparison) -> String {
    t!(
        "counts-point",
        max = comparison.rules.max(),
        total = comparison.rules.total(),
        with = count_text(comparison.with_memo),
        without = count_text(comparison.without_memo)
    )
}

/// One line of the plot.
struct CallSeries {
    count: fn(&Comparison) -> Count,
    color: Color32,
    line: LineStyle,
    marker: MarkerShape,
}

impl CallSeries {
    fn draw(&self, plot: &mut PlotUi<'_>, curve: &[Comparison]) {
        let mut exact = Vec::new();
        let mut cut_off = Vec::new();
        for comparison in curve {
            let point = |calls: u64| [f64::from(comparison.rules.max()), (calls as f64).log10()];
            match (self.count)(comparison) {
                // A log scale has no place for 0.
                Count::Exactly(0) => {}
                Count::Exactly(calls) => exact.push(point(calls)),
                Count::MoreThan(calls) => cut_off.push(point(calls)),
            }
        }
        // The line breaks where a count was cut off, or it would pass below that mark.
        for run in exact.chunk_by(|[max, _], [next_max, _]| next_max - max < 1.5) {
            let line = Line::new("", run.to_vec()).color(self.color).style(self.line);
            plot.line(line.width(1.5).allow_hover(false));
        }
        let marks =
            |points: Vec<[f64; 2]>| Points::new("", points).color(self.color).allow_hover(false);
        plot.points(marks(exact).shape(self.marker).radius(4.0));
        plot.points(marks(cut_off).shape(MarkerShape::Up).radius(6.0));
    }
}
