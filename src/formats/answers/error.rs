use std::fmt;

use crate::{
    analysis::check::Attempt,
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
    Io(String),
    TooLarge,
    NotText,
    Empty,
    /// The first few problems by line, and how many there are.
    Rows(Vec<(u32, Problem)>, usize),
    Stopped(SolveError),
}

/// What is wrong with one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    OpenQuote,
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
            Self::Rows(problems, count) => {
                let lines =
                    problems.iter().enumerate().map(|(index, (line, problem))| match index {
                        NAMED_LINES => t!("read-more", line = line.to_string()),
                        _ => t!("read-line", line = line.to_string(), problem = problem.sentence()),
                    });
                lines.fold(t!("read-problems", count), |text, line| text + "\n" + &line)
            }
            Self::Stopped(error) => errors::solve(error),
        })
    }
}

impl Problem {
    fn sentence(&self) -> String {
        match self {
            Self::OpenQuote => t!("row-open-quote"),
            Self::NoColumn(column, other) => t!("row-no-column", column, other),
            Self::ColumnTwice(text) => t!("row-column-twice", text = quoted(text)),
            Self::TooWide { values, columns } => t!("row-too-wide", values, columns),
            Self::Shape(text) => t!("row-shape", text = quoted(text)),
            Self::Missing(column) => t!("row-missing", column),
            Self::Game(error) => errors::input(error),
            Self::NotAnAnswer(text) => t!("row-not-an-answer", text = quoted(text)),
            Self::Contradicts(Attempt { rules, given, line }) => {
                let (max, total, line) = (rules.max(), rules.total().to_string(), line.to_string());
                t!("row-contradiction", max, total, given = !given, earlier = given, line)
            }
        }
    }
}
