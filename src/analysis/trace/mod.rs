//! The memoized search, recorded and counted.

mod count;
mod recorder;
mod recording;
mod twins;

pub use count::{Comparison, Count, compare, curve, smaller_game};
pub use recording::{Call, Ending, Trace, TraceStep};
pub(crate) use twins::twins;

pub use crate::solver::memo::Event;
