use std::io;

use crate::{
    formats::answers::ReadError,
    game::InputError,
    solver::SolveError,
    text::{errors, t},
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
