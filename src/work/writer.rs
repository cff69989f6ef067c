//! Keeps the settings and the slow rows on disk.

use std::{
    collections::BTreeMap,
    fmt,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::Spawner;
use crate::{
    analysis::{Cell, difficulty::RatedGame},
    document::KeyCheck,
    formats::{
        Cause,
        rows::{self, GameValue, RowId},
        settings::{self, Settings},
    },
    text::t,
};

/// Changes that come within this time of each other share one write.
const GATHER: Duration = Duration::from_millis(400);
/// How soon a write that has failed is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// Where the files live.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub cache: PathBuf,
}

impl Folders {
    /// The platform's folders, if the user has a home.
    pub fn of_user() -> Option<Self> {
        let dirs = directories::ProjectDirs::from("", "", "can-i-win")?;
        Some(Self { config: dirs.config_dir().into(), cache: dirs.cache_dir().into() })
    }

    /// What the saved rows hold, as far as they can be read.
    pub fn saved<T: GameValue>(&self) -> Vec<T> {
        let mut values = Vec::new();
        for row in rows::all() {
            values.extend(rows::load::<T>(&self.cache, row).unwrap_or_default());
        }
        values
    }
}

/// A change to the files.
pub enum Change {
    Settings(Box<Settings>),
    Cells(Vec<Cell>),
    Difficulty(RatedGame),
    ClearCells,
}

/// What cannot be done in a folder, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    Unread(PathBuf, Cause),
    Newer(PathBuf),
    Settings(PathBuf, Cause),
    Rows(PathBuf, Cause),
    Clear(PathBuf, Cause),
}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unread(path, cause) => t!("storage-unread", path = **path, cause),
            Self::Newer(path) => t!("storage-newer", path = **path),
            Self::Settings(path, cause) => t!("storage-settings", path = **path, cause),
            Self::Rows(path, cause) => t!("storage-rows", path = **path, cause),
            Self::Clear(path, cause) => t!("storage-clear", path = **path, cause),
        })
    }
}

/// Writes on its own thread, so that a slow disk never holds up a frame. Dropping it waits for a
/// last try at what is left.
pub struct Writer {
    changes: Option<Sender<Change>>,
    thread: Option<JoinHandle<()>>,
    errors: Errors,
}

/// Why writes are failing. The writer's thread sets it, and the window reads it.
#[derive(Clone)]
struct Errors {
    latest: Arc<Mutex<Vec<StorageError>>>,
    spawner: Spawner,
}

impl Errors {
    fn set(&self, errors: Vec<StorageError>) {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if *latest != errors {
            *latest = errors;
            self.spawner.wake();
        }
    }
}

impl Writer {
    /// `loaded` is what the file of settings held when this window read it.
    pub fn new(folders: Folders, loaded: Settings, check_key: KeyCheck, spawner: &Spawner) -> Self {
        let (changes, inbox) = mpsc::channel();
        let errors = Errors { latest: Arc::default(), spawner: spawner.clone() };
        let config = folders.config.clone();
        let backlog = Backlog {
            folders,
            check_key,
            written: loaded,
            settings: None,
            clears_rows: false,
            cells: UnsavedRows::new(),
            difficulties: UnsavedRows::new(),
        };
        let thread_errors = errors.clone();
        let spawned = thread::Builder::new()
            .name("store".to_owned())
            .spawn(move || backlog.run(&inbox, &thread_errors));
        if let Err(error) = &spawned {
            errors.set(vec![StorageError::Settings(config, error.into())]);
        }
        Self { changes: Some(changes), thread: spawned.ok(), errors }
    }

    pub fn send(&self, change: Change) {
        if let Some(changes) = &self.changes {
            // This fails only if the thread never started, which is reported already.
            let _ = changes.send(change);
        }
    }

    /// Why writes are failing, for as long as they are.
    pub fn errors(&self) -> Vec<StorageError> {
        self.errors.latest.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        // Closing the channel tells the thread to finish.
        self.changes = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// What is still to be written.
struct Backlog {
    folders: Folders,
    check_key: KeyCheck,
    /// The settings as this window last read or wrote them, to tell its changes from another's.
    written: Settings,
    settings: Option<Box<Settings>>,
    clears_rows: bool,
    cells: UnsavedRows<Cell>,
    difficulties: UnsavedRows<RatedGame>,
}

impl Backlog {
    fn run(mut self, inbox: &Receiver<Change>, errors: &Errors) {
        let mut wait = Duration::MAX;
        loop {
            let is_last = match inbox.recv_timeout(wait) {
                Ok(change) => {
                    self.add(change);
                    self.gather(inbox);
                    false
                }
                Err(RecvTimeoutError::Timeout) => false,
                Err(RecvTimeoutError::Disconnected) => true,
            };
            let failures = self.write();
            wait = if failures.is_empty() { Duration::MAX } else { RETRY };
            errors.set(failures);
            if is_last {
                return;
            }
        }
    }

    fn gather(&mut self, inbox: &Receiver<Change>) {
        let until = Instant::now() + GATHER;
        while let Some(left) = until.checked_duration_since(Instant::now())
            && let Ok(change) = inbox.recv_timeout(left)
        {
            self.add(change);
        }
    }

    fn add(&mut self, change: Change) {
        match change {
            Change::Settings(settings) => self.settings = Some(settings),
            Change::Cells(cells) => self.cells.add(&cells),
            Change::Difficulty(game) => self.difficulties.add(&[game]),
            Change::ClearCells => {
                self.difficulties = UnsavedRows::new();
                self.clears_rows = true;
                self.cells = UnsavedRows::new();
            }
        }
    }

    /// Writes all that it can. The rest stays for another try.
    fn write(&mut self) -> Vec<StorageError> {
        let Folders { config, cache } = &self.folders;
        let mut errors = Vec::new();
        if let Some(ours) = self.settings.take() {
            match settings::save(config, &self.written, &ours, self.check_key) {
                Ok(()) => self.written = *ours,
                Err(error) => {
                    errors.push(StorageError::Settings(config.clone(), (&error).into()));
                    self.settings = Some(ours);
                }
            }
        }
        if self.clears_rows {
            if let Err(error) = rows::clear(cache) {
                // The new cells wait, or the next try at clearing would take them along.
                errors.push(StorageError::Clear(cache.clone(), (&error).into()));
                return errors;
            }
            self.clears_rows = false;
        }
        errors.extend(self.cells.write(cache));
        errors.extend(self.difficulties.write(cache));
        errors.dedup();
        errors
    }
}

struct UnsavedRows<T> {
    by_row: BTreeMap<RowId, Vec<T>>,
}

impl<T: GameValue> UnsavedRows<T> {
    fn new() -> Self {
        Self { by_row: BTreeMap::new() }
    }

    fn add(&mut self, values: &[T]) {
        for &value in values {
            self.by_row.entry(RowId::of(value.rules())).or_default().push(value);
        }
    }

    /// A row that cannot be written stays for another try.
    fn write(&mut self, folder: &Path) -> Vec<StorageError> {
        let mut errors = Vec::new();
        for (row, values) in std::mem::take(&mut self.by_row) {
            if let Err(error) = rows::add(folder, row, &values) {
                errors.push(StorageError::Rows(folder.to_owned(), (&error).into()));
                self.by_row.insert(row, values);
            }
        }
        errors
    }
}
