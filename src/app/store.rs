//! Reads the settings at the start, and hands them to the writer whenever they change.

use std::path::{Path, PathBuf};

use strum::VariantArray;

use crate::{
    document::{Reveal, ViewId},
    formats::{
        remove_stale_drafts,
        settings::{self, Prefs, Screen, Settings},
    },
    lessons::Teaching,
    views::{Views, Workspace, check_key},
    work::{Change, Folders, Spawner, StorageError, Writer},
};

#[derive(Default)]
pub struct Store {
    /// As they were read, or last handed to the writer.
    saved: Settings,
    /// That of the session's document at the time.
    revision: u64,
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
        match settings::load(&folders.config, check_key) {
            Ok(Some(loaded)) => {
                store.saved = loaded.settings;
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

        // A merge tells this window's changes by what it began with.
        let new_views = Views::default();
        for &view in ViewId::VARIANTS {
            store.saved.screen.scenes.entry(view).or_insert_with(|| new_views.get(view).scene());
        }

        remove_stale_drafts(&folders.config);
        remove_stale_drafts(&folders.cache);
        if let Some(exports) = &store.saved.prefs.folder {
            remove_stale_drafts(Path::new(exports));
        }
        store.writer = Some(Writer::new(folders, store.saved.clone(), check_key, spawner));
        store
    }

    pub fn saved(&self) -> &Settings {
        &self.saved
    }

    pub fn take_backup(&mut self) -> Option<PathBuf> {
        self.backup.take()
    }

    /// Writes whatever has changed. During a lesson it is still the user's own screen that is kept.
    pub fn save(&mut self, workspace: &mut Workspace, teaching: Option<&Teaching>) {
        let computed = workspace.session.take_unsaved();
        let Some(writer) = &self.writer else { return };
        for change in computed {
            writer.send(change);
        }
        let session = &workspace.session;
        let screen = match teaching {
            Some(Teaching { own, .. }) => screen(&own.views, own.view, own.reveal),
            None => screen(&workspace.views, workspace.view(), session.reveal),
        };
        let is_same = self.revision == session.revision()
            && self.saved.prefs == session.prefs
            && self.saved.screen == screen;
        if is_same || self.unread.is_some() {
            return;
        }

        self.revision = session.revision();
        let mut document = session.document().clone();
        if let Some(teaching) = teaching {
            teaching.put_own_game_back(&mut document.games);
        }
        let settings = Settings { prefs: session.prefs.clone(), document, screen };
        if settings != self.saved {
            writer.send(Change::Settings(Box::new(settings.clone())));
            self.saved = settings;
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

fn screen(views: &Views, view: ViewId, reveal: Reveal) -> Screen {
    let mut screen = Screen { view, reveal, ..Screen::default() };
    for &view in ViewId::VARIANTS {
        screen.scenes.insert(view, views.get(view).scene());
    }
    screen
}

/// Those that are saved, for opening the window before there is a state. Whatever is wrong with the
/// file is the state's to report.
pub fn saved_prefs(folders: &Folders) -> Prefs {
    match settings::load(&folders.config, check_key) {
        Ok(Some(loaded)) => loaded.settings.prefs,
        Ok(None) | Err(_) => Prefs::default(),
    }
}
