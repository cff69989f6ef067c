//! The table engine: the memo filled bottom-up, one bit per subset.

mod kernel;
mod pass;
mod plan;
mod reuse;
mod subsets;
mod whole;

pub use pass::SubsetTable;
pub use reuse::ReuseTable;
pub use subsets::Subsets;
pub use whole::WholeTable;
