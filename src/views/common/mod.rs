//! What views are made of.

pub mod command;
pub mod context;
pub mod data_file;
pub mod figure;
pub mod line;
pub mod parts;
pub mod slide;
pub mod status;
