//! The program is a console program on Windows, so that its commands print and a shell waits for
//! them. A double click therefore brings a console along, which the window has no use for.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console if no other process shares it. Returns whether there still is one.
#[allow(unsafe_code, reason = "there is no safe interface to the console")]
pub fn release_if_ours() -> bool {
    let mut processes = [0_u32; 2];
    // SAFETY: the pointer is to as many ids as the count says, and `FreeConsole` has no preconditions.
    unsafe {
        let sharing = GetConsoleProcessList(processes.as_mut_ptr(), 2);
        if sharing == 1 {
            FreeConsole();
        }
        sharing > 1
    }
}
