//! Why answers cannot be read, in words for the user.

use std::{
    collections::{BTreeMap, TryReserveError},
    fmt, io,
};

use crate::{
    analysis::check::{Attempt, Rival},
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
    /// The line with this number is past the limit.
    LongLine(usize),
    OutOfMemory,
    NotText,
    Archive,
    /// It is source code, in the language of this snippet if that is certain.
    Code(Option<Snippet>),
    /// The marked column is right, but may not be the student's.
    Reference(Rival),
    Empty,
    EmptyFolder,
    TooManyFiles,
    Rows {
        /// The first few problems, by line.
        earliest: BTreeMap<u32, Problem>,
        /// How many there are in all.
        count: usize,
    },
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
    NoColumn {
        name: &'static str,
        other: &'static str,
    },
    ColumnTwice(String),
    TooWide {
        values: usize,
        columns: usize,
    },
    /// This text is not a max, a total and an answer.
    Shape(String),
    /// The value of this column is missing.
    Missing(&'static str),
    Game(InputError),
    /// The max is out of range, and would do as the total.
    Swapped(InputError),
    NotAnAnswer(String),
    /// This earlier row gives the other answer.
    Contradicts(Attempt),
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(cause) => t!("read-failed", cause),
            Self::TooLarge => t!("read-too-large", limit = limits::ANSWERS_MIB),
            Self::NotText => t!("read-not-text"),
            Self::Archive => t!("read-archive"),
            Self::Empty => t!("read-empty"),
            Self::LongLine(line) => {
                t!("read-long-line", line = line.to_string(), limit = limits::LINE_KIB)
            }
            Self::OutOfMemory => t!("read-memory"),
            Self::Code(Some(snippet)) => t!("read-code", language = snippet.language()),
            Self::Code(None) => t!("read-other-code"),
            Self::Reference(Rival { marked, other }) => {
                t!("read-reference", marked = quoted(marked), other = quoted(other))
            }
            Self::EmptyFolder => t!("read-empty-folder"),
            Self::TooManyFiles => t!("read-too-many", limit = limits::CLASS_FILES),
            Self::Rows { earliest, count } => list_problems(earliest, *count),
            Self::Solve(error) => errors::solve(error),
        })
    }
}

fn list_problems(earliest: &BTreeMap<u32, Problem>, count: usize) -> String {
    let mut sentences = vec![t!("read-problems", count)];
    for (index, (line, problem)) in earliest.iter().enumerate() {
        let line = line.to_string();
        if index < NAMED_LINES {
            sentences.push(t!("read-line", line, problem = problem.sentence()));
        } else {
            sentences.push(t!("read-more", line));
        }
    }
    sentences.join("\n")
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
            Self::NoColumn { name, other } => t!("row-no-column", column = name, other),
            Self::ColumnTwice(text) => t!("row-column-twice", text = quoted(text)),
            Self::TooWide { values, columns } => t!("row-too-wide", values, columns),
            Self::Shape(text) => t!("row-shape", text = quoted(text)),
            Self::Missing(column) => t!("row-missing", column),
            Self::Game(error) => errors::input(error),
            Self::Swapped(error) => t!("row-swapped", reason = errors::input(error)),
            Self::NotAnAnswer(text) => t!("row-not-an-answer", text = quoted(text)),
            Self::Contradicts(Attempt { rules, given, line }) => {
                let max = rules.max();
                let total = rules.total().to_string();
                let line = line.to_string();
                t!("row-contradiction", max, total, given = !given, earlier = given, line)
            }
        }
    }
}
