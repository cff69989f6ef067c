//! Files of answers to LeetCode 464.

mod decode;
mod error;
mod reader;
mod row;

pub use decode::{decode, load, load_file};
pub use error::{Problem, ReadError};
pub use reader::read;
