//! Lesson files: TOML with a `version`, a `title` and a list of stops.

use std::{
    collections::BTreeMap,
    fmt,
    fs::File,
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, IgnoredAny},
};
use toml::Spanned;
use toml_parser::{Source, lexer::TokenKind};

use super::{Cause, earlier};
use crate::{
    document::{BadKey, BadStop, KeyCheck, Lesson, Stop, short_text},
    game::{input::excerpt, limits},
    text::t,
};

const VERSION: u64 = 4;
const LIMIT_BYTES: u64 = limits::LESSON_KIB << 10;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    #[serde(deserialize_with = "known_version")]
    version: u64,
    #[serde(default, deserialize_with = "short_text", skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(rename = "stop")]
    stops: Vec<Arc<Stop>>,
}

fn known_version<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    let version = u64::deserialize(from)?;
    if !(1..=VERSION).contains(&version) {
        return Err(D::Error::custom(t!("lesson-version", version, known = VERSION)));
    }
    Ok(version)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonError {
    Io(Cause),
    TooLarge,
    /// This line holds the first bytes that are no Unicode text.
    NotUnicode {
        line: usize,
    },
    /// `problem` has the parser's words for what is wrong.
    Mistake {
        line: usize,
        problem: String,
    },
}

impl fmt::Display for LessonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(cause) => t!("read-failed", cause),
            Self::TooLarge => t!("lesson-too-large", limit = limits::LESSON_KIB),
            Self::NotUnicode { line } => t!("lesson-not-unicode", line = line.to_string()),
            Self::Mistake { line, problem } => t!("read-line", line = line.to_string(), problem),
        })
    }
}

/// # Errors
/// If the file cannot be read, is past the limit, or as [`parse`].
pub fn load(path: &Path, check_key: KeyCheck) -> Result<Lesson, LessonError> {
    let bytes = read_start(path).map_err(|error| LessonError::Io(Cause::from(&error)))?;
    if bytes.len() as u64 > LIMIT_BYTES {
        return Err(LessonError::TooLarge);
    }
    // This follows a byte-order mark, so it reads UTF-16 too.
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if is_garbled || text.contains('\0') {
        let start = text.find([char::REPLACEMENT_CHARACTER, '\0']).unwrap_or(0);
        return Err(LessonError::NotUnicode { line: line_at(&text, start) });
    }
    let mut lesson = parse(&text, check_key)?;
    let whole_path = std::path::absolute(path).ok();
    lesson.file = whole_path.and_then(|path| path.into_os_string().into_string().ok());
    Ok(lesson)
}

/// Enough of a file to tell whether it is past the limit.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe could wait for ever.
    if !path.metadata()?.is_file() {
        return Err(Cause::NotOrdinary.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LIMIT_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// # Errors
/// With the line of the first mistake, or if the lesson has no stop.
pub fn parse(text: &str, check_key: KeyCheck) -> Result<Lesson, LessonError> {
    // Editors leave these behind, and TOML accepts none of them.
    let text = text
        .trim_end_matches('\x1a')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ");
    let lowered = in_lower_case(&text);
    let mut file: LessonFile = toml::from_str(&lowered).map_err(|error| {
        let start = error.span().map_or(0, |span| span.start);
        let line = line_at(&text, start);
        let problem = cure(text.lines().nth(line - 1).unwrap_or_default(), error.message());
        LessonError::Mistake { line, problem }
    })?;
    if file.stops.is_empty() {
        return Err(LessonError::Mistake { line: 1, problem: t!("lesson-no-stops") });
    }
    let places: Places = toml::from_str(&lowered).unwrap_or_default();
    for (index, stop) in file.stops.iter_mut().enumerate() {
        let keys = places.stop.get(index);
        if let Err(bad) = settle(Arc::make_mut(stop), keys, check_key) {
            return Err(mistake_in_stop(&lowered, keys, bad));
        }
    }
    Ok(Lesson { title: file.title, stops: file.stops, file: None })
}

/// Where each stop and each of its keys stand in the file.
#[derive(Default, Deserialize)]
struct Places {
    stop: Vec<WrittenKeys>,
}

type WrittenKeys = Spanned<BTreeMap<String, Spanned<IgnoredAny>>>;

fn settle(stop: &mut Stop, keys: Option<&WrittenKeys>, check_key: KeyCheck) -> Result<(), BadStop> {
    earlier::update_stop(stop);
    // The stop itself cannot tell `view = "explore"` or `caption = ""` from a key that is left out.
    let is_written = |key| keys.is_some_and(|keys| keys.get_ref().contains_key(key));
    if stop.game.is_none() && is_written("caption") {
        stop.text.get_or_insert_default();
    }
    stop.settle(check_key)?;
    if stop.game.is_none() && is_written("view") { Err(BadStop::NoGame) } else { Ok(()) }
}

/// Finds the line of the key that is at fault, or else that of the stop's heading.
fn mistake_in_stop(text: &str, keys: Option<&WrittenKeys>, bad: BadStop) -> LessonError {
    let mut start = 0;
    if let Some(keys) = keys {
        start = keys.span().start;
        if let BadStop::Key(key, _) = &bad
            && let Some(value) = keys.get_ref().get(key)
        {
            start = value.span().start;
        }
    }
    let problem = match bad {
        BadStop::Key(key, BadKey::Unknown) => t!("lesson-unknown-key", key = excerpt(&key)),
        BadStop::Key(key, BadKey::Value(problem)) => in_plain_words(&key, &problem),
        BadStop::NoGame => t!("lesson-no-game"),
        BadStop::TextAndGame => t!("lesson-text-and-game"),
    };
    LessonError::Mistake { line: line_at(text, start), problem }
}

/// What to do about a line that the parser has refused with this `message`. Its own words are for
/// programmers, so the mistakes that teachers make have others.
fn cure(line: &str, message: &str) -> String {
    const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '「'];
    let line = line.trim();
    let (key, value) =
        line.split_once('=').map_or((line, ""), |(key, value)| (key.trim(), value.trim()));
    let is_number = value.starts_with(|c: char| c.is_ascii_digit()) && !value.contains('/');
    let is_unquoted = value.starts_with(char::is_alphanumeric)
        && !is_number
        && !value.starts_with("true")
        && !value.starts_with("false");

    if line.eq_ignore_ascii_case("[stop]") {
        t!("lesson-single-brackets")
    } else if value.starts_with(CURLY_QUOTES)
        || (value.ends_with(CURLY_QUOTES) && value.matches('"').count() == 1)
    {
        t!("lesson-curly-quotes")
    } else if message.starts_with("duplicate key") {
        t!("lesson-key-twice", key = excerpt(key))
    } else if message == "missing field `version`" {
        t!("lesson-no-version", version = VERSION)
    } else if message == "missing field `stop`" {
        t!("lesson-no-stops")
    } else if is_unquoted && !message.starts_with("unknown field") {
        t!("lesson-no-quotes", key = excerpt(key), value = excerpt(value))
    } else if !line.contains('=') && line.contains([':', '：']) {
        t!("lesson-colon")
    } else {
        in_plain_words(key, message)
    }
}

/// For a value of the wrong kind, the parser names a type of Rust's.
fn in_plain_words(key: &str, message: &str) -> String {
    let key = excerpt(key);
    let expected = message.rsplit_once("expected ").map(|(_, expected)| expected.trim_end());
    match expected {
        Some("u8") => t!("lesson-needs-number", key, most = u8::MAX),
        Some("u16") => t!("lesson-needs-number", key, most = u16::MAX),
        Some("u32" | "u64") => t!("lesson-needs-number", key, most = u32::MAX),
        Some("f64" | "an array of length 2") => t!("lesson-needs-two", key),
        Some("a sequence") => t!("lesson-needs-list", key),
        Some("a boolean") => t!("lesson-needs-truth", key),
        Some("a string") => t!("lesson-needs-text", key),
        _ => message.to_owned(),
    }
}

/// The number of the line that holds this byte.
fn line_at(text: &str, place: usize) -> usize {
    text.bytes().take(place).filter(|&byte| byte == b'\n').count() + 1
}

/// The file with its keys and values in lower case, but for the user's own words. Every character
/// keeps its place, so a mistake is still reported on its line.
fn in_lower_case(text: &str) -> String {
    const OWN_WORDS: [&str; 7] =
        ["title", "caption", "text", "notes", "where", "claim", "axis-formula"];
    let mut lowered = text.to_owned();
    let mut key = String::new();
    let mut is_value = false;
    for token in Source::new(text).lex() {
        let span = token.span().start()..token.span().end();
        match token.kind() {
            TokenKind::Whitespace => {}
            TokenKind::Equals => is_value = true,
            _ if is_value && OWN_WORDS.contains(&key.as_str()) => is_value = false,
            _ => {
                is_value = false;
                lowered[span.clone()].make_ascii_lowercase();
                lowered[span].trim_matches(['"', '\'']).clone_into(&mut key);
            }
        }
    }
    lowered
}

/// The text of a lesson's file, or `None` if that would be too large to open again.
pub fn to_text(lesson: &Lesson) -> Option<String> {
    let Lesson { title, stops, .. } = lesson.clone();
    let text = toml::to_string(&LessonFile { version: VERSION, title, stops }).ok()?;
    if text.len() as u64 > LIMIT_BYTES { None } else { Some(text) }
}
