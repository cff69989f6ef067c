//! The cards of the call tree and of the panels around it.

use egui::{Rect, Ui};

use super::{
    camera::TreeCamera,
    commands::{ENLARGE_TREE, FOLLOW},
    node::text_size,
    panels, picture_tabs, tree,
};
use crate::{
    analysis::trace::Trace,
    gui::{
        command::common::{FIT, ZOOM_IN, ZOOM_OUT},
        context::ViewContext,
        widgets::{self, Cut, GAP, card, row},
    },
    state::search::{Panel, SearchAction, SearchOptions},
};

pub fn replay(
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
