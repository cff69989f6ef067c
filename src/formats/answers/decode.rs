//! From a file's bytes to its text.

use std::io::{self, Read};

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;
use crate::game::limits;

pub(super) const LIMIT_BYTES: u64 = limits::ANSWERS_MIB << 20;

/// Reads a file of answers, giving up as soon as it is past a limit.
///
/// # Errors
/// If reading fails, a line is far too long, or as [`decode`].
pub fn load(mut source: impl Read) -> Result<String, ReadError> {
    // Four times the limit is past it in every encoding.
    const BLOCK: u64 = (4 * limits::LINE_KIB as u64) << 10;
    let mut bytes = Vec::new();
    while bytes.len() as u64 <= LIMIT_BYTES {
        let start = bytes.len();
        bytes.try_reserve(BLOCK as usize + 1)?;
        let read = source.by_ref().take(BLOCK).read_to_end(&mut bytes)?;
        // The text so far is enough for the reader to refuse.
        if (read as u64) < BLOCK || !bytes[start..].iter().any(|byte| b"\r\n".contains(byte)) {
            break;
        }
    }
    decode(bytes)
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or GBK. Anything else is read as
/// Windows-1252, which keeps the digits and words of every legacy encoding.
///
/// # Errors
/// If there are too many bytes, they are not text, or memory is short.
pub fn decode(bytes: Vec<u8>) -> Result<String, ReadError> {
    if bytes.len() as u64 > LIMIT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = match guess(&bytes) {
        None => String::from_utf8(bytes).map_err(io::Error::other)?,
        Some(encoding) => {
            // A byte-order mark overrules the guess.
            let (mut decoder, mut text) = (encoding.new_decoder(), String::new());
            text.try_reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(usize::MAX))?;
            let _ = decoder.decode_to_string(&bytes, &mut text, true);
            text
        }
    };
    if text.contains('\0') { Err(ReadError::NotText) } else { Ok(text) }
}

/// `None` if the bytes need no decoding.
fn guess(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(1024)];
    let zeros_at = |start| sample.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    // Chinese characters are pairs of high bytes, where accented letters stand alone.
    let is_chinese = || {
        let runs = bytes.split(|&byte| byte <= 0xa0).filter(|run| !run.is_empty());
        runs.map(|run| if run.len() % 2 == 0 { 1 } else { -1 }).sum::<i64>() > 0
    };
    Some(match str::from_utf8(bytes) {
        _ if zeros_at(1) > sample.len() / 4 => UTF_16LE,
        _ if zeros_at(0) > sample.len() / 4 => UTF_16BE,
        Ok(_) => return None,
        // The text was cut off within a character.
        Err(error) if error.error_len().is_none() => UTF_8,
        Err(_) if is_chinese() => GBK,
        Err(_) => WINDOWS_1252,
    })
}
