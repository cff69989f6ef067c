//! The memoized search, recorded and counted.

mod count;
mod recorder;
mod recording;

pub use count::{Comparison, Count, compare, curve, smaller_game};
pub use recording::{Call, Ending, Step, Trace};

pub use crate::solver::memo::Event;
