//! The buttons, the slider and the field that go through the steps.

use egui::{Rect, Ui};

use super::{
    SPEEDS, Search,
    commands::{BACK, FORWARD, NEXT_HIT, STEP_OVER},
};
use crate::{
    analysis::trace::Trace,
    game::{integer, print::grouped},
    session::Notice,
    text::t,
    views::common::{
        command::{FIRST, LAST, PAUSE},
        context::UiContext,
    },
    widgets::{self, muted, row},
};

/// It holds seven digits.
const FIELD_WIDTH: f32 = 80.0;

pub fn show(ui: &mut Ui, rect: Rect, view: &mut Search, cx: &mut UiContext<'_>, trace: &Trace) {
    row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 9.0;
        cx.buttons(ui, &[FIRST, BACK, FORWARD, LAST]);
        run_button(ui, view.running, cx);
        if trace.method.memo {
            cx.button(ui, NEXT_HIT);
        }
        widgets::menu(ui, &t!("search-more"), |ui| more(ui, cx));
        ui.add_space(8.0);
        steps(ui, view, cx, trace);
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

fn more(ui: &mut Ui, cx: &mut UiContext<'_>) {
    const WIDTH: f32 = 340.0;
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.set_width(WIDTH);
    ui.horizontal(|ui| cx.button(ui, STEP_OVER));
    let steps = cx.session.prefs.steps_per_second;
    widgets::title(ui, t!("speed-value", steps));
    let index = SPEEDS.partition_point(|&speed| speed < steps) as i64;
    let indices = 0..=SPEEDS.len() as i64 - 1;
    if let Some(index) = widgets::slider(ui, &t!("speed"), index, indices, WIDTH) {
        cx.change(move |session| session.prefs.steps_per_second = SPEEDS[index as usize]);
    }
}

fn steps(ui: &mut Ui, view: &mut Search, cx: &mut UiContext<'_>, trace: &Trace) {
    // How many steps are to come would hint at the answer.
    let shows_all = cx.revealed.moves.is_some();
    let count = grouped(trace.steps.len());
    let mut chosen = None;
    if shows_all {
        let width = ui.available_width() - FIELD_WIDTH - 76.0 - 8.0 * count.len() as f32;
        let range = 0..=trace.last_step() as i64;
        chosen = widgets::slider(ui, &t!("step"), view.step as i64, range, width);
        ui.add_space(4.0);
    }
    muted(ui, t!("step"));
    if let Some(typed) =
        widgets::number_field(ui, &t!("step-exact"), view.step as i64 + 1, FIELD_WIDTH)
    {
        // The count beside it has commas, so a number may be typed with them.
        match integer("step", &typed.replace(',', "")) {
            Ok(number) => chosen = Some(number.max(1) - 1),
            Err(error) => cx.notify(Notice::BadInput(error)),
        }
    }
    if shows_all {
        muted(ui, t!("step-of", steps = count));
    }
    if let Some(step) = chosen {
        view.go_to(step as usize);
        ui.request_repaint();
    }
}
