//! Background work. The state lists the [`Question`]s that it wants answered, and the one
//! [`Scheduler`] starts, stops, retries and caches. A new view adds a question, not a lifecycle.

mod cells;
mod estimate;
mod failure;
mod job;
mod need;
mod question;
mod scheduler;
mod worker;
mod writer;

pub use cells::{AUTOMATIC_ROWS, Cells, Rows, row_games, row_length};
pub use estimate::Estimate;
pub use failure::Failure;
pub use job::{Job, Spawner};
pub use need::{Fit, Need};
pub(crate) use question::answer;
pub use question::{Answer, Lane, Question, Submission};
pub use scheduler::{Halt, Scheduler, Status};
pub use writer::{Change, Folders, StorageError, Writer};
