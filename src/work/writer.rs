//! What is kept on disk: the settings, and the rows of the map that are slow to compute.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::{
    analysis::Cell,
    formats::{rows, settings},
    work::job::Spawner,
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
}

/// A change to the files.
pub enum Order {
    Settings(serde_json::Value),
    Cells(Vec<Cell>),
    ClearCells,
}

/// Carries out orders in sequence on its own thread, so that a slow disk never holds up a frame.
/// Dropping it waits for the orders that are left.
pub struct Writer {
    orders: Option<Sender<Order>>,
    complaints: Receiver<String>,
    thread: Option<JoinHandle<()>>,
}

/// Orders that come within this time of each other share one write.
const GATHER: Duration = Duration::from_millis(400);

impl Writer {
    pub fn new(folders: Folders, spawner: Spawner) -> Self {
        let (orders, inbox) = mpsc::channel();
        let (complain, complaints) = mpsc::channel();
        let failed_start = complain.clone();
        let thread = thread::Builder::new().name("store".to_owned()).spawn(move || {
            let mut told = Vec::new();
            while let Ok(first) = inbox.recv() {
                let until = Instant::now() + GATHER;
                let more = std::iter::from_fn(|| {
                    inbox.recv_timeout(until.checked_duration_since(Instant::now())?).ok()
                });
                // A disk that stays full is reported once, not at every write.
                for complaint in carry_out(&folders, [first].into_iter().chain(more)) {
                    if !told.contains(&complaint) {
                        told.push(complaint.clone());
                        let _ = complain.send(complaint);
                        spawner.wake();
                    }
                }
            }
        });
        let thread = thread
            .map_err(|error| failed_start.send(format!("Nothing can be saved: {error}.")))
            .ok();
        Self { orders: Some(orders), complaints, thread }
    }

    pub fn send(&self, order: Order) {
        let _ = self.orders.as_ref().map(|orders| orders.send(order));
    }

    /// Why an order failed, if one has since the last look.
    pub fn complaint(&self) -> Option<String> {
        self.complaints.try_recv().ok()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn carry_out(folders: &Folders, orders: impl Iterator<Item = Order>) -> Vec<String> {
    let mut failures = Vec::new();
    let (mut latest, mut by_row) = (None, BTreeMap::<u8, Vec<Cell>>::new());
    for order in orders {
        match order {
            Order::Settings(value) => latest = Some(value),
            Order::Cells(cells) => cells
                .into_iter()
                .for_each(|cell| by_row.entry(cell.rules.max()).or_default().push(cell)),
            Order::ClearCells => {
                by_row.clear();
                failures.push((
                    "The saved rows cannot be cleared from",
                    &folders.cache,
                    rows::clear(&folders.cache),
                ));
            }
        }
    }
    if let Some(value) = latest {
        failures.push((
            "The settings cannot be saved in",
            &folders.config,
            settings::save(&folders.config, value),
        ));
    }
    for (max, cells) in by_row {
        failures.push((
            "The computed rows cannot be saved in",
            &folders.cache,
            rows::add(&folders.cache, max, &cells),
        ));
    }
    let describe = |(what, folder, result): (&str, &PathBuf, std::io::Result<()>)| {
        Some(format!("{what} {}: {}.", folder.display(), result.err()?.kind()))
    };
    failures.into_iter().filter_map(describe).collect()
}
