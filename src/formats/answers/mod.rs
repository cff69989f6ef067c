//! Files of answers to LeetCode 464.

mod decode;
mod reader;
mod row;

pub use decode::{decode, load, load_file};
pub use reader::{Answer, ReadError, Sheet, read};
