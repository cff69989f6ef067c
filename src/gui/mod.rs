//! The window. Views read the state and return actions; they keep only drafts, hover and zoom.
//!
//! Imports run one way: `theme`, `widgets`, `keys`, `context`, `views`, `export`, the frame around the
//! views, `app`, `window`.

mod alert;
mod app;
mod context;
mod export;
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
pub use window::open_window;
