//! Background work.

pub mod job;
pub mod writer;
