//! Requests to terminate. The first closes the window in the usual way, which saves the last change and
//! finishes an export. A second ends the process at once, in case the window is stuck.

use std::{
    process,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
};

use egui::{Context, ViewportCommand};

/// The system calls a handler with no argument of ours.
static WINDOW: OnceLock<Context> = OnceLock::new();
static IS_CLOSING: AtomicBool = AtomicBool::new(false);

pub fn close_on_signal(ctx: Context) {
    if WINDOW.set(ctx).is_ok() {
        set_handler();
    }
}

fn close() {
    if IS_CLOSING.swap(true, SeqCst) {
        process::exit(2);
    }
    if let Some(ctx) = WINDOW.get() {
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }
}

#[cfg(unix)]
fn set_handler() {
    // `nohup` starts a program with SIGHUP ignored, and a script's `&` with SIGINT. ctrlc takes over
    // every signal, so those are given back.
    let ignored: Vec<_> =
        [libc::SIGHUP, libc::SIGINT].into_iter().filter(|&signal| ignore(signal)).collect();
    let _ = ctrlc::set_handler(close);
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

/// When its terminal is closed, Windows ends the process as soon as the handler returns. ctrlc's returns
/// at once, so this one waits for the program to end by itself. Windows allows five seconds for that.
#[cfg(windows)]
#[allow(unsafe_code, reason = "there is no safe interface to the console")]
fn set_handler() {
    use windows_sys::{Win32::System::Console::SetConsoleCtrlHandler, core::BOOL};

    extern "system" fn close_and_wait(_event: u32) -> BOOL {
        close();
        loop {
            std::thread::park();
        }
    }
    // SAFETY: the handler is a plain function, and runs on a thread of its own for each event.
    unsafe { SetConsoleCtrlHandler(Some(close_and_wait), 1) };
}
