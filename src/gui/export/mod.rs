//! Files that leave the program, and those that come in.

mod contents;
mod files;
mod picture;
mod png;
mod prompt;
mod raster;
mod svg;

pub use contents::Export;
pub use files::{Files, Import};
