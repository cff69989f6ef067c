//! Controls that keep arrow keys for themselves while they have the focus.

use egui::{Context, EventFilter, Id, Key, Response};

pub const ARROWS: [Key; 4] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

/// The control that last kept arrow keys, and which.
#[derive(Clone, Copy)]
struct Steering {
    control: Id,
    keys: &'static [Key],
}

/// Keeps left and right, and up and down too if `vertical`. Returns the net presses rightward
/// and downward.
pub fn steer(response: &Response, vertical: bool) -> [i64; 2] {
    if !response.has_focus() {
        return [0, 0];
    }
    let filter = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: vertical,
        ..EventFilter::default()
    };
    let keys = if vertical { &ARROWS[..] } else { &ARROWS[..2] };
    response.ctx.memory_mut(|memory| {
        memory.set_focus_lock_filter(response.id, filter);
        memory.data.insert_temp(Id::unique("steering"), Steering { control: response.id, keys });
    });
    let [left, right, up, down] =
        response.ctx.input(|input| ARROWS.map(|key| input.num_presses(key) as i64));
    [right - left, if vertical { down - up } else { 0 }]
}

/// The arrow keys that the control with the focus keeps.
pub fn steering_keys(ctx: &Context) -> &'static [Key] {
    match ctx.data(|data| data.get_temp(Id::unique("steering"))) {
        Some(Steering { control, keys }) if ctx.memory(|memory| memory.has_focus(control)) => keys,
        _ => &[],
    }
}
