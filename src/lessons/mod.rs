//! Going through a lesson, making one, and printing one. A lesson reaches a view only through the
//! trait that they all have.

pub(crate) mod bar;
mod built_in;
pub mod commands;
mod details;
pub mod editing;
mod editor;
mod html;
pub(crate) mod menu;
mod places;
pub(crate) mod printout;
mod rehearsal;
mod stages;
mod teaching;
pub(crate) mod text;

pub use self::{
    built_in::{BuiltInLesson, LESSONS, find},
    editor::Editor,
    places::Places,
    teaching::{Bookmark, Teaching},
};
