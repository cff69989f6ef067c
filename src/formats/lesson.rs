//! Lesson files: TOML with a `version`.

use std::{fmt, fs::File, io::Read, path::Path};

use serde::de::DeserializeOwned;

use super::{Cause, answers::decode};
use crate::{game::limits, text::t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonError {
    Io(Cause),
    TooLarge,
    NotText,
    /// A line, and the parser's words for what is wrong there.
    Mistake(usize, String),
}

impl fmt::Display for LessonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(cause) => t!("read-failed", cause),
            Self::TooLarge => t!("lesson-too-large", limit = limits::LESSON_KIB),
            Self::NotText => t!("lesson-not-text"),
            Self::Mistake(line, problem) => t!("read-line", line = line.to_string(), problem),
        })
    }
}

/// # Errors
/// If the file cannot be read, is past the limit, or as [`parse`].
pub fn load<T: DeserializeOwned>(path: &Path) -> Result<T, LessonError> {
    let (mut bytes, limit) = (Vec::new(), limits::LESSON_KIB << 10);
    // Opening a pipe could wait for ever.
    let ordinary = path.metadata().and_then(|found| {
        if found.is_file() { File::open(path) } else { Err(Cause::NotOrdinary.into()) }
    });
    ordinary
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| LessonError::Io((&error).into()))?;
    if bytes.len() as u64 > limit {
        return Err(LessonError::TooLarge);
    }
    parse(&decode(bytes).map_err(|_| LessonError::NotText)?)
}

/// # Errors
/// With the line of the first mistake.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, LessonError> {
    let text = text
        .trim_end_matches('\x1a')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ");
    toml::from_str(&text).map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        LessonError::Mistake(
            1 + before.filter(|&byte| byte == b'\n').count(),
            error.message().to_owned(),
        )
    })
}
