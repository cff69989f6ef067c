//! The buttons and the slider that go through the steps.

use egui::{Rect, Ui};

use super::commands::{BACK, FIRST, FORWARD, LAST, NEXT_HIT, PAUSE, STEP_OVER};
use crate::{
    analysis::trace::Trace,
    game::print::grouped,
    gui::{
        context::ViewContext,
        widgets::{self, muted, row},
    },
    state::search::SearchAction,
    text::t,
};

pub fn transport(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, trace: &Trace) {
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
