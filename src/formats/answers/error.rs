//! Why answers cannot be read, in words for the user.

use std::{
    collections::{BTreeMap, TryReserveError},
    fmt, io,
};

use super::{rival::Rival, value::is_number};
use crate::{
    analysis::check::Attempt,
    formats::Cause,
    game::{InputError, limits},
    solver::SolveError,
    text::{
        errors::{self, quoted},
        marking::NAMED_LINES,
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
    /// Either of two columns may be the student's.
    EitherColumn(Rival),
    /// The answers are wrong as max, total and right as total, max.
    EitherOrder,
    Empty,
    EmptyFolder,
    TooManyFiles,
    Rows(Problems),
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

/// What is wrong with some lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems {
    /// By line: those that the message spells out, and one more to say where the rest begin.
    earliest: BTreeMap<u32, Problem>,
    count: usize,
}

impl Problems {
    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) fn add(&mut self, line: u32, problem: Problem) {
        self.count += 1;
        self.earliest.insert(line, problem);
        if self.earliest.len() > NAMED_LINES + 1 {
            self.earliest.pop_last();
        }
    }

    pub(super) fn append(&mut self, more: Self) {
        self.count += more.count - more.earliest.len();
        for (line, problem) in more.earliest {
            self.add(line, problem);
        }
    }

    fn sentences(&self) -> String {
        let mut sentences = vec![t!("read-problems", count = self.count)];
        for (index, (line, problem)) in self.earliest.iter().enumerate() {
            let line = line.to_string();
            if index < NAMED_LINES {
                sentences.push(t!("read-line", line, problem = problem.sentence()));
            } else {
                sentences.push(t!("read-more", line));
            }
        }
        sentences.join("\n")
    }
}

/// What is wrong with one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A header lacks the column that has these two names.
    NoColumn {
        name: &'static str,
        other: &'static str,
    },
    ColumnTwice(String),
    /// A header names no answer, and has these two titles left over.
    EitherColumn([String; 2]),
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
    SeveralAnswers(String),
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
            Self::EitherColumn(Rival { marked, other }) => either_column(marked, other),
            Self::EitherOrder => t!("read-either-order"),
            Self::EmptyFolder => t!("read-empty-folder"),
            Self::TooManyFiles => t!("read-too-many", limit = limits::CLASS_FILES),
            Self::Rows(problems) => problems.sentences(),
            Self::Solve(error) => errors::solve(error),
        })
    }
}

fn either_column(one: &str, other: &str) -> String {
    t!("read-either-column", one = quoted(one), other = quoted(other))
}

impl Problem {
    /// Whether a solution's own print could look like this. A game with a word in place of its
    /// answer, or with several answers, is meant as an answer.
    pub(super) fn could_be_a_stray_print(&self) -> bool {
        match self {
            Self::NotAnAnswer(text) => is_number(text),
            Self::SeveralAnswers(_) => false,
            _ => true,
        }
    }

    /// Whether the row could be the start of a good one.
    pub(super) fn is_cut_off(&self) -> bool {
        match self {
            Self::Missing(column) => *column == "answer",
            Self::Shape(text) => text.split(' ').count() == 2,
            Self::NotAnAnswer(text) => ["true", "false", "none", "threw", "timeout"]
                .iter()
                .any(|word| word.starts_with(&text.to_lowercase())),
            _ => false,
        }
    }

    fn sentence(&self) -> String {
        match self {
            Self::NoColumn { name, other } => t!("row-no-column", column = name, other),
            Self::ColumnTwice(text) => t!("row-column-twice", text = quoted(text)),
            Self::EitherColumn([one, other]) => either_column(one, other),
            Self::SeveralAnswers(text) => t!("row-several-answers", text = quoted(text)),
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
