//! What views are made of. Nothing here knows any view.

pub mod board;
pub mod command;
pub mod context;
pub mod data_file;
pub mod figure;
pub mod line;
pub mod logic;
pub mod pacer;
pub mod page;
pub mod paper_board;
pub mod parts;
mod shared_commands;
pub mod slide;
pub mod status;
