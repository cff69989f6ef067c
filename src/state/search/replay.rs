//! The place in a recorded search.

use std::time::{Duration, Instant};

use crate::state::Go;
use crate::{analysis::trace::Trace, game::Position, solver::Method};

/// The speeds at which the search can run, in steps a second.
pub const SPEEDS: [u16; 9] = [1, 2, 5, 10, 30, 100, 1000, 10_000, 50_000];

#[derive(Default)]
pub struct Replay {
    /// The search that is replayed.
    pub start: Position,
    pub method: Method,
    pub step: usize,
    /// Whether the steps advance by themselves.
    pub running: bool,
    /// When the last such step was due.
    clock: Option<Instant>,
}

impl Replay {
    /// Another search begins at its first step.
    pub(in crate::state) fn follow(&mut self, start: Position, method: Method) {
        if (&start, method) != (&self.start, self.method) {
            *self = Self { start, method, ..Self::default() };
        }
    }

    pub(in crate::state) fn go(&mut self, to: Go, trace: &Trace) {
        self.step = trace.last_step().min(match to {
            Go::Back => self.step.saturating_sub(1),
            Go::Forward => self.step + 1,
            Go::To(step) => step,
            Go::OverCall => trace.step_over(self.step),
            Go::NextHit => trace.next_hit(self.step).unwrap_or(self.step),
        });
        self.running = false;
    }

    pub(in crate::state) fn toggle_running(&mut self, trace: &Trace) {
        if self.step == trace.last_step() {
            self.step = 0;
        }
        (self.running, self.clock) = (!self.running, None);
    }

    /// Takes the steps that are due, and returns how soon the next one is.
    pub(in crate::state) fn tick(
        &mut self,
        trace: &Trace,
        steps_per_second: u16,
        now: Instant,
    ) -> Duration {
        let period = Duration::from_secs(1) / u32::from(steps_per_second.max(1));
        let clock = self.clock.get_or_insert(now);
        let due = now.saturating_duration_since(*clock).div_duration_f64(period) as u32;
        *clock += period * due;
        self.step = trace.last_step().min(self.step + due as usize);
        self.running = self.step < trace.last_step();
        (*clock + period).saturating_duration_since(now)
    }
}
