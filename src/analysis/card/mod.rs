//! Cards: whole winning strategies that fit in a few lines, and the search for them.

mod draft;
mod finder;
mod partners;
mod search;
mod steps;
mod walk;

pub use finder::{CardFinder, may_have_card};
pub use partners::{Partners, Run};
pub use steps::{Card, Fallback, Reply, Step};
