//! Why the winner wins: the answer to every move, and rules played against every defence.

mod lookahead;
mod rule;
mod summary;
mod trial;

pub use lookahead::{Lookahead, Replies};
pub use rule::ShortRule;
pub use summary::{Beaten, Strategy};
pub use trial::{Finding, beat, find_rule};
