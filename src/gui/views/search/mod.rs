//! The Search view: a recorded search, replayed step by step.

mod camera;
mod commands;
mod counts;
mod figures;
mod node;
mod panels;
mod sidebar;
mod spans;
mod tree;
mod twins;

use egui::{Rect, RichText, Ui};

use self::commands::{
    BACK, COMPARE, ENLARGE_TREE, FIRST, FOLLOW, FORWARD, LAST, NEXT_HIT, PAUSE, STEP_OVER,
};
use self::{camera::TreeCamera, node::text_size};
use super::{Sidebar, ViewUi, parts::reveal_button, status::status};
use crate::{
    analysis::trace::Trace,
    game::{
        limits,
        print::{grouped, joined},
    },
    gui::{
        command::common::{FIT, ZOOM_IN, ZOOM_OUT},
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, Cut, GAP, card, muted, row, within},
    },
    state::search::{Panel, Picture, SearchAction, SearchOptions, Steps},
    text::{errors, narration::narrate, t},
    work::Lane,
};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar { options: Some(sidebar::show), ..Sidebar::USUAL },
    commands: commands::ALL,
    takes_numbers: false,
    figures: figures::FIGURES,
    files: figures::FILES,
};

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    let (options, ink) = (cx.state.screen.search, Palette::of(ui).ink);
    if options.picture != Picture::Tree && cx.state.rules().max() <= limits::SEARCH_MAX {
        let is_question = options.picture != Picture::Twins && cx.shown.moves.is_none();
        let height = if is_question { 106.0 } else { page.height() };
        return comparison(ui, card(ui, page.cut_top(height, 0.0)), cx);
    }
    let mut top = card(ui, page.cut_top(118.0, GAP));
    if let Some(trace) = Steps::of(cx.state).trace() {
        transport(ui, top.cut_top(28.0, 8.0), cx, trace);
        narration(ui, top, trace, cx.state.search.step, text_size(cx));
        return widgets::remember(&ui.ctx().clone(), "tree camera", |camera| {
            replay(ui, page, cx, trace, camera)
        });
    }
    let Some((limit, smaller)) = Steps::of(cx.state).too_large() else {
        row(ui, top, |ui| status(ui, cx, Lane::Search));
        return;
    };
    let below = widgets::headline(ui, top.cut_top(56.0, 8.0), &t!("search-too-large"), ink);
    row(ui, below, |ui| ui.label(errors::solve(limit)));
    row(ui, top, |ui| {
        if ui.button(t!("search-try", max = smaller.max(), total = smaller.total())).clicked() {
            cx.act(SearchAction::SearchGame(smaller));
        }
        if !options.memo && ui.button(t!("search-memo-on")).clicked() {
            cx.act(SearchAction::SetOptions(SearchOptions { memo: true, ..options }));
        }
        if cx.state.rules().max() <= limits::SEARCH_MAX {
            cx.button(ui, COMPARE);
        }
    });
}

fn picture_tabs(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let options = cx.state.screen.search;
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) =
        (24.0, egui::vec2(7.0, 2.0));
    ui.spacing_mut().item_spacing.x = 4.0;
    if let Some(picture) = widgets::choices(ui, "view-of-search", options.picture) {
        cx.act(SearchAction::SetOptions(SearchOptions { picture, ..options }));
    }
}

/// The pictures that are about the whole search, and so have no steps.
fn comparison(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    row(ui, rect.cut_top(28.0, 10.0), |ui| {
        picture_tabs(ui, cx);
        if cx.shown.moves.is_none() {
            widgets::at_right(ui, "reveal", |ui| reveal_button(ui, cx));
        }
    });
    match (cx.state.screen.search.picture, cx.shown.moves) {
        (Picture::Twins, _) => twins::show(ui, rect, cx),
        (_, Some(moves)) => counts::show(ui, rect, cx, moves),
        (_, None) => drop(widgets::headline(
            ui,
            rect.cut_top(34.0, 0.0),
            &t!("counts-question"),
            Palette::of(ui).ink,
        )),
    }
}

fn draw_tree(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, trace: &Trace) {
    widgets::remember(&ui.ctx().clone(), "tree camera", |camera| {
        tree::show(ui, rect, cx, trace, camera)
    });
}

fn transport(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, trace: &Trace) {
    let search = &cx.state.search;
    row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 9.0;
        cx.buttons(ui, &[FIRST, BACK, FORWARD, LAST]);
        ui.scope(|ui| {
            ui.set_width(62.0);
            ui.vertical_centered_justified(|ui| {
                cx.toggle(
                    ui,
                    PAUSE,
                    &if search.running { t!("pause") } else { t!("run") },
                    search.running,
                )
            });
        });
        cx.buttons(ui, &[STEP_OVER, NEXT_HIT]);
        ui.add_space(8.0);
        // How many steps are to come would hint at the answer.
        if cx.shown.moves.is_none() {
            return drop(muted(ui, t!("step-number", step = search.step + 1)));
        }
        let steps = grouped(trace.steps.len());
        let width = ui.available_width() - 62.0 - 15.0 * steps.len() as f32;
        if let Some(step) = widgets::slider(
            ui,
            &t!("step"),
            search.step as i64,
            0..=trace.last_step() as i64,
            width,
        ) {
            cx.act(SearchAction::GoTo(step as usize));
        }
        ui.add_space(4.0);
        muted(ui, t!("step-of", step = search.step + 1, steps));
    });
}

fn narration(ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize, text_size: f32) {
    let counters = trace.counters(step);
    let room = match trace.start.rules() {
        rules if rules.reuse() => grouped(rules.total().max(0)),
        rules => format!("2{}", superscript(rules.max())),
    };
    let stretch = text_size / 12.5;
    let sentence = rect.cut_left(rect.width() - 14.0 - 252.0 * stretch, 14.0);
    let size = if sentence.width() > 640.0 { 17.0 } else { 15.0 };
    row(ui, sentence, |ui| {
        ui.add(egui::Label::new(RichText::new(narrate(trace, step)).size(size)).wrap())
    });
    for (count, label, width) in [
        (counters.calls, t!("counter-calls", count = counters.calls), 76.0),
        (counters.memo_hits, t!("counter-hits", count = counters.memo_hits), 78.0),
        (counters.stored, t!("counter-stored", room), 94.0),
    ] {
        within(ui, rect.cut_left(width * stretch, 0.0).shrink2(egui::vec2(0.0, 8.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            let size = match counters.calls {
                ..10_000 => 20.0,
                10_000..100_000 => 17.0,
                _ => 14.5,
            };
            ui.label(RichText::new(grouped(count)).font(theme::bold(size)))
                .accessible_name(format!("{} {label}", grouped(count)));
            ui.label(RichText::new(label).size(text_size).weak());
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
    cx: &mut ViewContext<'_>,
    trace: &Trace,
    camera: &mut TreeCamera,
) {
    let (step, options, size) = (cx.state.search.step, cx.state.screen.search, text_size(cx));
    camera.roaming ^= cx.was_run(FOLLOW);
    let panel = |ui: &mut Ui, rect: Rect, panel| match panel {
        Panel::Memo => panels::memo(ui, rect, trace, step, size),
        Panel::Code => panels::listing(ui, rect, trace, step),
        Panel::Stack => panels::stack(ui, rect, trace, step, size),
        Panel::Key => panels::key(ui, rect, trace, step, size),
    };
    if cx.state.prefs.projector && !options.enlarged {
        // One panel at a time, so that its type can be large.
        let mut side =
            card(ui, page.cut_left(if options.panel == Panel::Code { 470.0 } else { 340.0 }, GAP));
        if let Some(chosen) =
            row(ui, side.cut_top(28.0, 8.0), |ui| widgets::choices(ui, "panel", options.panel))
        {
            cx.act(SearchAction::SetOptions(SearchOptions { panel: chosen, ..options }));
        }
        panel(ui, side, options.panel);
    } else if !options.enlarged {
        let mut left = page.cut_left((page.width() * 0.37).clamp(330.0, 460.0), GAP);
        let key = left.cut_bottom((left.height() * 0.27).max(134.0), GAP);
        let mut memo = page.cut_bottom(key.height(), GAP);
        let stack = memo.cut_left((memo.width() - GAP) * 0.46, GAP);
        for (rect, which) in
            [(left, Panel::Code), (key, Panel::Key), (stack, Panel::Stack), (memo, Panel::Memo)]
        {
            panel(ui, card(ui, rect), which);
        }
    }

    let mut main = card(ui, page);
    row(ui, main.cut_top(24.0, 4.0), |ui| {
        let is_roomy = ui.available_width() > 520.0;
        picture_tabs(ui, cx);
        widgets::at_right(ui, "zoom", |ui| {
            if is_roomy {
                cx.switch(ui, FOLLOW, !camera.roaming);
                cx.buttons(ui, &[ZOOM_OUT, ZOOM_IN, FIT]);
            }
            cx.switch(ui, ENLARGE_TREE, options.enlarged);
        });
    });
    tree::show(ui, main, cx, trace, camera);
}
