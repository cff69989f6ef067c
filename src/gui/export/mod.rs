//! Files that leave the program, and those that come in.

mod files;
mod handout;
mod picture;
mod png;
mod prompt;
mod raster;
mod svg;

pub use files::Files;
pub use picture::with_own_title;
pub use png::write_png;

use super::{data_file::DataFile, figure::Figure};
use crate::text::name;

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
