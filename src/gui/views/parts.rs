//! Buttons that several views have.

use egui::{Ui, vec2};

use crate::{
    gui::{cx::Cx, widgets},
    state::{Action, Command, Reveal},
    text::t,
};

/// The button that reveals the next stage.
pub fn reveal_button(ui: &mut Ui, cx: &mut Cx<'_>) {
    let label = match cx.state.settings.reveal {
        Reveal::Nothing => t!("reveal-verdict"),
        Reveal::Verdict => t!("reveal-moves"),
        Reveal::Moves => t!("reveal-map"),
        Reveal::Map => return,
    };
    cx.toggle(ui, Command::RevealNext, &label, false);
}

/// Asks for the line of the tile that is pointed at. A press elsewhere keeps the last one.
pub fn preview(ui: &Ui, cx: &mut Cx<'_>, pointed: Option<u8>) {
    let is_kept = pointed.is_none()
        && ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
    if pointed != cx.state.pointed() && !is_kept {
        cx.act(Action::Preview(pointed));
    }
}

/// Ends a heatmap's legend with the names of its axes and the zoom buttons.
pub fn zoom_buttons(ui: &mut Ui, cx: &mut Cx<'_>, axes: String) {
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (22.0, vec2(8.0, 1.0));
    let has_room = ui.available_width() > 110.0 + 7.0 * axes.chars().count() as f32;
    widgets::at_right(ui, "zoom", |ui| {
        if has_room {
            widgets::muted(ui, axes);
        }
        cx.buttons(ui, &[Command::ZoomOut, Command::ZoomIn, Command::Fit]);
    });
}
