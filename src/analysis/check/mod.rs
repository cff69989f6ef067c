//! Marking of someone's answers to LeetCode 464.

mod edges;
mod faulty;
mod marks;
mod mistake;
mod shape;
mod sheet;

pub use marks::{Grade, Marker, Marks, Score};
pub use mistake::Mistake;
pub use shape::{Shape, Zone};
pub use sheet::{Attempt, Gap, Sheet, Throws, USUAL_MAXES, USUAL_TOTALS};
