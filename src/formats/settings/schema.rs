//! The settings, format 5. Any key may be missing, and then takes its default. So formats 3 and 4,
//! which only have fewer keys and values, need no migration.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    formats::{
        choices::{Reveal, Theme, ViewId},
        lesson::StoredStop,
        screen::{StoredScreen, caption},
    },
    game::Position,
    text::Language,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct StoredSettings {
    pub theme: Theme,
    pub language: Option<Language>,
    pub projector: bool,
    pub pace_ms: Option<u16>,
    pub steps_per_second: Option<u16>,
    pub window: Option<StoredWindow>,
    pub folder: Option<String>,
    pub patterns: BTreeMap<String, StoredPattern>,
    pub unsaved_patterns: Vec<StoredPattern>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub completed_levels: Vec<StoredLevel>,

    /// It is left out while it is the game that a new window has.
    pub game: Option<StoredGame>,
    pub shelf: Vec<StoredGame>,
    pub view: ViewId,
    pub reveal: Reveal,
    /// By a view's id, its options under the keys that a lesson's stop has for them.
    pub options: BTreeMap<String, StoredScreen>,
    /// The fields as they were left. Unlike a stop's, they may be closed or have a mistake.
    pub formulas: StoredFormulas,
    /// A stop has no key for this, since its game says where the search starts.
    pub search_from_play: bool,

    pub lesson: StoredOwnLesson,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier_lessons: Vec<StoredOwnLesson>,
}

/// The lesson that the user is making. Unlike a lesson's file it may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredOwnLesson {
    #[serde(deserialize_with = "caption")]
    pub title: Option<String>,
    pub file: Option<String>,
    #[serde(rename = "stop")]
    pub stops: Vec<StoredStop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredWindow {
    pub size: [u16; 2],
    pub maximized: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredPattern {
    #[serde(rename = "where")]
    pub filter: String,
    pub claim: String,
}

/// A level of Practice.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StoredLevel {
    pub game: Position,
    /// 0 is the whole game. Were that a missing key, damage could complete the hardest level.
    pub picks: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredFormulas {
    pub open: bool,
    #[serde(rename = "where")]
    pub filter: String,
    pub claim: String,
    pub axis: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StoredGame {
    pub code: Position,
    /// How many moves are on the board.
    #[serde(default)]
    pub cursor: usize,
    /// How many moves at the end of the code are only the solver's suggestion.
    #[serde(default)]
    pub unseen: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub variations: Vec<StoredVariation>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StoredVariation {
    pub code: Position,
    #[serde(default)]
    pub unseen: usize,
}
