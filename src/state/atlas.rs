//! The cells of the map, and the sweep that fills them in.

use std::{
    cell::RefCell,
    collections::HashMap,
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use super::{Layer, Settings};
use crate::{
    analysis::{
        Cell, Detail,
        pattern::{Findings, PATTERNS, Pattern},
        sweep,
        sweep::{cost, sweep_each},
    },
    formats,
    game::{Pool, Rules, limits, pool_sum},
    work::job::{Job, Spawner, Status},
    work::writer::Folders,
};

/// Rows up to this max fill by themselves. Larger ones are computed on request, and saved.
pub const AUTOMATIC_ROWS: u8 = 24;

/// How much slower a unit of work is in a large table, which no longer fits the processor's cache.
const LARGE_TABLE_SLOWDOWN: f64 = 1.5;

/// The rows that one job fills.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Task {
    rows: RangeInclusive<u8>,
    reuse: bool,
    detail: Detail,
}

pub enum Delivery {
    Cells(Vec<Cell>),
    /// The seconds that this machine took for a unit of work.
    Pace(f64),
}

#[derive(Default)]
pub struct Atlas {
    /// By reuse, then max − 1, then total − 1.
    rows: [[Vec<Option<Cell>>; limits::MAX as usize]; 2],
    /// The large rows that the user has asked for.
    pub(super) requested: Option<RangeInclusive<u8>>,
    pub(super) paused: bool,
    running: Option<(Task, Job<Delivery>)>,
    /// Tasks with no cell left to compute.
    finished: Vec<Task>,
    seconds_per_unit: Option<f64>,
    /// The index of the overlaid pattern.
    pub(super) pattern: Option<usize>,
    /// That pattern's check, until a cell changes.
    findings: Option<(usize, Findings)>,
    /// The work left, and in all, of tasks that views have asked about, until a job ends.
    costs: RefCell<HashMap<Task, [f64; 2]>>,
}

/// The last total in a row that needs computing.
fn row_end(max: u8, reuse: bool) -> i64 {
    if reuse { limits::REUSE_TOTAL } else { pool_sum(max) }
}

impl Task {
    fn games(&self) -> impl Iterator<Item = Rules> + use<> {
        let reuse = self.reuse;
        let row = move |max| {
            (1..=row_end(max, reuse))
                .flat_map(move |total| Rules::new(max, total)?.with_reuse(reuse))
        };
        self.rows.clone().flat_map(row)
    }

    fn large(rows: RangeInclusive<u8>, layer: Layer) -> Self {
        Self {
            rows,
            reuse: false,
            detail: if layer == Layer::Length { Detail::Length } else { Detail::Winner },
        }
    }
}

impl Atlas {
    pub(super) fn new(folders: Option<&Folders>) -> Self {
        let mut atlas = Self::default();
        if let Some(folders) = folders {
            let saved = (AUTOMATIC_ROWS + 1..=limits::MAX)
                .flat_map(|max| formats::rows::load(&folders.cache, max));
            saved.for_each(|cell| atlas.insert(cell));
        }
        atlas
    }

    /// What is known about a game, if anything.
    pub fn cell(&self, rules: Rules) -> Option<Cell> {
        if rules.foregone().is_some() {
            return Some(Cell::new(rules, Pool::default(), None));
        }
        *self.rows[usize::from(rules.reuse())][usize::from(rules.max()) - 1]
            .get(rules.total() as usize - 1)?
    }

    /// Every computed cell, by max and then total.
    pub fn cells(&self, reuse: bool) -> impl Iterator<Item = Cell> {
        self.rows[usize::from(reuse)].iter().flatten().flatten().copied()
    }

    /// The highest row that is computed at least in part, or asked for.
    pub fn top_row(&self, reuse: bool) -> u8 {
        let filled = self.rows[usize::from(reuse)]
            .iter()
            .rposition(|row| !row.is_empty())
            .map_or(0, |at| at as u8 + 1);
        filled.max(self.requested.as_ref().map_or(0, |rows| *rows.end())).max(AUTOMATIC_ROWS)
    }

    /// The overlaid pattern, and how it fares against the computed cells.
    pub fn pattern(&self) -> Option<(&'static Pattern, &Findings)> {
        self.findings.as_ref().map(|(index, findings)| (&PATTERNS[*index], findings))
    }

    pub fn job(&self) -> Option<&Job<Delivery>> {
        self.running.as_ref().map(|(_, job)| job)
    }

    /// The large rows that are asked for and not done yet, and whether their work is paused.
    pub fn request_in_hand(&self) -> Option<(RangeInclusive<u8>, bool)> {
        Some((self.requested.clone()?, self.paused))
    }

    /// The share of the work for these large rows that is done, and how long the rest would take
    /// on this machine, both as of the running job's start. `None` if nothing is left to do.
    pub fn estimate(&self, rows: RangeInclusive<u8>, layer: Layer) -> Option<(f32, Duration)> {
        let task = Task::large(rows, layer);
        let mut costs = self.costs.borrow_mut();
        let [left, all] = *costs.entry(task).or_insert_with_key(|task| {
            [self.missing(task), task.games().collect()]
                .map(|games| cost(&games, task.detail) as f64)
        });
        let seconds = left * self.seconds_per_unit.unwrap_or_default() * LARGE_TABLE_SLOWDOWN;
        (left > 0.0).then(|| ((1.0 - left / all) as f32, Duration::from_secs_f64(seconds)))
    }

    fn missing(&self, task: &Task) -> Vec<Rules> {
        let known = |cell: Cell| task.detail == Detail::Winner || cell.length.is_some();
        task.games().filter(|&rules| !self.cell(rules).is_some_and(known)).collect()
    }

    fn insert(&mut self, cell: Cell) {
        let rules = cell.rules;
        let row = &mut self.rows[usize::from(rules.reuse())][usize::from(rules.max()) - 1];
        row.resize(row_end(rules.max(), rules.reuse()) as usize, None);
        row[rules.total() as usize - 1] = Some(cell);
        self.findings = None;
    }

    pub(super) fn request(&mut self, rows: RangeInclusive<u8>) {
        let rows = *rows.start().max(&(AUTOMATIC_ROWS + 1))..=*rows.end().min(&limits::MAX);
        (self.requested, self.paused) = ((!rows.is_empty()).then_some(rows), false);
        self.retry();
    }

    /// Forgets the large rows.
    pub(super) fn clear(&mut self) {
        self.rows[0][AUTOMATIC_ROWS.into()..].fill(Vec::new());
        (self.requested, self.running, self.findings) = (None, None, None);
        self.costs.get_mut().clear();
    }

    pub(super) fn retry(&mut self) {
        self.end_job_if(|_, job| job.is_broken_off());
    }

    /// Returns the task of the job that it ends.
    fn end_job_if(
        &mut self,
        condition: impl FnOnce(&Task, &Job<Delivery>) -> bool,
    ) -> Option<Task> {
        let (task, _) = self.running.take_if(|(task, job)| condition(task, job))?;
        self.costs.get_mut().clear();
        Some(task)
    }

    /// Takes in finished cells, and returns those that are worth saving.
    pub(super) fn poll(&mut self) -> Vec<Cell> {
        let mut slow = Vec::new();
        for delivery in self.running.as_mut().map(|(_, job)| job.drain()).unwrap_or_default() {
            match delivery {
                Delivery::Pace(seconds) => self.seconds_per_unit = Some(seconds),
                Delivery::Cells(cells) => {
                    slow.extend(
                        cells.iter().filter(|cell| {
                            !cell.rules.reuse() && cell.rules.max() > AUTOMATIC_ROWS
                        }),
                    );
                    for cell in cells {
                        self.insert(cell);
                    }
                }
            }
        }
        if let Some(task) = self.end_job_if(|_, job| *job.status() == Status::Done) {
            self.requested.take_if(|rows| *rows == task.rows);
            self.finished.extend(Some(task).filter(|task| *task.rows.start() <= AUTOMATIC_ROWS));
        }
        slow
    }

    pub(super) fn reconcile(&mut self, settings: &Settings, may_run: bool, spawner: &Spawner) {
        let reuse = settings.game.line().rules().reuse();
        let pattern = self
            .pattern
            .filter(|&index| PATTERNS.get(index).is_some_and(|pattern| pattern.reuse == reuse));
        if pattern != self.findings.as_ref().map(|(index, _)| *index) {
            self.findings = pattern.map(|index| (index, PATTERNS[index].check(self.cells(reuse))));
        }

        // The classic rows are a task of their own, so that they are whole at once.
        let automatic = [(1..=limits::MAX, true), (1..=20, false), (21..=AUTOMATIC_ROWS, false)]
            .map(|(rows, reuse)| Task { rows, reuse, detail: Detail::Length });
        let requested = self
            .requested
            .clone()
            .filter(|_| !self.paused)
            .map(|rows| Task::large(rows, settings.map.layer));
        let mut tasks = automatic.into_iter().filter(|task| reuse || !task.reuse).chain(requested);
        let wanted = tasks.find(|task| !self.finished.contains(task));
        self.end_job_if(|task, job| Some(task) != wanted.as_ref() || job.is_running() && !may_run);
        if let Some(task) = wanted.filter(|_| may_run && self.running.is_none()) {
            self.running = Some((task.clone(), self.start(task, spawner)));
        }
    }

    fn start(&self, task: Task, spawner: &Spawner) -> Job<Delivery> {
        if task.reuse {
            // These cells are so many, and so quick, that they travel by the row.
            return spawner.spawn(move |control, send| {
                for max in task.rows.clone() {
                    let games: Vec<Rules> = Task { rows: max..=max, ..task }.games().collect();
                    send(Delivery::Cells(sweep(&games, task.detail, control)?));
                }
                Ok(())
            });
        }
        let games = self.missing(&task);
        spawner.spawn(move |control, send| {
            let started = Instant::now();
            sweep_each(&games, task.detail, control, |_, cell| send(Delivery::Cells(vec![cell])))?;
            if *task.rows.end() <= AUTOMATIC_ROWS && !games.is_empty() {
                let units = cost(&games, task.detail) as f64;
                send(Delivery::Pace(started.elapsed().as_secs_f64() / units));
            }
            Ok(())
        })
    }
}
