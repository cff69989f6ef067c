//! A slider over whole numbers, for the pointer, the arrow keys and screen readers.

use std::ops::RangeInclusive;

use egui::{
    Rangef, Rect, Response, Sense, Ui, WidgetInfo,
    accesskit::{Action, ActionData},
    pos2, vec2,
};

use super::{steer, theme::Palette};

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
    let (rect, response) = ui.allocate_exact_size(vec2(width, 24.0), Sense::click_and_drag());
    let track = Track { rect, low: *range.start(), high: *range.end() };
    let shown = value.clamp(track.low, track.high);
    let moved_to = track.move_handle(ui, &response, name, shown);
    let x = track.x(moved_to.unwrap_or(shown));
    track.paint(ui, Rangef::new(rect.left(), x));
    paint_handle(ui, &response, x);
    moved_to.filter(|&moved_to| moved_to != value)
}

/// A slider with a handle for each end of a range. Either pushes the other ahead of it. Returns the
/// ends, if the user has moved one.
pub fn range_slider(
    ui: &mut Ui,
    names: &[String; 2],
    ends: [i64; 2],
    range: RangeInclusive<i64>,
    width: f32,
) -> Option<[i64; 2]> {
    let (rect, whole) = ui.allocate_exact_size(vec2(width, 24.0), Sense::hover());
    let track = Track { rect, low: *range.start(), high: *range.end() };
    let [mut first, mut last] = ends;
    // A press takes the nearer handle.
    let between = f32::midpoint(track.x(first), track.x(last));
    let lower = ui.interact(rect.with_max_x(between), whole.id.with(0), Sense::click_and_drag());
    let upper = ui.interact(rect.with_min_x(between), whole.id.with(1), Sense::click_and_drag());
    if let Some(moved_to) = track.move_handle(ui, &lower, &names[0], first) {
        first = moved_to;
        last = last.max(first);
    }
    if let Some(moved_to) = track.move_handle(ui, &upper, &names[1], last) {
        last = moved_to;
        first = first.min(last);
    }
    track.paint(ui, Rangef::new(track.x(first), track.x(last)));
    paint_handle(ui, &lower, track.x(first));
    paint_handle(ui, &upper, track.x(last));
    if [first, last] == ends { None } else { Some([first, last]) }
}

/// What the handles run on.
struct Track {
    rect: Rect,
    low: i64,
    high: i64,
}

impl Track {
    fn x(&self, value: i64) -> f32 {
        let share = (value - self.low) as f32 / (self.high - self.low).max(1) as f32;
        egui::lerp(travel(self.rect), share)
    }

    /// Returns the value that this frame's input moves a handle to.
    fn move_handle(&self, ui: &Ui, handle: &Response, name: &str, value: i64) -> Option<i64> {
        handle.widget_info(|| WidgetInfo::slider(ui.is_enabled(), value as f64, name));
        ui.ctx().accesskit_node_builder(handle.id, |node| {
            node.set_min_numeric_value(self.low as f64);
            node.set_max_numeric_value(self.high as f64);
            node.set_numeric_value_step(1.0);
            for action in [Action::SetValue, Action::Increment, Action::Decrement] {
                node.add_action(action);
            }
        });
        Some(asked_value(ui, handle, value, self)?.clamp(self.low, self.high))
    }

    fn paint(&self, ui: &Ui, filled: Rangef) {
        let palette = Palette::of(ui);
        let rail = Rect::from_center_size(self.rect.center(), vec2(self.rect.width(), 6.0));
        ui.painter().rect_filled(rail, 3.0, palette.wash);
        ui.painter().rect_filled(Rect::from_x_y_ranges(filled, rail.y_range()), 3.0, palette.ink);
    }
}

/// Where the middle of the handle can be.
fn travel(rect: Rect) -> Rangef {
    rect.x_range().shrink(HANDLE_RADIUS + 0.6)
}

/// The value that this frame's input asks for, which may be out of range.
fn asked_value(ui: &Ui, response: &Response, shown: i64, track: &Track) -> Option<i64> {
    let pointer = response.interact_pointer_pos();
    if pointer.is_some() {
        response.request_focus();
    }
    let [presses, _] = steer(response, false);
    if let Some(value) = value_from_screen_reader(ui, response) {
        return Some(value.round() as i64);
    }
    if let Some(pointer) = pointer {
        let Rangef { min, max } = travel(track.rect);
        let range = track.low as f64..=track.high as f64;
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

fn paint_handle(ui: &Ui, response: &Response, x: f32) {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let handle = pos2(x, response.rect.center().y);
    if response.has_focus() || response.hovered() {
        painter.circle_filled(handle, HANDLE_RADIUS + 4.0, palette.ink.gamma_multiply(0.18));
    }
    painter.circle(handle, HANDLE_RADIUS - 1.0, palette.panel, (2.0, palette.ink));
}
