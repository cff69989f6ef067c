//! What the command line hands to the window.

use crate::{
    analysis::{Cell, difficulty::RatedGame},
    formats::{choices::ViewId, lesson::FoundLesson},
    game::Position,
    solver::Budget,
    text::Language,
};

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<Position>,
    pub view: Option<ViewId>,
    pub lesson: Option<FoundLesson>,
    pub budget: Budget,
    /// For this run, in place of the setting.
    pub language: Option<Language>,
    pub system_language: Language,
    /// Cells that are solved already, so that many sessions can share one sweep.
    pub solved: Vec<Cell>,
    pub rated: Vec<RatedGame>,
}
