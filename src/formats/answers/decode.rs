//! From a file's bytes to its text.

use std::{fs::File, io::Read, path::Path};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;
use crate::game::limits;

pub(super) const LIMIT_BYTES: u64 = limits::ANSWERS_MIB << 20;

/// [`load`] from a path.
///
/// # Errors
/// As [`load`].
pub fn load_file(path: &Path) -> Result<String, ReadError> {
    load(File::open(path).map_err(|error| ReadError::Io(error.to_string()))?)
}

/// Reads a file of answers, giving up as soon as it is past the limit.
///
/// # Errors
/// If reading fails, or as [`decode`].
pub fn load(source: impl Read) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    let read = source.take(LIMIT_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|error| ReadError::Io(error.to_string()))?;
    decode(&bytes)
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark. Anything else is read as
/// Windows-1252, which keeps the digits and words of every legacy encoding.
///
/// # Errors
/// If there are too many bytes, or they are not text.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() as u64 > LIMIT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let sample = &bytes[..bytes.len().min(1024)];
    let zeros_at = |start| sample.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let guess: &Encoding = if zeros_at(1) > sample.len() / 4 {
        UTF_16LE
    } else if zeros_at(0) > sample.len() / 4 {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    };
    // A byte-order mark overrules the guess.
    let text = guess.decode(bytes).0;
    if text.contains('\0') { Err(ReadError::NotText) } else { Ok(text.into_owned()) }
}
