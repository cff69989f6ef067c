//! The two engines, and the means to stop them and to bound their memory.
//!
//! [`search`] is the memoized search that the tutorials teach. The table engine fills the same
//! memo bottom-up; it is reached through [`crate::analysis`].

mod budget;
mod buffer;
mod control;
mod error;
pub(crate) mod memo;
pub(crate) mod table;

pub use budget::Budget;
pub(crate) use budget::available_bytes;
pub(crate) use buffer::Reservation;
pub use control::{Control, Progress};
pub use error::SolveError;
pub use memo::{Counters, Method, Searched, Style, search};
