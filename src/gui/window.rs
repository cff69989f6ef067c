//! Opens and closes the native window.

use std::{any::Any, cell::Cell, env, panic, process};

use eframe::{CreationContext, NativeOptions, Renderer};
use egui::{Context, ViewportBuilder, ViewportCommand};

use super::{App, placement};
use crate::{
    formats::settings,
    state::{Launch, Saved},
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
/// With advice for the user, if the window cannot open or fails.
pub fn open_window(launch: Launch) -> Result<(), String> {
    super::alert::release_console();
    let launch =
        Launch { system_language: Language::preferred(sys_locale::get_locales()), ..launch };
    let folders = Folders::of_user();
    // The state reads the file again, and reports what is wrong with it.
    let saved = folders.as_ref().and_then(|folders| settings::load::<Saved>(&folders.config).ok());
    let desk = saved.map(|(saved, _)| saved.desk).unwrap_or_default();
    launch.language.or(desk.language).unwrap_or(launch.system_language).adopt();

    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("can-i-win")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(desk.window.map_or(placement::USUAL, |frame| frame.size).map(f32::from))
        .with_min_inner_size(placement::SMALLEST.map(f32::from));

    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"]
        .into_iter()
        .filter_map(env::var_os)
        .any(|name| !name.is_empty());
    let mut causes = vec![t!("no-renderer")];
    for renderer in RENDERERS {
        let options =
            NativeOptions { viewport: viewport.clone(), renderer, ..NativeOptions::default() };
        let opened = Cell::new(false);
        let create = |creation: &CreationContext<'_>| {
            opened.set(true);
            placement::place(creation, desk.window);
            close_on_signal(creation.egui_ctx.clone());
            Ok(Box::new(App::new(&creation.egui_ctx, launch.clone(), folders.clone())) as _)
        };
        // A missing system library or an odd display makes the windowing crates panic.
        let run = || eframe::run_native(&t!("app-title"), options, Box::new(create));
        let (cause, can_go_on) = match panic::catch_unwind(panic::AssertUnwindSafe(run)) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(eframe::Error::WinitEventLoop(_)))
                if cfg!(target_os = "linux") && !has_display =>
            {
                return Err(t!("no-display"));
            }
            Ok(Err(error)) => (error.to_string(), true),
            // After a panic winit's loop counts as running, and another start would hang.
            Err(panic) => (words_of(&*panic), false),
        };
        if opened.get() {
            return Err(t!("window-failed", cause));
        }
        causes.push(format!("{renderer}: {cause}"));
        if !can_go_on {
            break;
        }
    }
    Err(causes.join("\n"))
}

fn words_of(panic: &dyn Any) -> String {
    let words = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref().map(String::as_str));
    words.unwrap_or_default().to_owned()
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
