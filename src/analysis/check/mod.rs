//! Marking of someone's answers to LeetCode 464.

mod marks;
mod mistake;
mod sheet;

pub use marks::Marks;
pub use mistake::Mistake;
pub use sheet::{Attempt, Sheet};
