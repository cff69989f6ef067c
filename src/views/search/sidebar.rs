//! Which search is replayed, and how fast.

use egui::Ui;

use super::{SPEEDS, Scene};
use crate::{
    solver::Style,
    text::t,
    views::common::context::UiContext,
    widgets::{self, section},
};

pub fn show(ui: &mut Ui, scene: &mut Scene, cx: &mut UiContext<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.radio_value(&mut scene.style, Style::Bitmask, t!("search-bitmask"));
    ui.radio_value(&mut scene.style, Style::CountDown, t!("search-count-down"));
    ui.checkbox(&mut scene.memo, t!("search-memo"));
    ui.checkbox(&mut scene.from_play, t!("search-from-play"));
    ui.spacing_mut().item_spacing.y = 6.0;
    speed(ui, cx);
}

fn speed(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let steps = cx.session.prefs.steps_per_second;
    section(ui, t!("speed-value", steps));
    let index = SPEEDS.partition_point(|&speed| speed < steps) as i64;
    let indices = 0..=SPEEDS.len() as i64 - 1;
    if let Some(index) = widgets::slider(ui, &t!("speed"), index, indices, ui.available_width()) {
        cx.change(move |session| session.prefs.steps_per_second = SPEEDS[index as usize]);
    }
}
