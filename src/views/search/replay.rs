//! The call tree and the panels around it.

use egui::{Rect, Ui};

use super::{
    Panel, Search,
    commands::{ENLARGE_TREE, FOLLOW, NEXT_HIT, STEP_OVER},
    page::{is_quiet, picture_tabs, text_size},
    panels, tree,
};
use crate::{
    analysis::trace::Trace,
    text::t,
    views::common::{
        command::{FIRST, FIT, LAST, ZOOM_IN, ZOOM_OUT},
        context::UiContext,
    },
    widgets::{self, Cut, GAP, panel, row},
};

pub fn show(ui: &mut Ui, mut page: Rect, view: &mut Search, cx: &mut UiContext<'_>, trace: &Trace) {
    let text_size = text_size(cx);
    let places = if view.scene.enlarged {
        Vec::new()
    } else if cx.session.prefs.projector {
        vec![cut_one_panel(ui, &mut page, &mut view.scene.panel, cx)]
    } else {
        cut_all_panels(ui, &mut page)
    };
    // A click takes effect at the end, so that all of a frame is about one step.
    let mut clicked = None;
    for (which, rect) in places {
        clicked = panels::show(ui, rect, which, trace, view.step, text_size).or(clicked);
    }
    let mut rect = panel(ui, page);
    if !is_quiet(cx) {
        row(ui, rect.cut_top(24.0, 4.0), |ui| tree_header(ui, view, cx));
    }
    let in_tree = tree::show(ui, rect, &mut view.camera, view.zoom, trace, view.step, text_size);
    if let Some(step) = in_tree.or(clicked) {
        view.go_to(step);
        ui.request_repaint();
    }
}

/// Cuts room off the page for one panel at a time, so that its text can be large.
fn cut_one_panel(
    ui: &mut Ui,
    page: &mut Rect,
    chosen: &mut Panel,
    cx: &UiContext<'_>,
) -> (Panel, Rect) {
    let which = *chosen;
    let width = if which == Panel::Code { 470.0 } else { 340.0 };
    let mut rect = panel(ui, page.cut_left(width, GAP));
    if !is_quiet(cx) {
        row(ui, rect.cut_top(28.0, 8.0), |ui| panel_tabs(ui, chosen));
    }
    (which, rect)
}

/// Cuts room for each panel off the left and the bottom of the page.
fn cut_all_panels(ui: &mut Ui, page: &mut Rect) -> Vec<(Panel, Rect)> {
    let mut code = page.cut_left((page.width() * 0.37).clamp(330.0, 460.0), GAP);
    let key = code.cut_bottom((code.height() * 0.27).max(134.0), GAP);
    let mut memo = page.cut_bottom(key.height(), GAP);
    let stack = memo.cut_left((memo.width() - GAP) * 0.46, GAP);
    vec![
        (Panel::Code, panel(ui, code)),
        (Panel::Key, panel(ui, key)),
        (Panel::Stack, panel(ui, stack)),
        (Panel::Memo, panel(ui, memo)),
    ]
}

fn panel_tabs(ui: &mut Ui, panel: &mut Panel) {
    if let Some(chosen) = widgets::choices(ui, "panel", *panel) {
        *panel = chosen;
    }
}

/// All the buttons that a quiet page leaves out.
pub fn folded_buttons(ui: &mut Ui, view: &mut Search, cx: &mut UiContext<'_>) {
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.horizontal(|ui| cx.buttons(ui, &[FIRST, LAST, STEP_OVER, NEXT_HIT]));
    panel_tabs(ui, &mut view.scene.panel);
    ui.scope(|ui| picture_tabs(ui, &mut view.scene.picture));
    ui.horizontal(|ui| camera_buttons(ui, view, cx));
}

fn camera_buttons(ui: &mut Ui, view: &Search, cx: &mut UiContext<'_>) {
    cx.switch(ui, FOLLOW, !view.camera.is_roaming);
    cx.buttons(ui, &[ZOOM_OUT, ZOOM_IN, FIT]);
    cx.switch(ui, ENLARGE_TREE, view.scene.enlarged);
}

fn tree_header(ui: &mut Ui, view: &mut Search, cx: &mut UiContext<'_>) {
    let is_roomy = ui.available_width() > 520.0;
    picture_tabs(ui, &mut view.scene.picture);
    widgets::at_right(ui, "zoom", |ui| {
        if is_roomy {
            camera_buttons(ui, view, cx);
        } else {
            widgets::menu(ui, &t!("tree-zoom"), |ui| {
                ui.horizontal(|ui| camera_buttons(ui, view, cx));
            });
        }
    });
}
