//! From a file to its text.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::ReadError;
use crate::game::limits;

pub(super) const LIMIT_BYTES: u64 = limits::ANSWERS_MIB << 20;

/// # Errors
/// If reading fails, or the file is past the limit.
pub fn load(source: impl Read) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    source.take(LIMIT_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LIMIT_BYTES {
        return Err(ReadError::TooLarge);
    }
    // Chinese Windows saves GBK, and no other country's letters mean anything in answers.
    let mut library = EncodingDetector::new(Iso2022JpDetection::Deny);
    library.feed(&bytes, true);
    let (text, ..) = library.guess(Some(b"cn"), Utf8Detection::Allow).decode(&bytes);
    Ok(text.into_owned())
}
