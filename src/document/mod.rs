//! All that the user has made. It is saved as it is, merged between windows, and undone.

mod game;
mod games;
mod lesson;
mod levels;
mod loss;
mod patterns;
mod reveal;
mod scene;
mod stop;

use serde::Serialize;

pub(crate) use self::stop::short_text;
pub use self::{
    game::Game,
    games::Games,
    lesson::{Handout, Lesson, Lessons},
    levels::{CompletedLevel, Levels},
    loss::Loss,
    patterns::{Patterns, UserPattern},
    reveal::Reveal,
    scene::{BadKey, KeyCheck, SceneKeys, Tab, ViewId},
    stop::{BadStop, Stop},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Document {
    #[serde(flatten)]
    pub games: Games,
    #[serde(flatten)]
    pub patterns: Patterns,
    #[serde(flatten)]
    pub levels: Levels,
    #[serde(flatten)]
    pub lessons: Lessons,
}
