//! Which search is replayed, and how fast.

use egui::Ui;

use super::logic::{SPEEDS, Search, SearchAction};
use crate::{
    session::PrefsAction,
    solver::Style,
    text::t,
    views::common::context::ViewContext,
    widgets::{self, section},
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_, Search>) {
    let mut options = cx.view.options;

    ui.spacing_mut().item_spacing.y = 0.0;
    ui.radio_value(&mut options.style, Style::Bitmask, t!("search-bitmask"));
    ui.radio_value(&mut options.style, Style::CountDown, t!("search-count-down"));
    ui.checkbox(&mut options.memo, t!("search-memo"));
    ui.checkbox(&mut options.from_play, t!("search-from-play"));
    ui.spacing_mut().item_spacing.y = 6.0;
    if options != cx.view.options {
        cx.act(SearchAction::SetOptions(options));
    }
    speed(ui, cx);
}

fn speed(ui: &mut Ui, cx: &mut ViewContext<'_, Search>) {
    let steps = cx.session.prefs.steps_per_second;
    section(ui, t!("speed-value", steps));
    let index = SPEEDS.partition_point(|&speed| speed < steps) as i64;
    let indices = 0..=SPEEDS.len() as i64 - 1;
    if let Some(index) = widgets::slider(ui, &t!("speed"), index, indices, ui.available_width()) {
        cx.send(PrefsAction::SetSpeed(SPEEDS[index as usize]));
    }
}
