//! The parts of a board.

pub mod race_bar;
pub mod tiles;
pub mod typed_pick;
