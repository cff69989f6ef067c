//! The four views. Each is given its page, reads the state and returns actions.

mod check;
pub mod explore;
mod play;
mod search;

pub use check::LARGEST_EDITED_BYTES;
use egui::{Rect, Ui, vec2};
pub use search::TreeCamera;

use super::{Command, cx::Cx, widgets};
use crate::state::{Reveal, View};

/// The space between cards.
const GAP: f32 = 10.0;

pub fn show(ui: &mut Ui, page: Rect, cx: &mut Cx<'_>) {
    let view = cx.state.settings.view;
    ui.push_id(view, |ui| match view {
        View::Explore => explore::show(ui, page, cx),
        View::Play => play::show(ui, page, cx),
        View::Search => search::show(ui, page, cx),
        View::Check => check::show(ui, page, cx),
    });
}

/// The button that reveals the next stage.
fn reveal_button(ui: &mut Ui, cx: &mut Cx<'_>) {
    let label = match cx.state.settings.reveal {
        Reveal::Nothing => "Reveal the verdict",
        Reveal::Verdict => "Reveal the moves",
        Reveal::Moves => "Reveal the map",
        Reveal::Map => return,
    };
    cx.toggle(ui, Command::RevealNext, label, false);
}

/// A sentence in the middle of a place that has nothing else to show.
fn placeholder(ui: &mut Ui, rect: Rect, text: &str) {
    widgets::within(ui, Rect::from_center_size(rect.center(), vec2(rect.width(), 18.0)), |ui| {
        ui.vertical_centered(|ui| widgets::muted(ui, text));
    });
}
