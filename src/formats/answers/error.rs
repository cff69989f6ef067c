use std::{collections::TryReserveError, fmt, io};

use crate::{
    analysis::check::Attempt,
    formats::Cause,
    game::{InputError, limits},
    solver::SolveError,
    text::{
        errors::{self, quoted},
        marking::NAMED_LINES,
        snippet::Snippet,
        t,
    },
};

/// Why there is nothing to mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Io(Cause),
    TooLarge,
    LongLine(usize),
    OutOfMemory,
    NotText,
    /// It is source code, in the language of this snippet.
    Code(Snippet),
    Empty,
    EmptyFolder,
    TooManyFiles,
    /// The first few problems by line, and how many there are.
    Rows(Vec<(u32, Problem)>, usize),
    Solve(SolveError),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io((&error).into())
    }
}

impl From<TryReserveError> for ReadError {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl From<SolveError> for ReadError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}

/// What is wrong with one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A header lacks the column that has these two names.
    NoColumn(&'static str, &'static str),
    ColumnTwice(String),
    TooWide {
        values: usize,
        columns: usize,
    },
    Shape(String),
    Missing(&'static str),
    Game(InputError),
    /// The max is out of range, and would do as the total.
    Swapped(InputError),
    NotAnAnswer(String),
    Contradicts(Attempt),
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(cause) => t!("read-failed", cause),
            Self::TooLarge => t!("read-too-large", limit = limits::ANSWERS_MIB),
            Self::NotText => t!("read-not-text"),
            Self::Empty => t!("read-empty"),
            Self::LongLine(line) => {
                t!("read-long-line", line = line.to_string(), limit = limits::LINE_KIB)
            }
            Self::OutOfMemory => t!("read-memory"),
            Self::Code(snippet) => t!("read-code", language = snippet.language()),
            Self::EmptyFolder => t!("read-empty-folder"),
            Self::TooManyFiles => t!("read-too-many", limit = limits::CLASS_FILES),
            Self::Rows(problems, count) => {
                let lines =
                    problems.iter().enumerate().map(|(index, (line, problem))| match index {
                        NAMED_LINES => t!("read-more", line = line.to_string()),
                        _ => t!("read-line", line = line.to_string(), problem = problem.sentence()),
                    });
                lines.fold(t!("read-problems", count), |text, line| text + "\n" + &line)
            }
            Self::Solve(error) => errors::solve(error),
        })
    }
}

impl Problem {
    /// Whether the row could be the start of a good one.
    pub(super) fn is_cut_off(&self) -> bool {
        match self {
            Self::Missing(column) => *column == "answer",
            Self::Shape(text) => text.split(' ').count() == 2,
            Self::NotAnAnswer(text) => ["true", "false", "none", "threw"]
                .iter()
                .any(|word| word.starts_with(&text.to_lowercase())),
            _ => false,
        }
    }

    fn sentence(&self) -> String {
        match self {
            Self::NoColumn(column, other) => t!("row-no-column", column, other),
            Self::ColumnTwice(text) => t!("row-column-twice", text = quoted(text)),
            Self::TooWide { values, columns } => t!("row-too-wide", values, columns),
            Self::Shape(text) => t!("row-shape", text = quoted(text)),
            Self::Missing(column) => t!("row-missing", column),
            Self::Game(error) => errors::input(error),
            Self::Swapped(error) => t!("row-swapped", reason = errors::input(error)),
            Self::NotAnAnswer(text) => t!("row-not-an-answer", text = quoted(text)),
            Self::Contradicts(Attempt { rules, given, line }) => {
                let (max, total, line) = (rules.max(), rules.total().to_string(), line.to_string());
                t!("row-contradiction", max, total, given = !given, earlier = given, line)
            }
        }
    }
}
