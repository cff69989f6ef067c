//! The causes of failed file operations, in words for the user.

use std::{
    fmt,
    io::{self, ErrorKind},
};

use fluent_bundle::FluentValue;

use crate::text::{Value, t};

/// Why a file cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NotFound,
    NoFolder,
    Denied,
    ReadOnly,
    InUse,
    Full,
    Folder,
    NotOrdinary,
    /// A later release has written it.
    Newer,
    /// The system's own words. Those of `errno` are English.
    Other(String),
}

impl Cause {
    /// An error in its own words, without the "(os error 36)" that Rust appends to the system's.
    pub fn other(error: &impl fmt::Display) -> Self {
        let message = error.to_string();
        let words = message.rsplit_once(" (os error ").map_or(&*message, |(words, _)| words);
        Self::Other(words.to_owned())
    }
}

/// Windows' `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const IN_USE_CODES: [i32; 2] = [32, 33];

impl From<&io::Error> for Cause {
    fn from(error: &io::Error) -> Self {
        if let Some(ours) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return ours.clone();
        }
        if cfg!(windows) && error.raw_os_error().is_some_and(|code| IN_USE_CODES.contains(&code)) {
            return Self::InUse;
        }
        match error.kind() {
            ErrorKind::ResourceBusy => Self::InUse,
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::PermissionDenied => Self::Denied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::IsADirectory => Self::Folder,
            _ => Self::other(error),
        }
    }
}

impl From<Cause> for io::Error {
    fn from(cause: Cause) -> Self {
        Self::other(cause)
    }
}

impl std::error::Error for Cause {}

impl Value for Cause {
    fn value(&self) -> FluentValue<'static> {
        self.to_string().into()
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotFound => t!("cause-not-found"),
            Self::NoFolder => t!("cause-no-folder"),
            Self::Denied => t!("cause-denied"),
            Self::ReadOnly => t!("cause-read-only"),
            Self::InUse => t!("cause-in-use"),
            Self::Full => t!("cause-full"),
            Self::Folder => t!("cause-folder"),
            Self::NotOrdinary => t!("cause-not-ordinary"),
            Self::Newer => t!("cause-newer"),
            Self::Other(words) => words.clone(),
        })
    }
}
