//! Every file that is read or written.

pub mod answers;
mod atomic;
mod cause;
pub mod csv;
mod earlier;
mod json;
pub mod lesson;
pub mod report;
pub mod rows;
pub mod settings;

pub use atomic::{remove_stale_drafts, replace_file, replace_file_if};
pub use cause::Cause;
pub use json::json_line;
