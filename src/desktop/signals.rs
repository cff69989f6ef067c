//! Requests to terminate.

use std::process;

use egui::{Context, ViewportCommand};

/// A request to terminate closes the window in the usual way, which saves the last change and
/// finishes an export. A second one ends the process at once, in case the window is stuck.
pub fn close_on_signal(ctx: Context) {
    let mut is_closing = false;
    let close = move || {
        if is_closing {
            process::exit(2);
        }
        is_closing = true;
        ctx.send_viewport_cmd(ViewportCommand::Close);
    };
    // `nohup` starts a program with SIGHUP ignored, and a script's `&` with SIGINT. ctrlc takes over
    // every signal, so those are given back.
    #[cfg(unix)]
    let ignored: Vec<_> =
        [libc::SIGHUP, libc::SIGINT].into_iter().filter(|&signal| ignore(signal)).collect();
    let _ = ctrlc::set_handler(close);
    #[cfg(unix)]
    for signal in ignored {
        ignore(signal);
    }
}

/// Ignores a signal from now on. Returns whether it was ignored already.
#[cfg(unix)]
#[allow(unsafe_code, reason = "there is no safe way to ask how a signal is handled")]
fn ignore(signal: libc::c_int) -> bool {
    // SAFETY: no handler is installed, so no code runs when the signal comes.
    unsafe { libc::signal(signal, libc::SIG_IGN) == libc::SIG_IGN }
}
