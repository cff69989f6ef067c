//! Proofs that a person can check: reasons in plain sums, and cases that lead to them.
//!
//! Unless it is said otherwise, the loser is to move on every board in here.

mod reason;
mod search;
mod sizes;
mod sums;
mod table;
mod tree;

pub use reason::{Pairing, Reason};
pub use sizes::{ProofSizes, SizedCase, case_picks};
pub use sums::Sums;
pub use tree::{Case, Proof, ProofTree};
