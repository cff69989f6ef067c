//! The Search view: a recorded search, replayed step by step.

mod camera;
pub mod counts;
mod node;
mod panels;
mod spans;
mod tree;

use egui::{Rect, RichText, Ui};

use self::camera::TreeCamera;
use super::{parts::reveal_button, status::status};
use crate::{
    analysis::trace::Trace,
    game::{
        digits::{grouped, joined},
        limits,
    },
    gui::{
        cx::{Cx, Request},
        theme::{self, Palette},
        widgets::{self, Cut, GAP, card, muted, placeholder, row, within},
    },
    state::{Action, Command, Go, Moves, SearchOptions},
    text::{errors, name, narration::narrate, t},
    work::Lane,
};

pub fn show(ui: &mut Ui, mut page: Rect, cx: &mut Cx<'_>) {
    let (options, ink) = (cx.state.settings.search, Palette::of(ui).ink);
    let mut top = card(ui, page.cut_top(118.0, GAP));
    let Some(moves) = cx.shown.moves else {
        let below = widgets::headline(ui, top.cut_top(56.0, 8.0), &t!("search-hidden"), ink);
        let why = if cx.shown.verdicts.is_some() {
            t!("search-hidden-moves")
        } else {
            t!("search-hidden-all")
        };
        row(ui, below, |ui| muted(ui, why));
        return row(ui, top, |ui| reveal_button(ui, cx));
    };
    if let Some(trace) = moves.trace() {
        transport(ui, top.cut_top(28.0, 8.0), cx, trace);
        narration(ui, top, trace, cx.state.replay.step);
        return widgets::remember(&ui.ctx().clone(), "tree camera", |camera| {
            replay(ui, page, cx, moves, trace, camera)
        });
    }
    let Some((limit, smaller)) = moves.too_large() else {
        card(ui, page);
        row(ui, top, |ui| status(ui, cx, Lane::Search));
        return;
    };
    let below = widgets::headline(ui, top.cut_top(56.0, 8.0), &t!("search-too-large"), ink);
    row(ui, below, |ui| ui.label(errors::solve(limit)));
    row(ui, top, |ui| {
        if ui.button(t!("search-try", max = smaller.max(), total = smaller.total())).clicked() {
            cx.act(Action::SearchGame(smaller));
        }
        if !options.memo && ui.button(t!("search-memo-on")).clicked() {
            cx.act(Action::SetSearch(SearchOptions { memo: true, ..options }));
        }
    });
    if cx.state.rules().max() <= limits::SEARCH_MAX {
        let mut rest = card(ui, page);
        row(ui, rest.cut_top(28.0, 6.0), |ui| cx.switch(ui, Command::Compare, options.comparing));
        if options.comparing {
            counts::show(ui, rest, cx, moves);
        } else {
            placeholder(ui, rest, t!("search-count-anyway"));
        }
    }
}

pub fn draw_tree(ui: &mut Ui, rect: Rect, cx: &mut Cx<'_>, trace: &Trace) {
    widgets::remember(&ui.ctx().clone(), "tree camera", |camera| {
        tree::show(ui, rect, cx, trace, camera)
    });
}

fn transport(ui: &mut Ui, rect: Rect, cx: &mut Cx<'_>, trace: &Trace) {
    let search = &cx.state.replay;
    row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 9.0;
        cx.buttons(ui, &[Command::First, Command::Back, Command::Forward, Command::Last]);
        ui.scope(|ui| {
            ui.set_width(62.0);
            ui.vertical_centered_justified(|ui| {
                cx.toggle(
                    ui,
                    Command::Pause,
                    &if search.running { t!("pause") } else { t!("run") },
                    search.running,
                )
            });
        });
        cx.buttons(ui, &[Command::StepOver, Command::NextHit]);
        ui.add_space(8.0);
        let steps = grouped(trace.steps.len());
        let width = ui.available_width() - 62.0 - 15.0 * steps.len() as f32;
        if let Some(step) = widgets::slider(
            ui,
            &t!("step"),
            search.step as i64,
            0..=trace.last_step() as i64,
            width,
        ) {
            cx.act(Action::Go(Go::To(step as usize)));
        }
        ui.add_space(4.0);
        muted(ui, t!("step-of", step = search.step + 1, steps));
    });
}

fn narration(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize) {
    let counters = trace.counters(step);
    let room = match trace.start.rules() {
        rules if rules.reuse() => grouped(rules.total().max(0)),
        rules => format!("2{}", superscript(rules.max())),
    };
    let sentence = rect.cut_left(rect.width() - 262.0, 14.0);
    let size = if sentence.width() > 640.0 { 17.0 } else { 15.0 };
    row(ui, sentence, |ui| {
        ui.add(egui::Label::new(RichText::new(narrate(trace, step)).size(size)).wrap())
    });
    for (count, label, width) in [
        (counters.calls, t!("counter-calls", count = counters.calls), 76.0),
        (counters.memo_hits, t!("counter-hits", count = counters.memo_hits), 78.0),
        (counters.stored, t!("counter-stored", room), 94.0),
    ] {
        within(ui, rect.cut_left(width, 0.0).shrink2(egui::vec2(0.0, 10.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            let size = match trace.calls.len() {
                ..10_000 => 20.0,
                10_000..100_000 => 17.0,
                _ => 14.5,
            };
            ui.label(RichText::new(grouped(count)).font(theme::bold(size)))
                .accessible_name(format!("{} {label}", grouped(count)));
            ui.label(RichText::new(label).size(12.0).weak());
        });
    }
}

fn superscript(number: u8) -> String {
    let digits = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    joined(number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]), "")
}

fn replay(
    ui: &mut Ui,
    mut page: Rect,
    cx: &mut Cx<'_>,
    moves: Moves<'_>,
    trace: &Trace,
    camera: &mut TreeCamera,
) {
    let step = cx.state.replay.step;
    camera.roaming ^= cx.for_view.contains(&Command::Follow);
    let mut left = page.cut_left((page.width() * 0.37).clamp(330.0, 460.0), GAP);
    let key = card(ui, left.cut_bottom((left.height() * 0.27).max(134.0), GAP));
    panels::listing(ui, card(ui, left), trace, step);
    panels::key(ui, key, trace, step);

    let comparing = cx.state.settings.search.comparing;
    let mut below =
        if comparing { Rect::NOTHING } else { page.cut_bottom(key.height() + 20.0, GAP) };
    let mut main = card(ui, page);
    row(ui, main.cut_top(24.0, 4.0), |ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) =
            (24.0, egui::vec2(8.0, 2.0));
        ui.spacing_mut().item_spacing.x = 4.0;
        if widgets::segmented(
            ui,
            [(false, t!("tree")), (true, name("command", Command::Compare))],
            comparing,
        )
        .is_some()
        {
            cx.requests.push(Request::Run(Command::Compare));
        }
        if !comparing {
            widgets::at_right(ui, "zoom", |ui| {
                cx.switch(ui, Command::Follow, !camera.roaming);
                cx.buttons(ui, &[Command::ZoomOut, Command::ZoomIn, Command::Fit]);
            });
        }
    });
    if comparing {
        return counts::show(ui, main, cx, moves);
    }
    tree::show(ui, main, cx, trace, camera);
    panels::stack(ui, card(ui, below.cut_left((below.width() - GAP) / 2.0, GAP)), trace, step);
    panels::memo(ui, card(ui, below), trace, step);
}
