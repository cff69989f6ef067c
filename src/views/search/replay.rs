//! The replay: what happens at this step, the code with its values, the call tree and the memo.

use egui::{Rect, Ui};
use strum::VariantArray;

use super::{
    Panel, Search,
    camera::READABLE_CALLS,
    commands::{COPY_LISTING, ENLARGE_TREE, FOLLOW},
    narration,
    page::{offer_small_game, picture_tabs, small_game, text_size, too_large, use_small_buttons},
    panels, transport, tree,
};
use crate::{
    analysis::trace::Trace,
    solver::Style,
    text::{listing::CodeLanguage, name, t},
    views::common::{
        command::{FIT, ZOOM_IN, ZOOM_OUT},
        context::UiContext,
        status::status,
    },
    widgets::{self, Cut, panel, row},
    work::Lane,
};

/// The panels stand closer than elsewhere, since a small window needs all its room.
const GAP: f32 = 7.0;
const HEADER_HEIGHT: f32 = 24.0;

/// Where the panels lie. One that is out of sight has no place.
struct Places {
    code: Option<Rect>,
    calls: Option<Rect>,
    memo: Option<Rect>,
    tree: Rect,
}

pub fn show(ui: &mut Ui, mut page: Rect, view: &mut Search, cx: &mut UiContext<'_>) {
    let has_transport = !cx.session.is_quiet() || view.too_large().is_some();
    let top_height = if has_transport { (page.height() * 0.15).clamp(90.0, 120.0) } else { 70.0 };
    let mut top = panel(ui, page.cut_top(top_height, GAP)).expand2(egui::vec2(0.0, 2.0));
    if let Some(limit) = view.too_large().cloned() {
        too_large(ui, top, view, cx, &limit);
        // The code is the same at any size, and can still be copied.
        show_code(ui, panel(ui, page), view, cx, None);
        return;
    }
    let places = Places::cut_from(ui, page, view, cx);
    let Some(trace) = view.trace().cloned() else {
        // The panels stand before the search is recorded, so that nothing jumps under a slider.
        row(ui, top, |ui| status(ui, cx, Lane::Search));
        if let Some(code) = places.code {
            show_code(ui, code, view, cx, None);
        }
        return;
    };
    if has_transport {
        transport::show(ui, top.cut_top(28.0, 4.0), view, cx, &trace);
    }
    narration::show(ui, top, cx, &trace, view.step);

    // A click takes effect at the end, so that all of a frame is about one step.
    let mut clicked = None;
    if let Some(code) = places.code {
        clicked = show_code(ui, code, view, cx, Some(&trace));
    }
    if let Some(calls) = places.calls {
        panels::calls::show(ui, calls, &trace, view.step, text_size(cx));
    }
    if let Some(memo) = places.memo {
        clicked = clicked.or(view.memo.show(ui, memo, &trace, view.step, text_size(cx)));
    }
    clicked = clicked.or(show_tree(ui, places.tree, view, cx, &trace));
    if let Some(step) = clicked {
        view.go_to(step);
        ui.request_repaint();
    }
}

fn code_width(page: Rect) -> f32 {
    (page.width() * 0.44).clamp(400.0, 620.0)
}

impl Places {
    /// Paints the panels, and keeps the room inside each.
    fn cut_from(ui: &mut Ui, mut page: Rect, view: &mut Search, cx: &UiContext<'_>) -> Self {
        let mut places = Self { code: None, calls: None, memo: None, tree: page };
        if view.scene.enlarged {
            // The tree has it all.
        } else if cx.session.prefs.projector {
            // One panel at a time, so that its text can be large.
            let shown = view.scene.shown_panel();
            let mut rect = panel(ui, page.cut_left(490.0, GAP));
            if !cx.session.is_quiet() {
                row(ui, rect.cut_top(HEADER_HEIGHT, 6.0), |ui| panel_tabs(ui, view));
            }
            match shown {
                Panel::Code => places.code = Some(rect),
                Panel::Stack => places.calls = Some(rect),
                Panel::Memo => places.memo = Some(rect),
            }
        } else {
            let mut left = page.cut_left(code_width(page), GAP);
            let calls_height = (left.height() * 0.4 - 58.0).clamp(100.0, 260.0);
            places.calls = Some(panel(ui, left.cut_bottom(calls_height, GAP)));
            places.code = Some(panel(ui, left));
            if view.scene.memo {
                places.memo = Some(panel(ui, page.cut_bottom(calls_height.max(116.0), GAP)));
            }
        }
        places.tree = panel(ui, page);
        places
    }
}

fn panel_tabs(ui: &mut Ui, view: &mut Search) {
    use_small_buttons(ui);
    let mut tabs = Vec::new();
    for &panel in Panel::VARIANTS {
        if panel != Panel::Memo || view.scene.memo {
            tabs.push((panel, name("panel", panel)));
        }
    }
    if let Some(chosen) = widgets::segmented(ui, tabs, view.scene.shown_panel()) {
        view.scene.panel = chosen;
    }
}

/// Returns the step that a click on a line leads to.
fn show_code(
    ui: &mut Ui,
    mut rect: Rect,
    view: &mut Search,
    cx: &mut UiContext<'_>,
    trace: Option<&Trace>,
) -> Option<usize> {
    // The header may change the scene, and the trace is that of the scene before.
    let listing = view.scene.listing(view.start().rules().variant());
    if !cx.session.is_quiet() {
        row(ui, rect.cut_top(HEADER_HEIGHT, 4.0), |ui| code_buttons(ui, view, cx));
    }
    let marked = trace.and_then(|trace| listing.line_of(trace.steps[view.step]));
    let clicked = panels::listing::show(ui, rect, &listing, marked)?;
    listing.step_that_runs(trace?, view.step, clicked)
}

fn code_buttons(ui: &mut Ui, view: &mut Search, cx: &mut UiContext<'_>) {
    use_small_buttons(ui);
    let programs = [
        ((Style::Bitmask, CodeLanguage::Python), "Python".to_owned()),
        ((Style::Bitmask, CodeLanguage::Cpp), "C++".to_owned()),
        ((Style::CountDown, CodeLanguage::Python), t!("search-count-down")),
    ];
    let scene = &mut view.scene;
    let language = if scene.style == Style::Bitmask { scene.code } else { CodeLanguage::Python };
    if let Some(chosen) = widgets::segmented(ui, programs, (scene.style, language)) {
        (scene.style, scene.code) = chosen;
    }
    widgets::at_right(ui, "copy", |ui| cx.button(ui, COPY_LISTING));
}

/// Returns the step that a click on a node leads to.
fn show_tree(
    ui: &mut Ui,
    mut rect: Rect,
    view: &mut Search,
    cx: &mut UiContext<'_>,
    trace: &Trace,
) -> Option<usize> {
    if !cx.session.is_quiet() {
        row(ui, rect.cut_top(HEADER_HEIGHT, 4.0), |ui| tree_header(ui, view, cx));
    }
    let rules = trace.start.rules();
    let is_large = trace.calls.len() > READABLE_CALLS && rules != small_game(rules);
    // Its size would hint at a hidden answer, and a lesson has chosen its own game.
    if is_large && cx.revealed.moves.is_some() && cx.session.lesson.is_none() {
        row(ui, rect.cut_top(HEADER_HEIGHT, 4.0), |ui| {
            use_small_buttons(ui);
            offer_small_game(ui, cx);
            widgets::note(ui, t!("tree-too-large"));
        });
    }
    tree::show(ui, rect, &mut view.camera, view.zoom, trace, view.step, text_size(cx))
}

fn camera_buttons(ui: &mut Ui, view: &Search, cx: &mut UiContext<'_>) {
    cx.switch(ui, FOLLOW, !view.camera.is_roaming);
    cx.buttons(ui, &[ZOOM_OUT, ZOOM_IN, FIT]);
    cx.switch(ui, ENLARGE_TREE, view.scene.enlarged);
}

fn tree_header(ui: &mut Ui, view: &mut Search, cx: &mut UiContext<'_>) {
    let is_roomy = ui.available_width() > 480.0;
    use_small_buttons(ui);
    if view.scene.memo {
        picture_tabs(ui, &mut view.scene.picture);
    } else {
        widgets::title(ui, t!("tree"));
    }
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
