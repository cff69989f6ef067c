//! The user's preferences. No lesson touches them, and they are saved even while one is taught.

use std::collections::BTreeMap;

use super::{Session, Theme};
use crate::{analysis::practice::Level, game::Rules, text::Language};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prefs {
    pub theme: Theme,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub projector: bool,
    /// How long the computer waits before a move.
    pub pace_ms: u16,
    /// How fast a search runs.
    pub steps_per_second: u16,
    pub window: Option<WindowSize>,
    /// Where the last file went to or came from.
    pub folder: Option<String>,
    /// The patterns that the user has named.
    pub patterns: BTreeMap<String, UserPattern>,
    /// The formulas that the user has written and not named, the latest first.
    pub unsaved_patterns: Vec<UserPattern>,
    /// In Practice, of every game.
    pub completed_levels: Vec<CompletedLevel>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            projector: false,
            pace_ms: 700,
            steps_per_second: 1,
            window: None,
            folder: None,
            patterns: BTreeMap::new(),
            unsaved_patterns: Vec::new(),
            completed_levels: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    /// Inside the borders, in the system's logical pixels, while it is not maximized.
    pub size: [u16; 2],
    pub maximized: bool,
}

/// A claim about the games that pass a filter, as the user typed the two.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UserPattern {
    pub filter: String,
    pub claim: String,
}

impl UserPattern {
    pub fn new(filter: &str, claim: &str) -> Self {
        Self { filter: filter.to_owned(), claim: claim.to_owned() }
    }

    pub fn is_blank(&self) -> bool {
        self.filter.trim().is_empty() && self.claim.trim().is_empty()
    }
}

/// A level of Practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompletedLevel {
    pub rules: Rules,
    pub level: Level,
}

/// The languages that hold for this run alone.
pub(super) struct Languages {
    /// What the command line has asked for, until the user chooses another.
    pub flagged: Option<Language>,
    pub system: Language,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PrefsAction {
    SetTheme(Theme),
    SetLanguage(Option<Language>),
    SetProjector(bool),
    SetPace(u16),
    SetSpeed(u16),
    SetWindow(WindowSize),
    SetFolder(String),
}

impl Session {
    pub(super) fn change_prefs(&mut self, action: PrefsAction) {
        let prefs = &mut self.prefs;
        match action {
            PrefsAction::SetTheme(theme) => prefs.theme = theme,
            PrefsAction::SetLanguage(language) => {
                prefs.language = language;
                self.languages.flagged = None;
            }
            PrefsAction::SetProjector(on) => {
                prefs.projector = on;
                // The class must not read the teacher's notes.
                if let Some(lesson) = &mut self.lesson {
                    lesson.shows_notes = false;
                }
            }
            PrefsAction::SetPace(milliseconds) => prefs.pace_ms = milliseconds,
            PrefsAction::SetSpeed(steps) => prefs.steps_per_second = steps,
            PrefsAction::SetWindow(window) => prefs.window = Some(window),
            PrefsAction::SetFolder(folder) => prefs.folder = Some(folder),
        }
    }
}
