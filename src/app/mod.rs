//! Holds the session, the views and the lessons: the window around them, its keys, export and saving.

mod commands;
mod earlier_games;
mod export;
mod frame;
mod help;
pub mod keys;
mod notices;
mod placement;
mod sidebar;
mod state;
mod store;
mod top_bar;
mod undo;
mod window;

pub use self::{
    frame::App,
    state::{AnyAction, State},
    window::open_window,
};
pub use crate::desktop::alert::alert;
