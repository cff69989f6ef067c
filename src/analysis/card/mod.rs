//! Cards: whole winning strategies that fit in a few lines, and the search for them.

mod draft;
mod partners;
mod search;
mod steps;
mod walk;

pub use partners::{Partners, Run};
pub use search::{find_card, has_card, may_have_card};
pub use steps::{Card, Fallback, Reply, Step};
