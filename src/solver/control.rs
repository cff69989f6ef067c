use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use super::{Budget, SolveError};

/// A handle on running work: stop it, or watch it, from any thread. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Control {
    stop: Arc<AtomicBool>,
    meter: Arc<Meter>,
    pub(crate) budget: Budget,
}

/// Measures the current stage of the work.
#[derive(Debug, Default)]
struct Meter {
    units_done: AtomicU64,
    stage: Mutex<Option<Stage>>,
}

#[derive(Clone, Copy, Debug)]
struct Stage {
    units: u64,
    started: Instant,
}

/// Until this share of a stage is done, its pace says too little about the time left.
const FRACTION_FOR_PACE: f32 = 0.002;

/// How far the current stage of some work has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share that is done, from 0 to 1. The size of a stage can be an estimate.
    pub fraction: f32,
    /// The time left at the pace so far, once there is a pace.
    pub time_left: Option<Duration>,
}

impl Control {
    /// A handle whose work takes its memory from `budget`, not from the default one.
    #[must_use]
    pub fn with_budget(budget: Budget) -> Self {
        Self { budget, ..Self::default() }
    }

    /// Makes the work end soon with [`SolveError::Stopped`].
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    /// How far the work has come.
    #[must_use]
    pub fn progress(&self) -> Progress {
        let stage = *self.meter.stage.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(stage) = stage else { return Progress::default() };
        let done = self.meter.units_done.load(Relaxed);
        let fraction = (done as f32 / stage.units.max(1) as f32).min(1.0);
        let time_left = if fraction > FRACTION_FOR_PACE && fraction < 1.0 {
            Some(stage.started.elapsed().mul_f32((1.0 - fraction) / fraction))
        } else {
            None
        };
        Progress { fraction, time_left }
    }

    pub(crate) fn check(&self) -> Result<(), SolveError> {
        if self.stop.load(Relaxed) { Err(SolveError::Stopped) } else { Ok(()) }
    }

    /// Starts a stage of about this many units of work.
    pub(crate) fn plan(&self, units: u64) {
        let mut stage = self.meter.stage.lock().unwrap_or_else(PoisonError::into_inner);
        self.meter.units_done.store(0, Relaxed);
        *stage = Some(Stage { units, started: Instant::now() });
    }

    pub(crate) fn advance(&self, units: u64) {
        self.meter.units_done.fetch_add(units, Relaxed);
    }

    /// For work that is measured elsewhere.
    #[cfg(feature = "gui")]
    pub(crate) fn report(&self, units_done: u64) {
        self.meter.units_done.store(units_done, Relaxed);
    }

    /// A handle for a part of the work: it stops with this one, and its progress is not counted.
    pub(crate) fn part(&self) -> Self {
        Self { meter: Arc::default(), ..self.clone() }
    }
}
