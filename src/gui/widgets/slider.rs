use std::ops::RangeInclusive;

use egui::{
    Rect, Sense, Ui, WidgetInfo,
    accesskit::{Action, ActionData},
    pos2, vec2,
};

use super::steer;
use crate::gui::theme::Palette;

/// Returns the value that the user has moved it to. A value outside the range is shown at the
/// nearer end, and left alone.
pub fn slider(
    ui: &mut Ui,
    name: &str,
    value: i64,
    range: RangeInclusive<i64>,
    width: f32,
) -> Option<i64> {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 24.0), Sense::click_and_drag());
    let ((low, high), id, radius) = (range.into_inner(), response.id, 9.0);
    let (travel, shown) = (rect.x_range().shrink(radius + 0.6), value.clamp(low, high));
    let pointed = response.interact_pointer_pos().map(|pointer| {
        response.request_focus();
        egui::remap(
            f64::from(pointer.x),
            f64::from(travel.min)..=f64::from(travel.max),
            low as f64..=high as f64,
        )
    });
    let [presses, _] = steer(&response, false);
    let asked = ui.input(|input| {
        let count = |action| input.num_accesskit_action_requests(id, action) as i64;
        let steps = presses + count(Action::Increment) - count(Action::Decrement);
        let set = input.accesskit_action_requests(id, Action::SetValue).find_map(|request| {
            if let Some(ActionData::NumericValue(value)) = request.data {
                Some(value)
            } else {
                None
            }
        });
        set.or(pointed).map(|value| value.round() as i64).or((steps != 0).then_some(shown + steps))
    });
    let slid = asked.map(|asked| asked.clamp(low, high));
    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), shown as f64, name));
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_min_numeric_value(low as f64);
        node.set_max_numeric_value(high as f64);
        node.set_numeric_value_step(1.0);
        for action in [Action::SetValue, Action::Increment, Action::Decrement] {
            node.add_action(action);
        }
    });

    let share = (slid.unwrap_or(shown) - low) as f32 / (high - low).max(1) as f32;
    let (palette, handle) = (Palette::of(ui), pos2(egui::lerp(travel, share), rect.center().y));
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0));
    ui.painter().rect_filled(rail, 3.0, palette.wash);
    ui.painter().rect_filled(rail.with_max_x(handle.x), 3.0, palette.ink);
    if response.has_focus() || response.hovered() {
        ui.painter().circle_filled(handle, radius + 4.0, palette.ink.gamma_multiply(0.18));
    }
    ui.painter().circle(handle, radius - 1.0, palette.card, (2.0, palette.ink));
    slid.filter(|&slid| slid != value)
}
