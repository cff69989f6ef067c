use std::{fmt, path::PathBuf};

use crate::{
    formats::{Cause, answers::ReadError},
    solver::SolveError,
    text::{errors, t},
};

/// Why a job has no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Solve(SolveError),
    Read(ReadError),
    Write(PathBuf, Cause),
    Thread(Cause),
    Panic,
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        if let ReadError::Solve(error) = error { Self::Solve(error) } else { Self::Read(error) }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Solve(error) => errors::solve(error),
            Self::Read(error) => error.to_string(),
            Self::Write(path, cause) => t!("not-written", path = **path, cause),
            Self::Thread(cause) => t!("error-thread", cause),
            Self::Panic => t!("error-fault"),
        })
    }
}
