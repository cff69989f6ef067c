//! What the user is doing. It changes only by an [`Action`] and by [`State::tick`], and knows
//! nothing of egui, so all of it can be tested without a window.
//!
//! After each change the state tells the scheduler which questions it wants answered. The answers
//! reach the views through [`Shown`] alone.

mod action;
mod apply;
mod command;
mod computer;
mod games;
mod lesson;
mod model;
mod notice;
mod outline;
mod record;
mod replay;
mod settings;
mod shown;
mod survey;
mod teaching;

pub use action::{Action, Go};
pub use command::Command;
pub use computer::Computer;
pub use games::Games;
pub use lesson::{LESSONS, Lesson, Stop};
pub use model::{Launch, Saved, State, Teaching};
pub use notice::Notice;
pub use outline::{Outline, Proof, Round};
pub use record::Record;
pub use replay::{Replay, SPEEDS};
pub use settings::*;
pub use shown::{Blunder, Map, Moves, Shown, Steps, Sums, Verdicts};
pub use survey::Survey;
