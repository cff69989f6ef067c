//! Goes through a lesson out of sight, so that its stops can be drawn for print.

use std::{
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use super::{Bookmark, Lesson, Teaching};
use crate::{
    launch::Launch,
    session::{Action, Reveal, Session},
    solver::{Control, SolveError},
    views::{Screen, Workspace},
    work::{Failure, Fit, Halt, Lane, Spawner, Status},
};

const LANES: [Lane; 3] = [Lane::Table, Lane::Search, Lane::Map];
/// Each stop is this many units of progress.
const UNITS_OF_STOP: u64 = 1000;

/// It has a desk of its own, which saves nothing.
pub struct Rehearsal<'a> {
    workspace: Workspace,
    teaching: Teaching,
    wakes: Receiver<()>,
    control: &'a Control,
}

impl<'a> Rehearsal<'a> {
    /// From then on this thread speaks the language of the `launch`.
    pub fn new(launch: &Launch, lesson: Lesson, control: &'a Control) -> Self {
        let (wake, wakes) = mpsc::channel();
        let spawner = Spawner::new(launch.budget.clone(), move || wake.send(()).unwrap_or(()));
        let mut session = Session::new(launch, spawner);
        session.is_on_paper = true;
        session.follow_choices();
        control.plan(lesson.stops.len() as u64 * UNITS_OF_STOP);
        let teaching = Teaching::new(lesson, Screen::default());
        Self { workspace: Workspace::new(session), teaching, wakes, control }
    }

    /// Puts a stop on the desk, and waits for all its answers.
    pub fn show(&mut self, stop: usize) -> Result<&Workspace, Failure> {
        self.teaching.show(&mut self.workspace, Bookmark { stop, stage: 0 });
        self.workspace.reconcile();

        loop {
            self.control.check()?;
            self.workspace.tick(Instant::now());
            self.go_past_halts()?;
            if !self.workspace.is_busy() {
                return Ok(&self.workspace);
            }
            let stops_done = stop as f32 + self.fraction_done();
            self.control.report((stops_done * UNITS_OF_STOP as f32) as u64);
            // Stopping sends no news, so this looks again soon.
            let _ = self.wakes.recv_timeout(Duration::from_millis(100));
        }
    }

    /// Large work has been agreed to already. Whatever else is missing would leave a gap on the page.
    fn go_past_halts(&mut self) -> Result<(), Failure> {
        if self.workspace.session.reveal == Reveal::Nothing {
            return Ok(());
        }
        for lane in LANES {
            let Some(Status::Halted(halt)) = self.workspace.session.status(lane) else { continue };
            match halt.clone() {
                Halt::Costly(need) if need.fit == Fit::Budget => {
                    self.workspace.session.apply(Action::Allow(lane));
                    self.workspace.reconcile();
                }
                Halt::Costly(need) => {
                    self.workspace.session.spawner().budget().afford(need.bytes)?
                }
                Halt::Failed(failure) => return Err(failure),
                Halt::Stopped => return Err(SolveError::Stopped.into()),
            }
        }
        Ok(())
    }

    /// Of the stage that the first busy lane is at.
    fn fraction_done(&self) -> f32 {
        for lane in LANES {
            if let Some(Status::Running { progress, .. }) = self.workspace.session.status(lane) {
                return progress.fraction;
            }
        }
        0.0
    }
}
