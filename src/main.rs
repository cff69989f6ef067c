//! Picks the command line or the window.

use std::process::ExitCode;

#[cfg(feature = "gui")]
use can_i_win::app::{alert, open_window};

#[cfg(not(feature = "gui"))]
fn alert(_: &str) {}

#[cfg(not(feature = "gui"))]
fn open_window(_: can_i_win::launch::Launch) -> Result<(), String> {
    Err(can_i_win::t!("no-window"))
}

fn main() -> ExitCode {
    can_i_win::cli::main(open_window, alert)
}
