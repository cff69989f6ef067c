//! egui's sliders over whole numbers, in our colours and with a name for screen readers.

use std::ops::RangeInclusive;

use egui::{
    CornerRadius, Id, RangeSlider, Response, Sense, Slider, SliderClamping, Ui, Widget,
    style::HandleShape,
};

use super::{steer, theme::Palette};

/// Returns the value that the user has moved it to. A value outside the range is shown at the
/// nearer end, and left alone.
pub fn slider(
    ui: &mut Ui,
    name: &str,
    value: i64,
    range: RangeInclusive<i64>,
    width: f32,
) -> Option<i64> {
    let mut moved = value;
    let slider = Slider::new(&mut moved, range)
        .show_value(false)
        .smart_aim(false)
        .clamping(SliderClamping::Edits)
        .trailing_fill(true);
    let response = add(ui, slider, name, width);
    // After a drag, the arrow keys make the last small steps.
    if response.interact_pointer_pos().is_some() {
        response.request_focus();
    }
    steer(&response, false);
    if moved == value { None } else { Some(moved) }
}

/// A slider with a handle for each end of a range. Returns the ends, if the user has moved one.
pub fn range_slider(
    ui: &mut Ui,
    name: &str,
    end_names: &[String; 2],
    ends: [u8; 2],
    range: RangeInclusive<u8>,
    width: f32,
) -> Option<[u8; 2]> {
    let [mut first, mut last] = ends;
    let slider = RangeSlider::new(&mut first, &mut last, range).show_value(false).smart_aim(false);
    let response = add(ui, slider, name, width);
    // egui makes the handles' ids from these two words.
    for (end, name) in ["low", "high"].into_iter().zip(end_names) {
        let id = response.id.with(end);
        set_name(ui, id, name);
        if let Some(handle) = ui.ctx().read_response(id) {
            steer(&handle, false);
        }
    }
    if [first, last] == ends { None } else { Some([first, last]) }
}

fn add(ui: &mut Ui, slider: impl Widget, name: &str, width: f32) -> Response {
    let scope = ui.scope(|ui| {
        set_look(ui, width);
        ui.add(slider)
    });
    let response = scope.inner;
    set_name(ui, response.id, name);
    // egui's sliders sense only drags, and so miss a touchpad's tap that is over within one frame.
    response.interact(Sense::CLICK)
}

/// egui would draw a name that it is given beside the slider.
fn set_name(ui: &Ui, id: Id, name: &str) {
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(name));
}

/// The theme's own colours are those of buttons and of selected text, which are too faint here.
fn set_look(ui: &mut Ui, width: f32) {
    let palette = Palette::of(ui);
    let style = ui.style_mut();
    style.spacing.slider_width = width;
    style.spacing.slider_rail_height = 6.0;
    style.spacing.interact_size.y = 24.0;
    style.visuals.handle_shape = HandleShape::Circle;
    style.visuals.selection.bg_fill = palette.ink;
    let widgets = &mut style.visuals.widgets;
    for (state, fill, expansion) in [
        (&mut widgets.inactive, palette.wash, -1.5),
        (&mut widgets.hovered, palette.panel, -0.5),
        (&mut widgets.active, palette.muted, -0.5),
    ] {
        state.bg_fill = fill;
        state.expansion = expansion;
        state.fg_stroke.width = 2.0;
        state.corner_radius = CornerRadius::same(3);
    }
}
