//! Light or dark on Linux, where winit reports neither. The desktop's portal knows.

use std::thread;

use egui::{Context, Theme};
use zbus::{
    blocking::{Connection, Proxy},
    zvariant::{OwnedValue, Value},
};

const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";
const PREFERS_DARK: u32 = 1;

/// Keeps the System theme in step with the desktop. Without a portal it stays light.
pub fn follow(ctx: Context) {
    let _ = thread::Builder::new().spawn(move || listen(&ctx));
}

fn listen(ctx: &Context) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    // Listening starts first, so that no change is lost while the present value is on its way.
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, NAMESPACE), (1, KEY)])?;
    let scheme: OwnedValue = portal.call("Read", &(NAMESPACE, KEY))?;
    adopt(ctx, &scheme);
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        adopt(ctx, &scheme);
    }
    Ok(())
}

fn adopt(ctx: &Context, scheme: &Value<'_>) {
    let theme = if scheme.downcast_ref() == Ok(PREFERS_DARK) { Theme::Dark } else { Theme::Light };
    ctx.options_mut(|options| options.fallback_theme = theme);
    ctx.request_repaint();
}
