//! The window's size on the screen, and the page's scale in the window.
//!
//! eframe's own fitting takes the largest monitor whole, and so leaves a window under the task bar.

use std::ops::RangeInclusive;

use eframe::CreationContext;
use egui::{Context, Vec2, vec2};
use winit::{
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize},
    monitor::MonitorHandle,
};

use crate::{desktop, formats::settings::WindowSize};

pub const USUAL: [u16; 2] = [1280, 800];
pub const SMALLEST: [u16; 2] = [640, 360];
/// What a title bar and a panel on any side can take from a screen. winit knows no work area.
const DESKTOP_BARS: [u16; 2] = [80, 144];
/// The size that the page is scaled from: down in a smaller window, and up on the projector.
const PAGE: Vec2 = vec2(1060.0, 600.0);
/// It has no sidebar.
const PROJECTED_PAGE: Vec2 = vec2(1024.0, 600.0);

/// The size to open with. Where the usual size might not fit, the window manager is asked to
/// maximize, since only it knows the work area.
fn fitting(saved: Option<WindowSize>, screen: [u16; 2]) -> WindowSize {
    let wanted = saved.map_or(USUAL, |window_size| window_size.size);
    let size = [0, 1].map(|axis| {
        let room = screen[axis].saturating_sub(DESKTOP_BARS[axis]);
        wanted[axis].min(room).max(SMALLEST[axis])
    });
    let maximized = match saved {
        Some(window_size) => window_size.maximized,
        None => size != wanted,
    };
    WindowSize { size, maximized }
}

/// Wayland rounds a monitor's scale up to a whole number. There this is the most that the screen can
/// hold, and the compositor sees to the rest.
fn screen_size(pixels: PhysicalSize<u32>, scale: f64, is_rounded_up: bool) -> [u16; 2] {
    let least_scale = if is_rounded_up { (scale - 1.0).max(1.0) } else { scale };
    pixels.to_logical::<u16>(least_scale).into()
}

/// Sizes and centres the window before it is first shown.
pub fn place(creation: &CreationContext<'_>, saved: Option<WindowSize>) {
    let Some(window) = creation.winit_window() else { return };
    let Some(monitor) = window.current_monitor().or_else(|| window.available_monitors().next())
    else {
        return;
    };
    let screen = screen_size(monitor.size(), monitor.scale_factor(), desktop::is_wayland());
    let WindowSize { size, maximized } = fitting(saved, screen);
    let size = LogicalSize::<u16>::from(size);
    let _ = window.request_inner_size(size);
    window.set_outer_position(centred_corner(&monitor, size));
    // Maximizing would show the window at once on Windows, so it waits for the first frame.
    creation.egui_ctx.send_viewport_cmd(egui::ViewportCommand::Maximized(maximized));
}

/// Where a window of this inner size has its top left corner, title bar included, in a monitor's middle.
fn centred_corner(monitor: &MonitorHandle, size: LogicalSize<u16>) -> PhysicalPosition<i32> {
    let scale = monitor.scale_factor();
    let inner = size.to_physical::<i32>(scale);
    let title_bar = (32.0 * scale) as i32;
    let spare_width = monitor.size().width as i32 - inner.width;
    let spare_height = monitor.size().height as i32 - inner.height - title_bar;
    let origin = monitor.position();
    PhysicalPosition::new(origin.x + spare_width.max(0) / 2, origin.y + spare_height.max(0) / 2)
}

/// The size to remember, if it is no longer the `saved` one.
pub fn changed(ctx: &Context, saved: Option<WindowSize>) -> Option<WindowSize> {
    let viewport = ctx.input(|input| input.viewport().clone());
    if viewport.fullscreen == Some(true) || viewport.minimized == Some(true) {
        return None;
    }
    // On macOS the flag is not kept current (egui 3494), so there the size alone is remembered.
    let maximized = viewport.maximized? && !cfg!(target_os = "macos");
    // A maximized window keeps the size that it would go back to.
    let size = if maximized {
        saved.map_or(USUAL, |window_size| window_size.size)
    } else {
        let now = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        [now.x as u16, now.y as u16]
    };
    let window_size = WindowSize { size, maximized };
    if saved == Some(window_size) { None } else { Some(window_size) }
}

/// Each is a tenth larger than the last.
pub const SIZE_STEPS: RangeInclusive<i8> = -5..=10;

/// Scales the page to the window, and then by the user's own steps.
pub fn scale(ctx: &Context, projector: bool, size_steps: i8) {
    /// The zoom goes in steps of 5%.
    const STEPS_TO_FULL_SIZE: f32 = 20.0;
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let page = if projector { PROJECTED_PAGE } else { PAGE };
    let fitting_steps = ((window / page).min_elem() * STEPS_TO_FULL_SIZE + 0.1).floor();
    // It shrinks to 80%, or as far as 70% on a dense screen, where small type stays sharp.
    let density = ctx.native_pixels_per_point().unwrap_or(1.0);
    let fewest = (16.0 / density).ceil().clamp(14.0, 16.0);
    let most = if projector { 4.0 * STEPS_TO_FULL_SIZE } else { STEPS_TO_FULL_SIZE };
    let fitting_zoom = fitting_steps.clamp(fewest, most) / STEPS_TO_FULL_SIZE;

    let size_steps = size_steps.clamp(*SIZE_STEPS.start(), *SIZE_STEPS.end());
    ctx.set_zoom_factor(fitting_zoom * 1.1_f32.powi(size_steps.into()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_leaves_room_on_every_screen() {
        let window_size = |size, maximized| WindowSize { size, maximized };
        for (saved, screen, expected) in [
            (None, [1920, 1080], window_size(USUAL, false)),
            (None, [1366, 768], window_size([1280, 624], true)),
            (None, [960, 540], window_size([880, 396], true)),
            (Some(window_size([1000, 600], false)), [1366, 768], window_size([1000, 600], false)),
            (Some(window_size([1800, 900], false)), [1024, 768], window_size([944, 624], false)),
            (Some(window_size([0, 0], true)), [1920, 1080], window_size(SMALLEST, true)),
        ] {
            assert_eq!(fitting(saved, screen), expected);
        }
    }

    #[test]
    fn a_window_that_fits_waylands_screen_at_125_percent_keeps_its_size() {
        let saved = WindowSize { size: [1280, 720], maximized: false };
        let pixels = PhysicalSize::new(1920, 1080);
        assert_eq!(fitting(Some(saved), screen_size(pixels, 2.0, true)), saved);
        assert_eq!(screen_size(pixels, 2.0, false), [960, 540]);
    }
}
