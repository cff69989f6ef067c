use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::{
    analysis::formula::FormulaError,
    formats::{Cause, answers::ReadError},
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
    #[error("{}", unread(_0, _1))]
    Read(PathBuf, ReadError),
    #[error("{}", t!("cli-unwritten", cause = Cause::from(_0)))]
    Write(#[from] io::Error),
    #[error("{}", t!("not-written", path = **_0, cause = _1))]
    NotWritten(PathBuf, Cause),
    #[error("{}", t!("cli-output-is-input", path = **_0))]
    OutputIsInput(PathBuf),
    #[error("{}", t!("cli-output-alone"))]
    OutputWithoutCommand,
    #[error("{}", t!("error-thread", cause = Cause::other(_0)))]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("{}", t!("cli-window-flag", flag = _0))]
    WindowFlag(&'static str),
    #[error("--{flag}: {}", with_caret(text, mistake))]
    Formula { flag: &'static str, text: String, mistake: FormulaError },
    #[error("{}", t!("cli-nothing-tested", games = *undefined))]
    NothingTested { undefined: usize },
    #[error("{0}")]
    Window(String),
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// What is wrong with a formula, and then its text with a caret under the place.
fn with_caret(text: &str, mistake: &FormulaError) -> String {
    let indent = " ".repeat(mistake.at);
    format!("{}\n  {text}\n  {indent}^", formula::error(mistake))
}

fn unread(path: &Path, error: &ReadError) -> String {
    let reason = match error {
        ReadError::TooManyFiles => return error.to_string(),
        ReadError::Solve(error) => with_advice(error),
        _ => error.to_string(),
    };
    let file =
        if path.as_os_str() == "-" { t!("cli-standard-input") } else { path.display().to_string() };
    t!("cli-about-file", file, message = reason)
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
