//! What outlasts a restart, and its way to and from the settings file.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use strum::VariantArray;

use crate::{
    formats::{
        remove_stale_drafts,
        screen::{StoredScreen, unless_default},
        settings::{
            self, StoredFormulas, StoredOwnLesson, StoredPattern, StoredSettings, StoredWindow,
        },
    },
    lessons::{Lesson, Stop},
    session::{Games, Prefs, Record, Screen, UserPattern, View, WindowSize},
    views::{explore::logic::Formulas, logic::logic, practice::logic::CompletedLevel},
    work::{Change, Folders, Spawner, StorageError, Writer},
};

#[derive(Clone, Default)]
pub struct Saved {
    pub prefs: Prefs,
    /// The user's own screen, never that of a lesson in progress.
    pub screen: Screen,
    /// The lesson that the user is making.
    pub lesson: Lesson,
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
    pub fn save(&mut self, prefs: &Prefs, screen: &Screen, lesson: &Lesson) {
        let saved = &self.saved;
        let is_same = saved.prefs == *prefs && saved.screen == *screen && saved.lesson == *lesson;
        if is_same || self.unread.is_some() {
            return;
        }
        self.saved = Saved { prefs: prefs.clone(), screen: screen.clone(), lesson: lesson.clone() };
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
        let title = stored.lesson.title.clone().unwrap_or_default();
        Self {
            prefs: read_prefs(stored),
            screen: read_screen(stored),
            lesson: Lesson::new(title, stored.lesson.stops.iter().map(Stop::read)),
        }
    }

    fn write(&self) -> StoredSettings {
        let Self { prefs, screen, lesson } = self;
        let formulas = &screen.explore.formulas;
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
            completed_levels: prefs.completed_levels.iter().map(CompletedLevel::write).collect(),
            game: unless_default(screen.games.current.clone()).as_ref().map(Record::write),
            shelf: screen.games.shelf.iter().map(Record::write).collect(),
            view: screen.view,
            reveal: screen.reveal,
            options: write_options(screen),
            formulas: StoredFormulas {
                open: formulas.open,
                filter: formulas.pattern.filter.clone(),
                claim: formulas.pattern.claim.clone(),
                axis: formulas.axis.clone(),
            },
            search_from_play: screen.search.from_play,
            lesson: StoredOwnLesson {
                title: unless_default(lesson.title.clone()),
                stops: lesson.stops.iter().map(|stop| stop.write()).collect(),
            },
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
        completed_levels: stored.completed_levels.iter().map(CompletedLevel::read).collect(),
    }
}

fn read_screen(stored: &StoredSettings) -> Screen {
    let games = Games {
        current: stored.game.as_ref().map(Record::read).unwrap_or_default(),
        shelf: stored.shelf.iter().map(Record::read).collect(),
    };
    let mut screen =
        Screen { games, view: stored.view, reveal: stored.reveal, ..Screen::default() };
    for &view in View::VARIANTS {
        if let Some(options) = stored.options.get(<&str>::from(view)) {
            logic(view).read_options(options, &mut screen);
        }
    }
    screen.explore.formulas = Formulas {
        open: stored.formulas.open,
        pattern: UserPattern::new(&stored.formulas.filter, &stored.formulas.claim),
        axis: stored.formulas.axis.clone(),
    };
    screen.search.from_play = stored.search_from_play;
    screen
}

/// The options of each view that has any but its defaults.
fn write_options(screen: &Screen) -> BTreeMap<String, StoredScreen> {
    let mut all = BTreeMap::new();
    for &view in View::VARIANTS {
        let options = view_options(screen, view);
        if options != view_options(&Screen::default(), view) {
            all.insert(<&str>::from(view).to_owned(), options);
        }
    }
    all
}

fn view_options(screen: &Screen, view: View) -> StoredScreen {
    let mut options = StoredScreen::default();
    logic(view).write_options(screen, &mut options);
    // The settings keep the formulas apart, as they were typed.
    StoredScreen { filter: None, claim: None, axis_formula: None, ..options }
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
