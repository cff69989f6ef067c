//! The user's preferences. No lesson touches them, and they are saved even while one is taught.

use serde::{Deserialize, Serialize};

use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Prefs {
    pub theme: Theme,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub projector: bool,
    /// How many steps larger than fits the window everything is drawn, or smaller.
    pub size_steps: i8,
    /// How long the computer waits before a move.
    pub pace_ms: u16,
    /// How fast a search runs.
    pub steps_per_second: u16,
    pub window: Option<WindowSize>,
    /// Where the last file went to or came from.
    pub folder: Option<String>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            projector: false,
            size_steps: 0,
            pace_ms: 700,
            steps_per_second: 1,
            window: None,
            folder: None,
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    /// Inside the borders, in the system's logical pixels, while it is not maximized.
    pub size: [u16; 2],
    pub maximized: bool,
}
