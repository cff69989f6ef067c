//! The command line.

mod args;
mod check;
mod error;
mod output;
mod program;
mod progress;
mod prove;
mod solve;
mod strategy;
mod sweep;

pub use program::main;
