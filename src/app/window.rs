//! Opens and closes the native window.

use std::{any::Any, cell::Cell, panic};

use eframe::{CreationContext, NativeOptions, Renderer};
use egui::ViewportBuilder;

use super::{App, placement, store::saved_prefs};
use crate::{
    desktop,
    formats::settings::WindowSize,
    launch::Launch,
    lessons,
    text::{Language, t},
    work::Folders,
};

/// Windows may have no OpenGL, as in a virtual machine or over Remote Desktop.
#[cfg(windows)]
const RENDERERS: [Renderer; 2] = [Renderer::Glow, Renderer::Wgpu];
#[cfg(not(windows))]
const RENDERERS: [Renderer; 1] = [Renderer::Glow];

/// Shows the window until it is closed.
///
/// # Errors
/// With advice for the user, if the lesson or the window cannot open, or the window fails.
pub fn open_window(launch: Launch) -> Result<(), String> {
    if let Some(name) = &launch.lesson
        && let Err(error) = lessons::find(name)
    {
        return Err(t!("lesson-not-opened", path = **name, reason = error.to_string()));
    }
    desktop::alert::release_console();
    let launch = Launch { system_language: Language::of_system(), ..launch };
    let folders = Folders::of_user();
    let prefs = folders.as_ref().map(saved_prefs).unwrap_or_default();
    launch.language.or(prefs.language).unwrap_or(launch.system_language).adopt();

    let viewport = viewport(prefs.window);
    let mut causes = vec![t!("no-renderer")];
    for renderer in RENDERERS {
        let options =
            NativeOptions { viewport: viewport.clone(), renderer, ..NativeOptions::default() };
        let opened = Cell::new(false);
        let create = |creation: &CreationContext<'_>| {
            opened.set(true);
            placement::place(creation, prefs.window);
            desktop::signals::close_on_signal(creation.egui_ctx.clone());
            let app = App::new(&creation.egui_ctx, launch.clone(), folders.clone());
            #[cfg(target_os = "linux")]
            desktop::color_scheme::watch(creation.egui_ctx.clone());
            Ok(Box::new(app) as _)
        };
        // A missing system library or an odd display makes the windowing crates panic.
        let run = || eframe::run_native(&t!("app-title"), options, Box::new(create));
        let outcome = panic::catch_unwind(panic::AssertUnwindSafe(run));
        let cause = match &outcome {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(eframe::Error::WinitEventLoop(_))) if desktop::lacks_display() => {
                return Err(t!("no-display"));
            }
            Ok(Err(error)) => error.to_string(),
            Err(panic) => panic_message(&**panic),
        };
        if opened.get() {
            return Err(t!("window-failed", cause));
        }
        causes.push(format!("{renderer}: {cause}"));
        // After a panic winit's loop counts as running, and another start would hang.
        if outcome.is_err() {
            break;
        }
    }
    Err(causes.join("\n"))
}

fn viewport(saved: Option<WindowSize>) -> ViewportBuilder {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let size = saved.map_or(placement::USUAL, |window_size| window_size.size);
    ViewportBuilder::default()
        .with_app_id("can-i-win")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(size.map(f32::from))
        // `placement` does that, and knows when a monitor's scale cannot be trusted.
        .with_clamp_size_to_monitor_size(false)
        .with_min_inner_size(placement::SMALLEST.map(f32::from))
}

fn panic_message(panic: &dyn Any) -> String {
    match panic.downcast_ref::<&str>() {
        Some(&message) => message.to_owned(),
        None => panic.downcast_ref::<String>().cloned().unwrap_or_default(),
    }
}
