//! From a file's bytes to its text.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::ReadError;
use crate::game::limits;

pub(super) const LIMIT_BYTES: u64 = limits::ANSWERS_MIB << 20;

/// How much of a file its encoding is guessed from. Guessing is far slower than decoding.
const SAMPLE_BYTES: usize = 64 << 10;

/// Reads a file of answers, giving up as soon as it is past a limit.
///
/// # Errors
/// If reading fails, a line is far too long, or as [`decode`].
pub fn load(mut source: impl Read) -> Result<String, ReadError> {
    // A block with no line break holds a line that is too long, whatever the encoding.
    const BLOCK: usize = (4 * limits::LINE_KIB) << 10;
    let mut bytes = Vec::new();
    while bytes.len() as u64 <= LIMIT_BYTES {
        let start = bytes.len();
        bytes.try_reserve(BLOCK + 1)?;
        source.by_ref().take(BLOCK as u64).read_to_end(&mut bytes)?;
        let block = &bytes[start..];
        let has_line_break = block.iter().any(|byte| b"\r\n".contains(byte));
        if block.len() < BLOCK || !has_line_break {
            break;
        }
    }
    // Answers may hold as little Chinese as 是 and 否, which is too little to guess from, and no
    // other language's letters mean anything in them.
    decode_from(Some(b"cn"), &bytes)
}

/// Decodes text in any encoding that a web browser would recognize.
///
/// # Errors
/// If there are too many bytes, they are not text, or memory is short.
pub fn decode(bytes: impl AsRef<[u8]>) -> Result<String, ReadError> {
    decode_from(None, bytes.as_ref())
}

/// `country` is a top-level domain, whose usual encoding is preferred.
fn decode_from(country: Option<&[u8]>, bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() as u64 > LIMIT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample(bytes), false);
    let (decoded, ..) = detector.guess(country, Utf8Detection::Allow).decode(bytes);
    if is_binary(&decoded) {
        return Err(ReadError::NotText);
    }
    // UTF-16 with no byte-order mark arrives with a zero beside each ASCII character.
    let mut text = String::new();
    text.try_reserve(decoded.len())?;
    text.extend(decoded.split('\0'));
    Ok(text)
}

/// The bytes from just before the first that is not ASCII, since ASCII reads alike in all encodings.
fn sample(bytes: &[u8]) -> &[u8] {
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(2)..];
    &rest[..rest.len().min(SAMPLE_BYTES)]
}

/// Whether there are zeros that UTF-16 does not explain: in a run, or among other control codes.
fn is_binary(text: &str) -> bool {
    let is_control = |c: char| ('\x01'..='\x06').contains(&c);
    text.contains('\0') && (text.contains("\0\0\0") || text.contains(is_control))
}
