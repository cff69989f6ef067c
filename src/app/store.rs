//! What outlasts a restart, and its way to and from the settings file.

use std::path::{Path, PathBuf};

use crate::{
    analysis::practice::Level,
    formats::{
        remove_stale_drafts,
        screen::unless_default,
        settings::{
            self, StoredLevel, StoredOwnLesson, StoredPattern, StoredSettings, StoredWindow,
        },
    },
    game::Position,
    lessons::{Lesson, Lessons, Stop},
    session::{CompletedLevel, Prefs, UserPattern, WindowSize},
    views::Screen,
    work::{Change, Folders, Spawner, StorageError, Writer},
};

#[derive(Clone, Default)]
pub struct Saved {
    pub prefs: Prefs,
    /// The user's own screen, never that of a lesson in progress.
    pub screen: Screen,
    /// The lesson that the user is making.
    pub lesson: Lesson,
    pub earlier_lessons: Vec<Lesson>,
}

#[derive(Default)]
pub struct Store {
    /// As it was read, or last handed to the writer.
    saved: Saved,
    /// Where a copy of a damaged file is kept.
    backup: Option<PathBuf>,
    /// Why the settings file must be left alone.
    unread: Option<StorageError>,
    writer: Option<Writer>,
}

impl Store {
    pub fn open(folders: Option<Folders>, spawner: &Spawner) -> Self {
        let mut store = Self::default();
        let Some(folders) = folders else { return store };
        let mut stored = StoredSettings::default();
        match settings::load(&folders.config) {
            Ok(Some(loaded)) => {
                stored = loaded.settings;
                store.backup = loaded.backup;
                if loaded.is_newer {
                    store.unread = Some(StorageError::Newer(folders.config.clone()));
                }
            }
            Ok(None) => {}
            Err(error) => {
                store.unread = Some(StorageError::Unread(folders.config.clone(), (&error).into()));
            }
        }
        store.saved = Saved::read(&stored);

        remove_stale_drafts(&folders.config);
        remove_stale_drafts(&folders.cache);
        if let Some(exports) = &store.saved.prefs.folder {
            remove_stale_drafts(Path::new(exports));
        }
        store.writer = Some(Writer::new(folders, stored, spawner));
        store
    }

    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    pub fn take_backup(&mut self) -> Option<PathBuf> {
        self.backup.take()
    }

    /// Writes the settings, if they have changed.
    pub fn save(&mut self, prefs: &Prefs, screen: Screen, lessons: &Lessons) {
        let saved = &self.saved;
        let is_same = saved.prefs == *prefs
            && saved.screen == screen
            && saved.lesson == lessons.own
            && saved.earlier_lessons == lessons.earlier;
        if is_same || self.unread.is_some() {
            return;
        }
        self.saved = Saved {
            prefs: prefs.clone(),
            screen,
            lesson: lessons.own.clone(),
            earlier_lessons: lessons.earlier.clone(),
        };
        let saved = self.saved.clone();
        self.send(Change::Settings(Box::new(move || saved.write())));
    }

    pub fn send(&self, change: Change) {
        if let Some(writer) = &self.writer {
            writer.send(change);
        }
    }

    pub fn errors(&self) -> Vec<StorageError> {
        let mut errors = Vec::from_iter(self.unread.clone());
        if let Some(writer) = &self.writer {
            errors.extend(writer.errors());
        }
        errors
    }
}

impl Prefs {
    /// Those that are saved, for opening the window before there is a state. Whatever is wrong with
    /// the file is the state's to report.
    pub fn load(folders: &Folders) -> Self {
        match settings::load(&folders.config) {
            Ok(Some(loaded)) => read_prefs(&loaded.settings),
            Ok(None) | Err(_) => Self::default(),
        }
    }
}

impl Saved {
    fn read(stored: &StoredSettings) -> Self {
        Self {
            prefs: read_prefs(stored),
            screen: Screen::of(stored),
            lesson: read_lesson(&stored.lesson),
            earlier_lessons: stored.earlier_lessons.iter().map(read_lesson).collect(),
        }
    }

    fn write(&self) -> StoredSettings {
        let Self { prefs, screen, lesson, earlier_lessons } = self;
        let patterns = prefs.patterns.iter();
        StoredSettings {
            theme: prefs.theme,
            language: prefs.language,
            projector: prefs.projector,
            pace_ms: unless_same(prefs.pace_ms, Prefs::default().pace_ms),
            steps_per_second: unless_same(
                prefs.steps_per_second,
                Prefs::default().steps_per_second,
            ),
            window: prefs
                .window
                .map(|WindowSize { size, maximized }| StoredWindow { size, maximized }),
            folder: prefs.folder.clone(),
            patterns: patterns
                .map(|(name, pattern)| (name.clone(), write_pattern(pattern)))
                .collect(),
            unsaved_patterns: prefs.unsaved_patterns.iter().map(write_pattern).collect(),
            completed_levels: prefs.completed_levels.iter().map(write_level).collect(),
            lesson: write_lesson(lesson),
            earlier_lessons: earlier_lessons.iter().map(write_lesson).collect(),
            ..screen.0.clone()
        }
    }
}

fn read_prefs(stored: &StoredSettings) -> Prefs {
    let usual = Prefs::default();
    let patterns = stored.patterns.iter();
    Prefs {
        theme: stored.theme,
        language: stored.language,
        projector: stored.projector,
        pace_ms: stored.pace_ms.unwrap_or(usual.pace_ms),
        steps_per_second: stored.steps_per_second.unwrap_or(usual.steps_per_second),
        window: stored
            .window
            .map(|StoredWindow { size, maximized }| WindowSize { size, maximized }),
        folder: stored.folder.clone(),
        patterns: patterns.map(|(name, pattern)| (name.clone(), read_pattern(pattern))).collect(),
        unsaved_patterns: stored.unsaved_patterns.iter().map(read_pattern).collect(),
        completed_levels: stored.completed_levels.iter().map(read_level).collect(),
    }
}

fn read_lesson(stored: &StoredOwnLesson) -> Lesson {
    let title = stored.title.clone().unwrap_or_default();
    let mut lesson = Lesson::new(title, stored.stops.iter().map(Stop::read));
    lesson.file = stored.file.as_ref().map(PathBuf::from);
    lesson
}

fn write_lesson(lesson: &Lesson) -> StoredOwnLesson {
    StoredOwnLesson {
        title: unless_default(lesson.title.clone()),
        file: lesson.file.as_deref().and_then(Path::to_str).map(str::to_owned),
        stops: lesson.stops.iter().map(|stop| stop.write()).collect(),
    }
}

fn read_level(stored: &StoredLevel) -> CompletedLevel {
    let level = if stored.picks == 0 { Level::WholeGame } else { Level::Picks(stored.picks) };
    CompletedLevel { rules: stored.game.rules(), level }
}

fn write_level(completed: &CompletedLevel) -> StoredLevel {
    let picks = if let Level::Picks(picks) = completed.level { picks } else { 0 };
    StoredLevel { game: Position::new(completed.rules), picks }
}

fn read_pattern(stored: &StoredPattern) -> UserPattern {
    UserPattern::new(&stored.filter, &stored.claim)
}

fn write_pattern(pattern: &UserPattern) -> StoredPattern {
    StoredPattern { filter: pattern.filter.clone(), claim: pattern.claim.clone() }
}

fn unless_same(value: u16, usual: u16) -> Option<u16> {
    if value == usual { None } else { Some(value) }
}
