//! Files that leave the program, and those that come in.

mod files;
mod menu;
mod png;
mod prompt;

pub use self::{files::Files, menu::menu, prompt::Import};
