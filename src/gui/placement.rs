//! The window's size on the screen, and the page's scale in the window.

use eframe::CreationContext;
use egui::{Context, Id, Vec2, vec2};
use winit::dpi::{LogicalSize, PhysicalPosition};

use crate::state::Frame;

pub const USUAL: [u16; 2] = [1280, 800];
pub const SMALLEST: [u16; 2] = [640, 360];
/// What a title bar and a panel on any side can take from a screen. winit knows no work area.
const FURNITURE: [u16; 2] = [80, 144];
/// The window that is scaled to the real one: down in a small window, and up on the projector.
const FITTED: Vec2 = vec2(1024.0, 614.0);

/// The frame to open with. Where the usual size might not fit, the window manager is asked to
/// maximize, since only it knows the work area.
fn fitting(saved: Option<Frame>, screen: [u16; 2]) -> Frame {
    let wanted = saved.map_or(USUAL, |frame| frame.size);
    let size = [0, 1].map(|axis| {
        wanted[axis].min(screen[axis].saturating_sub(FURNITURE[axis])).max(SMALLEST[axis])
    });
    Frame { size, maximized: saved.map_or(size != wanted, |frame| frame.maximized) }
}

/// Sizes and centres the window before it is first shown.
pub fn place(creation: &CreationContext<'_>, saved: Option<Frame>) {
    let Some(window) = creation.winit_window() else { return };
    let Some(monitor) = window.current_monitor().or_else(|| window.available_monitors().next())
    else {
        return;
    };
    let (scale, pixels, corner) = (monitor.scale_factor(), monitor.size(), monitor.position());
    let Frame { size, maximized } = fitting(saved, pixels.to_logical::<u16>(scale).into());
    let size = LogicalSize::<u16>::from(size);
    let _ = window.request_inner_size(size);
    let (inner, title_bar) = (size.to_physical::<i32>(scale), (32.0 * scale) as i32);
    window.set_outer_position(PhysicalPosition::new(
        corner.x + (pixels.width as i32 - inner.width).max(0) / 2,
        corner.y + (pixels.height as i32 - inner.height - title_bar).max(0) / 2,
    ));
    // Maximizing would show the window at once on Windows, so it waits for the first frame.
    creation.egui_ctx.send_viewport_cmd(egui::ViewportCommand::Maximized(maximized));
}

/// The frame to remember, if it is no longer the `saved` one.
pub fn changed(ctx: &Context, saved: Option<Frame>) -> Option<Frame> {
    let viewport = ctx.input(|input| input.viewport().clone());
    let maximized = viewport.maximized?;
    let now = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
    let size = if maximized {
        saved.map_or(USUAL, |frame| frame.size)
    } else {
        [now.x as u16, now.y as u16]
    };
    let is_passing = viewport.fullscreen == Some(true) || viewport.minimized == Some(true);
    Some(Frame { size, maximized }).filter(|&frame| !is_passing && saved != Some(frame))
}

/// Scales the page in steps of 5%. It shrinks further on a dense screen, where small type stays sharp.
/// Ctrl and + or − still zoom the window: only a change of this factor overrules them.
pub fn scale(ctx: &Context, projector: bool) {
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let least = (18.0 / ctx.native_pixels_per_point().unwrap_or(1.0)).ceil().clamp(14.0, 18.0);
    let (most, id) = (if projector { 80.0 } else { 20.0 }, Id::unique("zoom"));
    let zoom = ((window / FITTED).min_elem() * 20.0 + 0.1).floor().clamp(least, most) / 20.0;
    if ctx.data(|data| data.get_temp(id)).unwrap_or(1.0_f32).to_bits() != zoom.to_bits() {
        ctx.data_mut(|data| data.insert_temp(id, zoom));
        ctx.set_zoom_factor(zoom);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_leaves_room_on_every_screen() {
        let frame = |size, maximized| Frame { size, maximized };
        for (saved, screen, expected) in [
            (None, [1920, 1080], frame(USUAL, false)),
            (None, [1366, 768], frame([1280, 624], true)),
            (None, [960, 540], frame([880, 396], true)),
            (Some(frame([1000, 600], false)), [1366, 768], frame([1000, 600], false)),
            (Some(frame([1800, 900], false)), [1024, 768], frame([944, 624], false)),
            (Some(frame([0, 0], true)), [1920, 1080], frame(SMALLEST, true)),
        ] {
            assert_eq!(fitting(saved, screen), expected);
        }
    }
}
