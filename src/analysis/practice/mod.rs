//! Positions to practise a game on, from its end back to its opening.

mod course;
mod samples;
mod skill;
mod trivial;

pub use course::{Course, Exercise, Level};
pub use skill::{Asked, Skill};
pub use trivial::Trivial;
