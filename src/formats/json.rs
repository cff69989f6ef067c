//! JSON as the commands print it.

use std::io::{self, Write};

/// # Errors
/// If writing fails.
pub fn json_line(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
