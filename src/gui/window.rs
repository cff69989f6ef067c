//! Opens and closes the native window.

use std::{cell::Cell, process};

use eframe::{NativeOptions, Renderer};
use egui::{Context, ViewportBuilder, ViewportCommand};

use super::App;
use crate::{state::Launch, text::t, work::Folders};

/// Shows the window until it is closed, with glow if that works and else with wgpu.
///
/// # Errors
/// With advice for the user, if the window cannot open.
#[allow(clippy::needless_pass_by_value, reason = "it is handed to the command line as a callback")]
pub fn open_window(launch: Launch) -> Result<(), String> {
    #[cfg(windows)]
    let has_console = super::console::release_if_ours();
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("can-i-win")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([960.0, 540.0]);

    let mut causes = Vec::new();
    for renderer in [Renderer::Glow, Renderer::Wgpu] {
        let options =
            NativeOptions { viewport: viewport.clone(), renderer, ..NativeOptions::default() };
        let opened = Cell::new(false);
        let create = |creation: &eframe::CreationContext<'_>| {
            opened.set(true);
            close_on_signal(creation.egui_ctx.clone());
            Ok(Box::new(App::new(&creation.egui_ctx, launch.clone(), Folders::of_user())) as _)
        };
        // A missing system library makes the windowing crates panic, and that is one more cause.
        let run = std::panic::AssertUnwindSafe(|| {
            eframe::run_native(&t!("app-title"), options, Box::new(create))
        });
        match std::panic::catch_unwind(run) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(error)) if opened.get() => {
                return Err(t!("window-failed", cause = error.to_string()));
            }
            Err(_) if opened.get() => {
                return Err(t!("window-fault"));
            }
            Ok(Err(eframe::Error::WinitEventLoop(_))) if causes.is_empty() => {
                return Err(t!("no-display"));
            }
            Ok(Err(error)) => causes.push(format!("{renderer}: {error}")),
            Err(_) => causes.push(format!("{renderer}: {}", t!("no-library"))),
        }
    }
    let message = format!("{}\n{}", t!("no-renderer"), causes.join("\n"));
    #[cfg(windows)]
    if !has_console {
        rfd::MessageDialog::new().set_title(t!("app-title")).set_description(&message).show();
    }
    Err(message)
}

/// A request to terminate closes the window in the usual way, which saves the last change and
/// finishes an export. A second one ends the process at once, in case the window is stuck.
fn close_on_signal(ctx: Context) {
    let mut is_closing = false;
    let _ = ctrlc::set_handler(move || {
        if std::mem::replace(&mut is_closing, true) {
            process::exit(2);
        }
        ctx.send_viewport_cmd(ViewportCommand::Close);
    });
}
