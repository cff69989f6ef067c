//! Buttons that several views have.

use egui::{Ui, vec2};

use crate::{
    gui::{cx::Cx, widgets},
    state::{Action, Alignment, Command, Reveal},
    text::{about, name, t},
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
    if pointed != cx.state.preview() && !is_kept {
        cx.act(Action::Preview(pointed));
    }
}

/// Ends a heatmap's legend with the names of its axes and the zoom buttons.
pub fn zoom_buttons(ui: &mut Ui, cx: &mut Cx<'_>, alignment: Alignment) {
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (22.0, vec2(8.0, 1.0));
    let x = if ui.available_width() < 300.0 {
        about("alignment", alignment, "short")
    } else {
        name("alignment", alignment)
    };
    widgets::at_right(ui, "zoom", |ui| {
        widgets::muted(ui, t!("map-axes", x));
        cx.buttons(ui, &[Command::ZoomOut, Command::ZoomIn, Command::Fit]);
    });
}
