use std::{io, path::PathBuf};

use crate::{
    analysis::formula::FormulaError,
    formats::{answers::ReadError, lesson::LessonError},
    game::InputError,
    solver::SolveError,
    text::{errors, formula, t},
};

/// Why the program ends with status 2.
#[derive(Debug, thiserror::Error)]
pub enum CliError {
    #[error("{}", errors::input(.0))]
    Input(#[from] InputError),
    #[error("{}", with_advice(.0))]
    Solve(#[from] SolveError),
    #[error("{0}: {1}")]
    Read(String, ReadError),
    #[error("{}", t!("cli-unwritten", cause = _0.to_string()))]
    Write(#[from] io::Error),
    #[error("{}", t!("error-thread", cause = _0.to_string()))]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("{}", t!("cli-window-flag", flag = _0))]
    WindowFlag(&'static str),
    /// A flag's name, its formula, and the mistake in that.
    #[error("--{0}: {reason}\n  {1}\n  {caret:>width$}", reason = formula::error(.2), caret = "^", width = _2.at + 1)]
    Formula(&'static str, String, FormulaError),
    #[error("{}", t!("lesson-not-opened", path = **_0, reason = _1.to_string()))]
    Lesson(PathBuf, LessonError),
    #[error("{0}")]
    Window(String),
}

fn with_advice(error: &SolveError) -> String {
    match error {
        SolveError::OverBudget(bytes, _) => t!(
            "cli-allow",
            reason = errors::solve(error),
            mib = bytes.div_ceil(1 << 20).to_string()
        ),
        _ => errors::solve(error),
    }
}
