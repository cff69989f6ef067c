//! Every file that is read or written.

pub mod answers;
mod atomic;
mod cause;
pub(crate) mod choices;
pub mod csv;
mod json;
pub mod lesson;
pub mod report;
pub mod rows;
pub(crate) mod screen;
pub mod settings;

pub use atomic::{remove_stale_drafts, replace_file, replace_file_if};
pub use cause::Cause;
pub use json::json_line;
