//! The window. Views read the state and return actions; they keep only drafts, hover and zoom.

mod app;
mod commands;
#[cfg(windows)]
mod console;
mod cx;
mod export;
mod help;
mod sidebar;
mod theme;
mod top_bar;
mod views;
mod widgets;

use std::cell::Cell;

pub use app::App;
pub use commands::Command;
use eframe::{NativeOptions, Renderer};
use egui::ViewportBuilder;

use crate::{state::Launch, work::writer::Folders};

const TITLE: &str = "Can I Win?";

const NO_DISPLAY: &str = "The window cannot open, because there is no display. Start it from a desktop, \
    or connect with ssh -X. The commands need no display: see can-i-win --help.";
const NO_RENDERER: &str = "The window cannot open, because neither OpenGL nor Vulkan, Metal or DirectX works \
    here. Update the graphics driver; on Debian or Ubuntu, install libgl1, libegl1 and libgl1-mesa-dri. \
    The commands need no window: see can-i-win --help.";

/// Shows the window until it is closed, with glow if that works and else with wgpu.
///
/// # Errors
/// With advice for the user, if the window cannot open.
#[allow(clippy::needless_pass_by_value, reason = "it is handed to the command line as a callback")]
pub fn open_window(launch: Launch) -> Result<(), String> {
    #[cfg(windows)]
    let has_console = console::release_if_ours();
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("can-i-win")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([1024.0, 600.0]);

    let mut causes = Vec::new();
    for renderer in [Renderer::Glow, Renderer::Wgpu] {
        let options =
            NativeOptions { viewport: viewport.clone(), renderer, ..NativeOptions::default() };
        let opened = Cell::new(false);
        let create = |creation: &eframe::CreationContext<'_>| {
            opened.set(true);
            Ok(Box::new(App::new(&creation.egui_ctx, launch.clone(), Folders::of_user())) as _)
        };
        // A missing system library makes the windowing crates panic, and that is one more cause.
        let run =
            std::panic::AssertUnwindSafe(|| eframe::run_native(TITLE, options, Box::new(create)));
        match std::panic::catch_unwind(run) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(error)) if opened.get() => {
                return Err(format!("The window has failed: {error}"));
            }
            Err(_) if opened.get() => {
                return Err("The window has failed because of a fault in this program.".to_owned());
            }
            Ok(Err(eframe::Error::WinitEventLoop(_))) if causes.is_empty() => {
                return Err(NO_DISPLAY.to_owned());
            }
            Ok(Err(error)) => causes.push(format!("{renderer}: {error}")),
            Err(_) => causes.push(format!(
                "{renderer}: a system library is missing or has failed; the README lists them"
            )),
        }
    }
    let message = format!("{NO_RENDERER}\n{}", causes.join("\n"));
    #[cfg(windows)]
    if !has_console {
        rfd::MessageDialog::new().set_title(TITLE).set_description(&message).show();
    }
    Err(message)
}
