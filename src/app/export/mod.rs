//! Files that leave the program, and those that come in.

mod files;
mod menu;
mod png;
mod prompt;

pub use self::{
    files::{Files, Import},
    menu::menu,
};
use crate::text::name;

/// An item of the Export menu, with the id of the current view's figure or file.
#[derive(Clone, Copy)]
pub enum Export {
    Png(&'static str),
    Svg(&'static str),
    Copy(&'static str),
    ViewPng,
    Data(&'static str),
}

impl Export {
    pub fn label(self) -> String {
        let id = match self {
            Self::Png(_) => "png",
            Self::Svg(_) => "svg",
            Self::Copy(_) => "copy",
            Self::ViewPng => "view-png",
            Self::Data(id) => id,
        };
        name("export", id)
    }
}
