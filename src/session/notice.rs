use std::{fmt, path::PathBuf};

use super::Direction;
use crate::{
    document::Loss,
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
    ListingCopied,
    /// With this many terms.
    ColumnCopied(usize),
    ReportCopied,
    PictureCopied,
    Saved(PathBuf),
    /// The user has called off a file that was being written.
    NotSaved,
    StopAdded(usize),
    BadLesson(PathBuf, LessonError),
    /// The user's lesson would be too large for its file to be opened.
    LessonFull,
    /// The latest change has removed or replaced something, and can be undone.
    Lost(Loss),
    /// The games have gone a step back or forward, in a view that does not show them.
    Undone(Direction),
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

fn told(loss: &Loss) -> String {
    match loss {
        Loss::PatternDeleted(name, _) => t!("lost-pattern", name = excerpt(name)),
        Loss::PatternReplaced(name, _) => t!("lost-pattern-replaced", name = excerpt(name)),
        Loss::OldestPatterns(_) => t!("lost-pattern-unsaved"),
        Loss::Levels(_) => t!("lost-levels"),
        Loss::Line => t!("lost-line"),
        Loss::StopDeleted(number) => t!("lost-stop", number),
        Loss::StopReplaced(number) => t!("lost-stop-replaced", number),
        Loss::Lesson => t!("lost-lesson"),
    }
}

impl Notice {
    /// Whether it refuses what was typed into a field.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::BadInput(_) | Self::BadCode(_))
    }

    pub fn is_error(&self) -> bool {
        !matches!(
            self,
            Self::CodeCopied(_)
                | Self::SnippetCopied(_)
                | Self::ListingCopied
                | Self::ColumnCopied(_)
                | Self::ReportCopied
                | Self::PictureCopied
                | Self::Saved(_)
                | Self::NotSaved
                | Self::StopAdded(_)
                | Self::Lost(_)
                | Self::Undone(_)
        )
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::CodeCopied(code) => t!("code-copied", code),
            Self::SnippetCopied(language) => t!("snippet-copied", language),
            Self::ListingCopied => t!("listing-copied"),
            Self::ColumnCopied(terms) => t!("family-copied", terms),
            Self::ReportCopied => t!("report-copied"),
            Self::PictureCopied => t!("picture-copied"),
            Self::Saved(path) => t!("saved", path = **path),
            Self::NotSaved => t!("not-saved"),
            Self::StopAdded(number) => t!("lesson-stop-added", number),
            Self::BadLesson(path, error) => {
                t!("lesson-not-opened", path = **path, reason = error.to_string())
            }
            Self::LessonFull => t!("lesson-full", limit = limits::LESSON_KIB),
            Self::Lost(loss) => told(loss),
            Self::Undone(direction) => t!("undone", redo = *direction == Direction::Redo),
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
