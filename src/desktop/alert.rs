//! Failures after a double click, when nobody sees standard error.
//!
//! The program is a console program on Windows, so that its commands print and a shell waits for
//! them. A double click therefore brings a console along, which the window has no use for.

use std::{env, sync::LazyLock};

use crate::text::t;

static IS_DOUBLE_CLICK: LazyLock<bool> = LazyLock::new(|| {
    // Finder starts a bundle as a child of launchd.
    #[cfg(target_os = "macos")]
    if std::os::unix::process::parent_id() == 1 {
        return true;
    }
    #[cfg(windows)]
    if free_console_if_ours() {
        return true;
    }
    env::args_os().any(|word| word == "--from-desktop")
});

/// Shows a failure in a message box, if the program was started by a double click.
pub fn alert(message: &str) {
    if *IS_DOUBLE_CLICK {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(t!("app-title")).set_description(message).show();
    }
}

/// Finds out how the program was started, which closes the console of a double click.
pub fn release_console() {
    LazyLock::force(&IS_DOUBLE_CLICK);
}

/// Closes the console if no other process shares it. Returns whether it has.
#[cfg(windows)]
#[allow(unsafe_code, reason = "there is no safe interface to the console")]
fn free_console_if_ours() -> bool {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0_u32; 2];
    // SAFETY: the pointer is to as many ids as the count says, and `FreeConsole` has no preconditions.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 && FreeConsole() != 0 }
}
