//! Files that leave the program, and those that come in.

mod files;
mod png;
mod prompt;
mod raster;

pub use self::{files::Files, png::write_png};
pub use crate::views::common::slide::with_own_title;
use crate::{
    text::name,
    views::common::{data_file::DataFile, figure::Figure},
};

/// An item of the Export menu.
#[derive(Clone, Copy)]
pub enum Export {
    Png(Figure),
    Svg(Figure),
    Copy(Figure),
    ViewPng,
    Data(DataFile),
}

impl Export {
    pub fn label(self) -> String {
        let id = match self {
            Self::Png(_) => "png",
            Self::Svg(_) => "svg",
            Self::Copy(_) => "copy",
            Self::ViewPng => "view-png",
            Self::Data(file) => file.id,
        };
        name("export", id)
    }
}
