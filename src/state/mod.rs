//! What the user is doing. It changes only by an [`Action`] and by [`State::tick`], and knows
//! nothing of egui, so all of it can be tested without a window.
//!
//! After each change the state tells the scheduler which questions it wants answered. The answers
//! reach the views through [`Shown`] alone.

mod action;
mod apply;
mod command;
mod explore;
mod games;
mod lessons;
mod model;
mod notice;
mod play;
mod record;
mod search;
mod settings;
mod shown;
mod strategy;

pub use action::{Action, Go};
pub use command::Command;
pub use explore::survey::Survey;
pub use games::Games;
pub use lessons::lesson::{LESSONS, Lesson, Stop};
pub use model::{Launch, Saved, State, Teaching};
pub use notice::Notice;
pub use play::computer::Computer;
pub use record::Record;
pub use search::replay::{Replay, SPEEDS};
pub use settings::*;
pub use shown::{Blunder, Map, Moves, Shown, Steps, Sums, Verdicts};
pub use strategy::outline::{Outline, Proof, Round};
