//! Why the winner wins: the answer to every move, and rules played against every defence.

mod argument;
mod easiest;
mod following;
mod guide;
mod longest;
mod lookahead;
mod refutation;
mod rule;
mod summary;
mod trial;

pub use argument::{Argument, Count, Cover, Rounds};
pub use easiest::{easiest_reply, picks_answered};
pub use following::{Advice, Answer, Following};
pub use guide::{Guide, Tried};
pub use longest::LongestDefence;
pub use lookahead::{Lookahead, Replies};
pub use refutation::Refutation;
pub use rule::ShortRule;
pub use summary::{Beaten, Strategy};
pub use trial::{Finding, beat, find_rule};
