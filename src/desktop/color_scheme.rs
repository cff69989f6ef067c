//! Light or dark on Linux, where winit reports neither. The desktop's portal knows.

use std::mem;

use egui::{Context, Theme};
use mundy::{Interest, Preferences};

/// Keeps the System theme in step with the desktop. Without a portal it stays light.
pub fn watch(ctx: Context) {
    let subscription = Preferences::subscribe(Interest::ColorScheme, move |desktop| {
        let theme = if desktop.color_scheme.is_dark() { Theme::Dark } else { Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    });
    // Dropping it would stop the listening, which is to last as long as the program.
    mem::forget(subscription);
}
