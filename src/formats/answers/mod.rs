//! Files of answers to LeetCode 464, as programs print them and people save them.

mod class;
mod decode;
mod error;
mod header;
mod lines;
mod loose;
mod reader;
mod rival;
mod row;
mod source;
mod value;

pub use class::{Class, Paper, Source};
pub use decode::{decode, load};
pub use error::{Problem, ReadError};
pub use reader::read;
