//! Replaying the memoized search.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{SearchOptions, Settings, Step, View};
use crate::{
    analysis::trace::{Comparison, Trace, compare, smaller_game},
    game::{InputError, Position, Rules, limits},
    solver::{Method, SolveError},
    work::job::{Job, Spawner},
};

pub enum Recording {
    Trace(Arc<Trace>),
    /// The search is past a limit, for this reason. The smaller game is not.
    TooLarge {
        reason: String,
        smaller: Rules,
    },
}

#[derive(Default)]
pub struct Search {
    /// The search that the recording is of.
    subject: (Position, Method),
    pub recording: Option<Job<Recording>>,
    pub step: usize,
    /// Whether the steps advance by themselves.
    pub running: bool,
    /// When the last such step was due.
    clock: Option<Instant>,
    pub counting: Option<Job<Comparison>>,
    /// First the position itself, and then one game for each max.
    pub comparisons: Vec<Comparison>,
}

impl Search {
    pub fn trace(&self) -> Option<&Arc<Trace>> {
        match self.recording.as_ref()?.latest()? {
            Recording::Trace(trace) => Some(trace),
            Recording::TooLarge { .. } => None,
        }
    }

    /// Where the search starts.
    pub fn start(&self) -> &Position {
        &self.subject.0
    }

    pub(super) fn step(&mut self, step: Step) {
        let Some(trace) = self.trace() else { return };
        self.step = trace.last_step().min(match step {
            Step::Back => self.step.saturating_sub(1),
            Step::Forward => self.step + 1,
            Step::To(step) => step,
            Step::OverCall => trace.step_over(self.step),
            Step::NextHit => trace.next_hit(self.step).unwrap_or(self.step),
        });
        self.running = false;
    }

    pub(super) fn toggle_running(&mut self) {
        if self.trace().is_some_and(|trace| self.step == trace.last_step()) {
            self.step = 0;
        }
        (self.running, self.clock) = (!self.running, None);
    }

    pub(super) fn tick(&mut self, options: SearchOptions, now: Instant) -> Option<Duration> {
        let last = self.trace().filter(|_| self.running)?.last_step();
        let period = Duration::from_secs(1) / u32::from(options.steps_per_second.max(1));
        let clock = self.clock.get_or_insert(now);
        let due = now.saturating_duration_since(*clock).div_duration_f64(period) as u32;
        *clock += period * due;
        self.step = last.min(self.step + due as usize);
        self.running = self.step < last;
        Some((*clock + period).saturating_duration_since(now))
    }

    pub(super) fn is_running(&self) -> bool {
        self.recording.as_ref().is_some_and(Job::is_running)
            || self.counting.as_ref().is_some_and(Job::is_running)
    }

    pub(super) fn stop(&mut self) {
        self.recording.iter_mut().for_each(Job::stop);
        self.counting.iter_mut().for_each(Job::stop);
    }

    pub(super) fn retry(&mut self) {
        self.recording.take_if(|job| job.is_broken_off());
        self.counting.take_if(|job| job.is_broken_off());
    }

    pub(super) fn poll(&mut self) {
        self.recording.iter_mut().for_each(Job::poll);
        self.comparisons.extend(self.counting.iter_mut().flat_map(Job::drain));
    }

    pub(super) fn reconcile(&mut self, settings: &Settings, spawner: &Spawner) {
        let (options, game) = (settings.search, &settings.game);
        let mut start = game.line().rewound(if options.from_play { game.cursor() } else { 0 });
        if start.is_over() {
            // A finished game has nothing to search, so its last turn is shown.
            start = start.rewound(game.cursor().saturating_sub(1));
        }
        // The comparisons count with the memo and without it, so they outlast that switch.
        if start != self.subject.0 || options.style != self.subject.1.style {
            self.counting = None;
        }
        let subject = (start, Method::new(options.style, options.memo));
        if subject != self.subject {
            (self.subject, self.recording, self.step, self.running) = (subject, None, 0, false);
        }

        let in_view = settings.view == View::Search;
        let comparing =
            in_view && options.comparing && self.start().rules().max() <= limits::SEARCH_MAX;
        self.recording.take_if(|job| job.is_running() && !in_view);
        self.counting.take_if(|job| job.is_running() && !comparing);
        self.running &= in_view;

        if in_view && self.recording.is_none() {
            let (start, method) = self.subject.clone();
            self.recording = Some(spawner.spawn(move |control, send| {
                send(match Trace::record(&start, method, control) {
                    Err(
                        error @ (SolveError::TraceTooLong
                        | SolveError::Input(InputError::SearchMax(_))),
                    ) => Recording::TooLarge {
                        reason: error.to_string(),
                        smaller: smaller_game(start.rules(), method, control)?,
                    },
                    recorded => Recording::Trace(Arc::new(recorded?)),
                });
                Ok(())
            }));
        }
        if self.counting.is_none() {
            self.comparisons.clear();
            let (start, style) = (self.start().clone(), options.style);
            self.counting = comparing.then(|| {
                spawner.spawn(move |control, send| Ok(compare(&start, style, control, send)?))
            });
        }
    }
}
