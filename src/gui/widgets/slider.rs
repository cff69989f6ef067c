//! A slider over whole numbers, for the pointer, the arrow keys and screen readers.

use std::ops::RangeInclusive;

use egui::{
    Rangef, Rect, Response, Sense, Ui, WidgetInfo,
    accesskit::{Action, ActionData},
    pos2, vec2,
};

use super::steer;
use crate::gui::theme::Palette;

const HANDLE_RADIUS: f32 = 9.0;

/// Returns the value that the user has moved it to. A value outside the range is shown at the
/// nearer end, and left alone.
pub fn slider(
    ui: &mut Ui,
    name: &str,
    value: i64,
    range: RangeInclusive<i64>,
    width: f32,
) -> Option<i64> {
    let (_, response) = ui.allocate_exact_size(vec2(width, 24.0), Sense::click_and_drag());
    let (low, high) = range.into_inner();
    let shown = value.clamp(low, high);
    let moved_to = asked_value(ui, &response, shown, low as f64..=high as f64)
        .map(|asked| asked.clamp(low, high));

    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), shown as f64, name));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(low as f64);
        node.set_max_numeric_value(high as f64);
        node.set_numeric_value_step(1.0);
        for action in [Action::SetValue, Action::Increment, Action::Decrement] {
            node.add_action(action);
        }
    });

    let share = (moved_to.unwrap_or(shown) - low) as f32 / (high - low).max(1) as f32;
    paint(ui, &response, share);
    moved_to.filter(|&moved_to| moved_to != value)
}

/// Where the middle of the handle can be.
fn travel(rect: Rect) -> Rangef {
    rect.x_range().shrink(HANDLE_RADIUS + 0.6)
}

/// The value that this frame's input asks for, which may be out of range.
fn asked_value(
    ui: &Ui,
    response: &Response,
    shown: i64,
    range: RangeInclusive<f64>,
) -> Option<i64> {
    let pointer = response.interact_pointer_pos();
    if pointer.is_some() {
        response.request_focus();
    }
    let [presses, _] = steer(response, false);
    if let Some(value) = value_from_screen_reader(ui, response) {
        return Some(value.round() as i64);
    }
    if let Some(pointer) = pointer {
        let Rangef { min, max } = travel(response.rect);
        let value = egui::remap(f64::from(pointer.x), f64::from(min)..=f64::from(max), range);
        return Some(value.round() as i64);
    }
    let requests =
        |action| ui.input(|input| input.num_accesskit_action_requests(response.id, action)) as i64;
    let steps = presses + requests(Action::Increment) - requests(Action::Decrement);
    if steps == 0 { None } else { Some(shown + steps) }
}

fn value_from_screen_reader(ui: &Ui, response: &Response) -> Option<f64> {
    ui.input(|input| {
        let mut requests = input.accesskit_action_requests(response.id, Action::SetValue);
        requests.find_map(|request| match request.data {
            Some(ActionData::NumericValue(value)) => Some(value),
            _ => None,
        })
    })
}

/// `share` is how far along the handle is, from 0 to 1.
fn paint(ui: &Ui, response: &Response, share: f32) {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let rect = response.rect;
    let handle = pos2(egui::lerp(travel(rect), share), rect.center().y);
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0));
    painter.rect_filled(rail, 3.0, palette.wash);
    painter.rect_filled(rail.with_max_x(handle.x), 3.0, palette.ink);
    if response.has_focus() || response.hovered() {
        painter.circle_filled(handle, HANDLE_RADIUS + 4.0, palette.ink.gamma_multiply(0.18));
    }
    painter.circle(handle, HANDLE_RADIUS - 1.0, palette.panel, (2.0, palette.ink));
}
