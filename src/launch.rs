use crate::{
    analysis::Cell, game::Position, lessons::Lesson, session::View, solver::Budget, text::Language,
};

/// What the command line asks of the window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<Position>,
    pub view: Option<View>,
    pub lesson: Option<Lesson>,
    pub budget: Budget,
    /// For this run, in place of the setting.
    pub language: Option<Language>,
    pub system_language: Language,
    /// Cells that are solved already, so that many states can share one sweep.
    pub solved: Vec<Cell>,
}
