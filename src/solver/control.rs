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
    stage: Arc<Stage>,
    pub(crate) budget: Budget,
}

#[derive(Debug, Default)]
struct Stage {
    done: AtomicU64,
    plan: Mutex<Option<(u64, Instant)>>,
}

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
        let plan = *self.stage.plan.lock().unwrap_or_else(PoisonError::into_inner);
        let Some((units, started)) = plan else { return Progress::default() };
        let fraction = (self.stage.done.load(Relaxed) as f32 / units.max(1) as f32).min(1.0);
        let time_left = (fraction > 0.002 && fraction < 1.0)
            .then(|| started.elapsed().mul_f32((1.0 - fraction) / fraction));
        Progress { fraction, time_left }
    }

    pub(crate) fn check(&self) -> Result<(), SolveError> {
        if self.stop.load(Relaxed) { Err(SolveError::Stopped) } else { Ok(()) }
    }

    /// Starts a stage of about this many units of work.
    pub(crate) fn plan(&self, units: u64) {
        let mut plan = self.stage.plan.lock().unwrap_or_else(PoisonError::into_inner);
        self.stage.done.store(0, Relaxed);
        *plan = Some((units, Instant::now()));
    }

    pub(crate) fn advance(&self, units: u64) {
        self.stage.done.fetch_add(units, Relaxed);
    }

    /// A handle for a part of the work: it stops with this one, and its progress is not counted.
    pub(crate) fn part(&self) -> Self {
        Self { stage: Arc::default(), ..self.clone() }
    }
}
