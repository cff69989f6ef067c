//! Background work. Whoever reads the answer to a [`Question`] has asked for it, and the one
//! [`Scheduler`] starts, stops, retries and caches. A new view adds a question, not a lifecycle.

pub mod ask;
mod cells;
mod estimate;
mod failure;
mod grid;
mod job;
mod need;
mod question;
mod scheduler;
mod worker;
mod writer;

pub use cells::{AUTOMATIC_ROWS, Cells, Rows, is_slow, row_games, row_length};
pub use estimate::{Estimate, Estimator};
pub use failure::Failure;
pub use grid::Grid;
pub use job::{Job, Spawner};
pub use need::{Fit, Need};
pub use question::{AnyQuestion, Lane, Question};
pub use scheduler::{Halt, Reader, Scheduler, Status};
pub use worker::{MapNews, Worker};
pub use writer::{Change, Folders, StorageError, Writer};
