//! `--output`: a command's result in a file, whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use super::error::CliError;
use crate::formats::{Cause, replace_file, replace_file_if};

/// Runs a command, and replaces the file with what it prints. If it fails, the file stays as it was.
pub fn write_to_file(
    path: &Path,
    command: impl FnOnce(&mut dyn Write) -> Result<(), CliError>,
) -> Result<(), CliError> {
    let not_written = |error: io::Error| CliError::NotWritten(path.to_owned(), Cause::from(&error));
    // A write that is called off finds a bad path now, and not after an hour of solving.
    replace_file_if(path, |_| Ok(()), || false).map_err(not_written)?;
    // The result waits in memory, so that an interrupted command leaves no draft behind.
    let mut result = Vec::new();
    command(&mut result)?;
    replace_file(path, |out| out.write_all(&result)).map_err(not_written)
}

/// Whether two paths lead to one file that exists.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    match (fs::canonicalize(one), fs::canonicalize(other)) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}
