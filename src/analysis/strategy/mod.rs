//! How to win: the answer to every move, and rules played against every defence.

mod following;
mod longest;
mod lookahead;
mod rule;
mod shortcuts;
mod summary;
mod trial;

pub use following::{Answer, Following};
pub use longest::LongestDefence;
pub use lookahead::{Lookahead, Replies};
pub use rule::ShortRule;
pub use shortcuts::moves_in_every_order;
pub use summary::{Beaten, Strategy};
pub use trial::{Candidate, Finding, beat, find_rule};
