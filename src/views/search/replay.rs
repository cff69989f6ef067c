//! The call tree and the panels around it.

use egui::{Rect, Ui};

use super::{
    commands::{ENLARGE_TREE, FIRST, FOLLOW, LAST, NEXT_HIT, STEP_OVER},
    is_quiet,
    logic::{Panel, Search, SearchAction, SearchOptions},
    panels, picture_tabs, text_size, tree,
};
use crate::{
    analysis::trace::Trace,
    text::t,
    views::common::{command::Command, context::ViewContext},
    widgets::{self, Cut, GAP, panel, row},
};

pub fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Search>, trace: &Trace) {
    if !cx.view.options.enlarged {
        if cx.session.prefs.projector {
            one_panel(ui, &mut page, cx, trace);
        } else {
            all_panels(ui, &mut page, cx, trace);
        }
    }
    let mut rect = panel(ui, page);
    if !is_quiet(cx) {
        row(ui, rect.cut_top(24.0, 4.0), |ui| tree_header(ui, cx));
    }
    tree::show(ui, rect, cx, trace);
}

/// Cuts room off the page for one panel at a time, so that its text can be large.
fn one_panel(ui: &mut Ui, page: &mut Rect, cx: &mut ViewContext<'_, Search>, trace: &Trace) {
    let options = cx.view.options;
    let width = if options.panel == Panel::Code { 470.0 } else { 340.0 };
    let mut rect = panel(ui, page.cut_left(width, GAP));
    if !is_quiet(cx) {
        row(ui, rect.cut_top(28.0, 8.0), |ui| panel_tabs(ui, cx));
    }
    show_panel(ui, rect, cx, trace, options.panel);
}

fn panel_tabs(ui: &mut Ui, cx: &mut ViewContext<'_, Search>) {
    let options = cx.view.options;
    if let Some(panel) = widgets::choices(ui, "panel", options.panel) {
        cx.act(SearchAction::SetOptions(SearchOptions { panel, ..options }));
    }
}

/// All the buttons that a quiet page leaves out.
pub fn folded_buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Search>) {
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.horizontal(|ui| cx.buttons(ui, &[FIRST, LAST, STEP_OVER, NEXT_HIT]));
    panel_tabs(ui, cx);
    ui.scope(|ui| picture_tabs(ui, cx));
    ui.horizontal(|ui| camera_buttons(ui, cx));
}

fn camera_buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Search>) {
    cx.switch(ui, FOLLOW, !cx.memory.camera.is_roaming);
    cx.buttons(ui, &[Command::ZOOM_OUT, Command::ZOOM_IN, Command::FIT]);
    cx.switch(ui, ENLARGE_TREE, cx.view.options.enlarged);
}

/// Cuts room for each panel off the left and the bottom of the page.
fn all_panels(ui: &mut Ui, page: &mut Rect, cx: &mut ViewContext<'_, Search>, trace: &Trace) {
    let mut code = page.cut_left((page.width() * 0.37).clamp(330.0, 460.0), GAP);
    let key = code.cut_bottom((code.height() * 0.27).max(134.0), GAP);
    let mut memo = page.cut_bottom(key.height(), GAP);
    let stack = memo.cut_left((memo.width() - GAP) * 0.46, GAP);
    show_panel(ui, panel(ui, code), cx, trace, Panel::Code);
    show_panel(ui, panel(ui, key), cx, trace, Panel::Key);
    show_panel(ui, panel(ui, stack), cx, trace, Panel::Stack);
    show_panel(ui, panel(ui, memo), cx, trace, Panel::Memo);
}

pub fn show_panel(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut ViewContext<'_, Search>,
    trace: &Trace,
    panel: Panel,
) {
    let step = cx.view.step;
    match panel {
        Panel::Code => {
            if let Some(chosen) = panels::listing::show(ui, rect, trace, step) {
                cx.act(SearchAction::GoTo(chosen));
            }
        }
        Panel::Key => panels::key::show(ui, rect, trace, step, text_size(cx)),
        Panel::Stack => panels::stack::show(ui, rect, trace, step, text_size(cx)),
        Panel::Memo => panels::memo::show(ui, rect, trace, step, text_size(cx)),
    }
}

fn tree_header(ui: &mut Ui, cx: &mut ViewContext<'_, Search>) {
    let is_roomy = ui.available_width() > 520.0;
    picture_tabs(ui, cx);
    widgets::at_right(ui, "zoom", |ui| {
        if is_roomy {
            camera_buttons(ui, cx);
        } else {
            widgets::menu(ui, &t!("tree-zoom"), |ui| {
                ui.horizontal(|ui| camera_buttons(ui, cx));
            });
        }
    });
}
