//! What the engines can tell: move values, best lines and sweeps.

#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod pattern;
mod solver;
pub(crate) mod sweep;
#[doc(hidden)]
pub mod trace;

pub use solver::{Evaluation, MoveValue, Solver};
pub use sweep::{Cell, Detail, grid, sweep};
