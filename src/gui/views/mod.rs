//! The views. Each is given its page, reads the state and returns actions.

mod check;
mod explore;
mod figure;
mod parts;
mod play;
mod search;
mod status;
mod strategy;

use egui::{Rect, Ui};

pub use self::figure::Figure;
use super::context::ViewContext;
use crate::state::View;

pub fn show(ui: &mut Ui, page: Rect, cx: &mut ViewContext<'_>) {
    let view = cx.state.settings.view;
    ui.push_id(view, |ui| match view {
        View::Explore => explore::show(ui, page, cx),
        View::Play => play::show(ui, page, cx),
        View::Strategy => strategy::show(ui, page, cx),
        View::Search => search::show(ui, page, cx),
        View::Check => check::show(ui, page, cx),
    });
}
