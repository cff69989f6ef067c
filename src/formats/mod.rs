//! Every file that is read or written.

pub mod answers;
mod atomic;
pub mod rows;
pub mod settings;

pub use atomic::replace_file;
