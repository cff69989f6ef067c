//! Files of answers to LeetCode 464, as programs print them and people save them.

mod class;
mod error;
mod header;
mod lines;
mod load;
mod loose;
mod marking;
mod plan;
mod reader;
mod rival;
mod row;
mod value;

pub use class::{Class, Paper, Source};
pub use error::{Problem, ReadError};
pub use load::load;
pub use marking::mark_text;
