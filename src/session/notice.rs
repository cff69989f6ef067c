use std::{fmt, path::PathBuf};

use crate::{
    formats::lesson::LessonError,
    game::{InputError, limits},
    text::{errors, t},
    work::Failure,
};

/// A message for the user, about something that has just happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    CodeCopied(String),
    SnippetCopied(&'static str),
    PictureCopied,
    Saved(PathBuf),
    StopAdded(usize),
    BadLesson(PathBuf, LessonError),
    /// The user's lesson would be too large for its file to be opened.
    LessonFull,
    BadPlaces,
    TooManyToPrint,
    BadInput(InputError),
    BadCode(InputError),
    /// A field has refused to grow past this many characters.
    TooLong(usize),
    /// The damaged file is kept at this path.
    SettingsReset(PathBuf),
    Failed(Failure),
}

impl Notice {
    pub fn is_error(&self) -> bool {
        !matches!(
            self,
            Self::CodeCopied(_)
                | Self::SnippetCopied(_)
                | Self::PictureCopied
                | Self::Saved(_)
                | Self::StopAdded(_)
        )
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::CodeCopied(code) => t!("code-copied", code),
            Self::SnippetCopied(language) => t!("snippet-copied", language),
            Self::PictureCopied => t!("picture-copied"),
            Self::Saved(path) => t!("saved", path = **path),
            Self::StopAdded(number) => t!("lesson-stop-added", number),
            Self::BadLesson(path, error) => {
                t!("lesson-not-opened", path = **path, reason = error.to_string())
            }
            Self::LessonFull => t!("lesson-full", limit = limits::LESSON_KIB),
            Self::BadPlaces => t!("lesson-bad-places"),
            Self::TooManyToPrint => t!("lesson-too-many", limit = limits::PRINTED_STOPS),
            Self::BadInput(error) => errors::input(error),
            Self::BadCode(error) => t!("error-code", reason = errors::input(error)),
            Self::TooLong(limit) => t!("error-too-long", limit),
            Self::SettingsReset(path) => t!("settings-reset", path = **path),
            Self::Failed(failure) => failure.to_string(),
        })
    }
}
