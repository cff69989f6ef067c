//! The memoized search, recorded and counted.

mod count;
mod memo_cells;
mod recorder;
mod recording;
mod twins;

pub use count::{Comparison, Count, calls_by_total, compare, curve};
pub use memo_cells::MemoCells;
pub use recording::{Call, Ending, Trace, TraceStep};
pub(crate) use twins::twins;

pub use crate::solver::memo::Event;
