//! What the command line hands to the window.

use std::path::PathBuf;

use crate::{
    analysis::{Cell, difficulty::RatedGame},
    document::ViewId,
    game::Position,
    solver::Budget,
    text::Language,
};

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<Position>,
    pub view: Option<ViewId>,
    /// The name of a built-in lesson, or a file.
    pub lesson: Option<PathBuf>,
    pub budget: Budget,
    /// For this run, in place of the setting.
    pub language: Option<Language>,
    pub system_language: Language,
    /// Cells that are solved already, so that many sessions can share one sweep.
    pub solved: Vec<Cell>,
    pub rated: Vec<RatedGame>,
}
