//! The buttons and the slider that go through the steps.

use egui::{Rect, Ui};

use super::{
    Search,
    commands::{BACK, FORWARD, NEXT_HIT, STEP_OVER},
    page::is_quiet,
    replay::folded_buttons,
};
use crate::{
    analysis::trace::Trace,
    game::print::grouped,
    text::t,
    views::common::{
        command::{FIRST, LAST, PAUSE},
        context::UiContext,
    },
    widgets::{self, muted, row},
};

pub fn show(ui: &mut Ui, rect: Rect, view: &mut Search, cx: &mut UiContext<'_>, trace: &Trace) {
    row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 9.0;
        if is_quiet(cx) {
            cx.buttons(ui, &[BACK, FORWARD]);
            run_button(ui, view.running, cx);
            widgets::menu(ui, &t!("search-more"), |ui| folded_buttons(ui, view, cx));
        } else {
            cx.buttons(ui, &[FIRST, BACK, FORWARD, LAST]);
            run_button(ui, view.running, cx);
            cx.buttons(ui, &[STEP_OVER, NEXT_HIT]);
        }
        ui.add_space(8.0);
        if cx.revealed.moves.is_some() {
            step_slider(ui, view, trace);
        } else {
            // How many steps are to come would hint at the answer.
            muted(ui, t!("step-number", step = view.step + 1));
        }
    });
}

/// It has a fixed width, so that the buttons after it stay in place when its label changes.
fn run_button(ui: &mut Ui, is_running: bool, cx: &mut UiContext<'_>) {
    let label = if is_running { t!("pause") } else { t!("run") };
    ui.scope(|ui| {
        ui.set_width(62.0);
        ui.vertical_centered_justified(|ui| cx.toggle(ui, PAUSE, &label, is_running));
    });
}

fn step_slider(ui: &mut Ui, view: &mut Search, trace: &Trace) {
    let steps = grouped(trace.steps.len());
    // The label after the slider has room for the longest step number.
    let width = ui.available_width() - 62.0 - 15.0 * steps.len() as f32;
    let range = 0..=trace.last_step() as i64;
    if let Some(chosen) = widgets::slider(ui, &t!("step"), view.step as i64, range, width) {
        view.go_to(chosen as usize);
        ui.request_repaint();
    }
    ui.add_space(4.0);
    muted(ui, t!("step-of", step = view.step + 1, steps));
}
