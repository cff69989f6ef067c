//! Holds the session, the views and the lessons: the window around them, its keys, export and saving.

pub mod commands;
mod earlier_games;
mod export;
mod frame;
mod help;
mod keys;
pub mod lines;
mod notices;
mod placement;
mod reveal;
mod sidebar;
mod state;
mod store;
mod top_bar;
mod window;

pub use self::{frame::App, state::State, window::open_window};
pub use crate::desktop::alert::alert;
