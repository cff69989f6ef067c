//! What views are made of. Nothing here knows any view.

pub mod algorithm;
pub mod board;
pub mod command;
pub mod context;
pub mod export;
pub mod family;
pub(crate) mod line;
pub(crate) mod paper_board;
pub(crate) mod parts;
pub mod request;
pub(crate) mod slide;
pub(crate) mod status;
pub mod view;
