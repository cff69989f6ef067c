//! The window. Views read the state and return actions; they keep only drafts, hover and zoom.
//!
//! Imports run one way: `desktop`, `theme` and `widgets`; what a view is made of (`data_file`, `command`,
//! `context`, `figure`); `views`; the frame around the views; `app`; `window`.

pub(crate) mod export;
mod frame;
mod help;
pub mod keys;
mod notices;
mod placement;
mod sidebar;
pub(crate) mod store;
mod top_bar;
mod window;

pub use self::{export::write_png, frame::App, window::open_window};
pub use crate::{desktop::alert::alert, views::common::command::Command};
