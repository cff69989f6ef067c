//! Lesson files, format 3: TOML with a `version`, a `title` and a list of stops. Formats 1 and 2 have
//! fewer keys and values, and are read alike.

use std::{fmt, fs::File, io, io::Read, path::Path};

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use toml_parser::{Source, lexer::TokenKind};

use super::{
    Cause,
    screen::{StoredScreen, caption},
};
use crate::{
    game::{input::excerpt, limits},
    text::t,
};

const VERSION: u64 = 3;
const LIMIT_BYTES: u64 = limits::LESSON_KIB << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredLesson {
    #[serde(deserialize_with = "known_version")]
    version: u64,
    #[serde(default, deserialize_with = "caption")]
    pub title: Option<String>,
    #[serde(rename = "stop")]
    pub stops: Vec<StoredStop>,
}

/// A screen that names its game, or else text alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StoredStop(#[serde(deserialize_with = "game_or_text")] pub StoredScreen);

impl StoredLesson {
    pub fn new(title: Option<String>, stops: Vec<StoredStop>) -> Self {
        Self { version: VERSION, title, stops }
    }
}

fn known_version<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    let version = u64::deserialize(from)?;
    if !(1..=VERSION).contains(&version) {
        return Err(D::Error::custom(t!("lesson-version", version, known = VERSION)));
    }
    Ok(version)
}

fn game_or_text<'de, D: Deserializer<'de>>(from: D) -> Result<StoredScreen, D::Error> {
    let stop = StoredScreen::deserialize(from)?;
    let has_words = stop.caption.is_some() || stop.text.is_some();
    let other_keys =
        StoredScreen { caption: None, text: None, notes: None, worksheet: None, ..stop.clone() };
    let is_text_alone = has_words && other_keys == StoredScreen::default();
    if stop.game.is_none() && !is_text_alone {
        return Err(D::Error::missing_field("game"));
    }
    if stop.game.is_some() && stop.text.is_some() {
        return Err(D::Error::custom(t!("lesson-text-and-game")));
    }
    Ok(stop)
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

#[derive(Debug, PartialEq, Eq)]
pub struct BuiltInLesson {
    pub name: &'static str,
    pub file: &'static str,
    /// Its words, as a lesson whose stops are all text.
    pub chinese: &'static str,
}

pub const LESSONS: [BuiltInLesson; 3] = [
    BuiltInLesson {
        name: "memoization",
        file: include_str!("../../assets/lessons/memoization.toml"),
        chinese: include_str!("../../assets/lessons/memoization.zh.toml"),
    },
    BuiltInLesson {
        name: "playground",
        file: include_str!("../../assets/lessons/playground.toml"),
        chinese: include_str!("../../assets/lessons/playground.zh.toml"),
    },
    BuiltInLesson {
        name: "patterns",
        file: include_str!("../../assets/lessons/patterns.toml"),
        chinese: include_str!("../../assets/lessons/patterns.zh.toml"),
    },
];

#[derive(Clone, Debug)]
pub enum FoundLesson {
    BuiltIn(&'static BuiltInLesson),
    File(StoredLesson),
}

/// A built-in lesson by its name, or else a file.
///
/// # Errors
/// If the file cannot be read, is past the limit, or as [`parse`].
pub fn find(name: &Path) -> Result<FoundLesson, LessonError> {
    match LESSONS.iter().find(|built_in| name.as_os_str() == built_in.name) {
        Some(built_in) => Ok(FoundLesson::BuiltIn(built_in)),
        None => Ok(FoundLesson::File(load(name)?)),
    }
}

fn load(path: &Path) -> Result<StoredLesson, LessonError> {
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
    parse(&text)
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
pub fn parse(text: &str) -> Result<StoredLesson, LessonError> {
    // Editors leave these behind, and TOML accepts none of them.
    let text = text
        .trim_end_matches('\x1a')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ");
    let lesson: StoredLesson = toml::from_str(&in_lower_case(&text)).map_err(|error| {
        let start = error.span().map_or(0, |span| span.start);
        let line = line_at(&text, start);
        let problem = cure(text.lines().nth(line - 1).unwrap_or_default(), error.message());
        LessonError::Mistake { line, problem }
    })?;
    if lesson.stops.is_empty() {
        return Err(LessonError::Mistake { line: 1, problem: t!("lesson-no-stops") });
    }
    Ok(lesson)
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
    } else if message == "missing field `game`" {
        t!("lesson-no-game")
    } else if is_unquoted && !message.starts_with("unknown field") {
        t!("lesson-no-quotes", key = excerpt(key), value = excerpt(value))
    } else if !line.contains('=') && line.contains([':', '：']) {
        t!("lesson-colon")
    } else {
        message.to_owned()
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
pub fn to_text(lesson: &StoredLesson) -> Option<String> {
    let text = toml::to_string(lesson).ok()?;
    if text.len() as u64 > LIMIT_BYTES { None } else { Some(text) }
}
