//! What the engines can tell: move values, best lines, proofs, strategies and sweeps.

#[doc(hidden)]
pub mod advice;
mod after_moves;
mod analyst;
#[doc(hidden)]
pub mod card;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod difficulty;
mod evaluation;
#[doc(hidden)]
pub mod formula;
#[doc(hidden)]
pub mod pattern;
#[doc(hidden)]
pub mod practice;
#[doc(hidden)]
pub mod proof;
mod solver;
#[doc(hidden)]
pub mod strategy;
pub(crate) mod sweep;
#[doc(hidden)]
pub mod trace;

pub(crate) use after_moves::sweep_after;
pub(crate) use analyst::{Analyst, LENGTH_PASSES};
pub use card::{Card, Partners};
pub use evaluation::{Evaluation, MoveValue};
pub use proof::{Case, Proof, ProofTree, Reason};
pub use solver::Solver;
pub use strategy::{Beaten, Finding, Replies, ShortRule, Strategy};
pub use sweep::{Cell, Detail, grid, sweep};
