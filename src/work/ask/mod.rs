//! Every question that can be asked, each with the type of its answer and the way to work it out.

mod games;
mod moves;
mod search;
mod strategy;

pub use games::{Difficulty, Marks, OtherTotal};
pub use moves::{Evaluation, Line, WinningPicks};
pub use search::{Calls, LastStep, Search, Trace, Twins};
pub use strategy::{Beaten, Card, Course, Lookahead, Proof, Rule};
