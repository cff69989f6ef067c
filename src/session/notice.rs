use std::{fmt, path::PathBuf};

use crate::{
    formats::lesson::LessonError,
    game::{InputError, input::excerpt, limits},
    text::{errors, t, wording},
    work::Failure,
};

/// A message for the user, about something that has just happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    CodeCopied(String),
    SnippetCopied(&'static str),
    ReportCopied,
    PictureCopied,
    Saved(PathBuf),
    StopAdded(usize),
    BadLesson(PathBuf, LessonError),
    /// The user's lesson would be too large for its file to be opened.
    LessonFull,
    /// The latest change has removed or replaced something, and can be undone.
    Lost(Loss),
    Undone {
        part: WorkPart,
        is_redo: bool,
    },
    NothingToPrint,
    TooManyToPrint,
    /// A handout's games need this much memory.
    TooLargeToPrint {
        bytes: u64,
        available: u64,
    },
    BadInput(InputError),
    BadCode(InputError),
    /// A field has refused to grow past this many characters.
    TooLong(usize),
    /// The damaged file is kept at this path.
    SettingsReset(PathBuf),
    Failed(Failure),
}

/// Something that the user has made, and that is gone. Stops are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    PatternDeleted(String),
    PatternReplaced(String),
    AxisFormula,
    Levels,
    Line,
    Answers,
    StopDeleted(usize),
    StopReplaced(usize),
    Lesson,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum WorkPart {
    Games,
    Patterns,
    Levels,
    Answers,
    Lesson,
}

impl Loss {
    fn told(&self) -> String {
        match self {
            Self::PatternDeleted(name) => t!("lost-pattern", name = excerpt(name)),
            Self::PatternReplaced(name) => t!("lost-pattern-replaced", name = excerpt(name)),
            Self::AxisFormula => t!("lost-axis"),
            Self::Levels => t!("lost-levels"),
            Self::Line => t!("lost-line"),
            Self::Answers => t!("lost-answers"),
            Self::StopDeleted(number) => t!("lost-stop", number),
            Self::StopReplaced(number) => t!("lost-stop-replaced", number),
            Self::Lesson => t!("lost-lesson"),
        }
    }
}

impl Notice {
    pub fn is_error(&self) -> bool {
        !matches!(
            self,
            Self::CodeCopied(_)
                | Self::SnippetCopied(_)
                | Self::ReportCopied
                | Self::PictureCopied
                | Self::Saved(_)
                | Self::StopAdded(_)
                | Self::Lost(_)
                | Self::Undone { .. }
        )
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::CodeCopied(code) => t!("code-copied", code),
            Self::SnippetCopied(language) => t!("snippet-copied", language),
            Self::ReportCopied => t!("report-copied"),
            Self::PictureCopied => t!("picture-copied"),
            Self::Saved(path) => t!("saved", path = **path),
            Self::StopAdded(number) => t!("lesson-stop-added", number),
            Self::BadLesson(path, error) => {
                t!("lesson-not-opened", path = **path, reason = error.to_string())
            }
            Self::LessonFull => t!("lesson-full", limit = limits::LESSON_KIB),
            Self::Lost(loss) => loss.told(),
            Self::Undone { part, is_redo } => {
                t!("undone", part = <&str>::from(part), redo = is_redo)
            }
            Self::NothingToPrint => t!("lesson-nothing-to-print"),
            Self::TooLargeToPrint { bytes, available } => t!(
                "lesson-too-large-to-print",
                memory = wording::memory(*bytes),
                available = wording::memory(*available)
            ),
            Self::TooManyToPrint => t!("lesson-too-many", limit = limits::PRINTED_STOPS),
            Self::BadInput(error) => errors::input(error),
            Self::BadCode(error) => t!("error-code", reason = errors::input(error)),
            Self::TooLong(limit) => t!("error-too-long", limit),
            Self::SettingsReset(path) => t!("settings-reset", path = **path),
            Self::Failed(failure) => failure.to_string(),
        })
    }
}
