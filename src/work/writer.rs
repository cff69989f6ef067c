//! Keeps the settings and the slow rows on disk.

use std::{
    collections::BTreeMap,
    fmt, io, iter,
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use serde::{Serialize, de::DeserializeOwned};

use super::{AUTOMATIC_ROWS, Spawner};
use crate::{
    analysis::Cell,
    formats::{Cause, rows, settings},
    text::t,
};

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

    pub fn saved_cells(&self) -> impl Iterator<Item = Cell> {
        rows::all()
            .filter(|row| row.max > AUTOMATIC_ROWS)
            .flat_map(|row| rows::load(&self.cache, row))
            .flatten()
    }
}

/// A change to the files.
pub enum Change<S> {
    Settings(S),
    Cells(Vec<Cell>),
    ClearCells,
}

/// What cannot be done in a folder, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    Unread(PathBuf, Cause),
    Settings(PathBuf, Cause),
    Rows(PathBuf, Cause),
    Clear(PathBuf, Cause),
}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unread(path, cause) => {
                t!("storage-unread", path = **path, cause)
            }
            Self::Settings(path, cause) => {
                t!("storage-settings", path = **path, cause)
            }
            Self::Rows(path, cause) => t!("storage-rows", path = **path, cause),
            Self::Clear(path, cause) => {
                t!("storage-clear", path = **path, cause)
            }
        })
    }
}

/// Changes that come within this time of each other share one write.
const GATHER: Duration = Duration::from_millis(400);
/// How soon a write that has failed is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// Writes on its own thread, so that a slow disk never holds up a frame. Dropping it waits for a
/// last try at what is left.
pub struct Writer<S> {
    running: Option<(Sender<Change<S>>, JoinHandle<()>)>,
    storage_errors: Arc<Mutex<Vec<StorageError>>>,
}

impl<S: Serialize + DeserializeOwned + Default + Send + 'static> Writer<S> {
    pub fn new(folders: Folders, spawner: &Spawner) -> Self {
        let ((changes, inbox), storage_errors) = (mpsc::channel(), Arc::new(Mutex::default()));
        let (shared, wake, config) =
            (storage_errors.clone(), spawner.wake.clone(), folders.config.clone());
        let report = move |now: Vec<StorageError>| {
            let mut before = shared.lock().unwrap_or_else(PoisonError::into_inner);
            if *before != now {
                *before = now;
                wake();
            }
        };
        let theirs = report.clone();
        let thread = thread::Builder::new()
            .name("store".to_owned())
            .spawn(move || run(&folders, &inbox, theirs));
        let thread =
            thread.map_err(|error| report(vec![StorageError::Settings(config, (&error).into())]));
        Self { running: thread.ok().map(|thread| (changes, thread)), storage_errors }
    }

    pub fn send(&self, change: Change<S>) {
        let _ = self.running.as_ref().map(|(changes, _)| changes.send(change));
    }

    /// Why writes are failing, for as long as they are.
    pub fn storage_errors(&self) -> Vec<StorageError> {
        self.storage_errors.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl<S> Drop for Writer<S> {
    fn drop(&mut self) {
        if let Some((changes, thread)) = self.running.take() {
            drop(changes);
            let _ = thread.join();
        }
    }
}

fn run<S: Serialize + DeserializeOwned + Default>(
    folders: &Folders,
    inbox: &Receiver<Change<S>>,
    report: impl Fn(Vec<StorageError>),
) {
    // What is still to be written.
    let (mut latest, mut clear, mut by_row) =
        (None, false, BTreeMap::<rows::RowId, Vec<Cell>>::new());
    let mut patience = Duration::MAX;
    loop {
        let first = inbox.recv_timeout(patience);
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        let until = Instant::now() + GATHER;
        let more = iter::from_fn(|| {
            inbox.recv_timeout(until.checked_duration_since(Instant::now())?).ok()
        });
        for change in first.into_iter().chain(more) {
            match change {
                Change::Settings(settings) => latest = Some(settings),
                Change::Cells(cells) => cells.into_iter().for_each(|cell| {
                    by_row.entry(rows::RowId::of(cell.rules)).or_default().push(cell)
                }),
                Change::ClearCells => (clear, by_row) = (true, BTreeMap::new()),
            }
        }

        let (Folders { config, cache }, mut storage_errors) = (folders, Vec::new());
        let mut fails = |trouble: fn(PathBuf, Cause) -> StorageError,
                         folder: &PathBuf,
                         result: io::Result<()>| {
            result
                .map_err(|error| storage_errors.push(trouble(folder.clone(), (&error).into())))
                .is_err()
        };
        latest = latest.filter(|settings| {
            fails(StorageError::Settings, config, settings::save(config, settings))
        });
        clear = clear && fails(StorageError::Clear, cache, rows::clear(cache));
        by_row.retain(|&row, cells| {
            clear || fails(StorageError::Rows, cache, rows::add(cache, row, cells))
        });
        storage_errors.dedup();
        patience = if storage_errors.is_empty() { Duration::MAX } else { RETRY };
        report(storage_errors);
        if is_last {
            return;
        }
    }
}
