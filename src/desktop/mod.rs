//! What the window must ask of the desktop, because eframe does not.

pub mod alert;
#[cfg(target_os = "linux")]
pub mod color_scheme;
pub mod signals;

use std::env;

/// winit chooses Wayland whenever it is offered.
pub fn is_wayland() -> bool {
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

pub fn lacks_display() -> bool {
    cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_wayland()
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
