//! Marking of someone's answers to LeetCode 464.

mod edges;
mod faulty;
mod marks;
mod mistake;
mod shape;
mod sheet;
mod truth;

pub use marks::{Grade, Marker, Marks, Score};
pub use mistake::{Lookalike, Mistake};
pub use shape::{OtherGame, Shape, Zone};
pub use sheet::{Attempt, Gap, Plan, Sheet, Throws, USUAL_MAXES, USUAL_TOTALS};
