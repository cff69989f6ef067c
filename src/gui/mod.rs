//! The window. Views read the state and return actions; they keep only drafts, hover and zoom.
//!
//! Imports run one way: `desktop`, `theme` and `widgets`; what a view is made of (`data_file`, `command`,
//! `context`, `figure`); `views`; the frame around the views; `app`; `window`.

mod alert;
mod app;
mod command;
mod context;
mod data_file;
mod desktop;
mod export;
mod figure;
mod help;
pub mod keys;
mod lessons;
mod notices;
mod placement;
mod sidebar;
mod theme;
mod top_bar;
mod views;
mod widgets;
mod window;

pub use alert::alert;
pub use app::App;
pub use command::Command;
pub use export::write_png;
pub use window::open_window;
