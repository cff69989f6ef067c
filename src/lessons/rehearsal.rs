//! Goes through a lesson out of sight, so that its stops can be drawn for print.

use std::{
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use egui::vec2;

use super::{Bookmark, Teaching, stages::outline};
use crate::{
    document::{Document, Lesson, Reveal},
    launch::Launch,
    session::Session,
    solver::{Control, SolveError},
    views::{
        Workspace,
        common::{
            export::{Captions, Export},
            slide::on_paper,
        },
    },
    widgets::svg::Picture,
    work::{Failure, Fit, Halt, Lane, Spawner, Status},
};

const LANES: [Lane; 3] = [Lane::Table, Lane::Search, Lane::Map];
/// Each stop is this many units of progress.
const UNITS_OF_STOP: u64 = 1000;

/// A stop's picture, as it is printed.
pub struct DrawnStop {
    pub picture: Picture,
    pub width: f32,
    pub captions: Captions,
}

/// It has a workspace of its own, which saves nothing.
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
        let mut session = Session::new(launch, Document::default(), spawner);
        session.is_on_paper = true;
        session.adopt_language();
        control.plan(lesson.stops.len() as u64 * UNITS_OF_STOP);
        let mut workspace = Workspace::new(session);
        let teaching = Teaching::begin(&mut workspace, lesson, None);
        Self { workspace, teaching, wakes, control }
    }

    /// Draws a stop with all its answers, if it has a picture.
    pub fn draw(&mut self, stop: usize, must_hide: bool) -> Result<Option<DrawnStop>, Failure> {
        self.teaching.show(&mut self.workspace, Bookmark { stop, stage: 0 });
        if self.teaching.stop().text.is_some() {
            return Ok(None);
        }
        if must_hide {
            // Only then is it known where a search ends.
            self.wait_for_answers(stop)?;
            self.step_back_from_answer();
        }
        // Drawing asks for whatever it misses, so it is repeated until it misses nothing.
        loop {
            self.wait_for_answers(stop)?;
            self.workspace.begin_page();
            let drawn = self.draw_screen();
            self.workspace.session.end_reading();
            self.go_past_halts()?;
            if !self.workspace.is_busy() {
                return Ok(drawn);
            }
        }
    }

    /// A finished search is an answer, and so is printed from its start.
    fn step_back_from_answer(&mut self) {
        let stop = self.teaching.stop();
        let outline = outline(stop, &self.workspace);
        if let Some(places) = outline.places
            && outline.ends_with_answer
            && stop.last_named_place() >= Some(places.last)
        {
            self.workspace.show_stop(stop, 0);
        }
    }

    fn draw_screen(&self) -> Option<DrawnStop> {
        let figure =
            self.workspace.current().exports(&self.workspace.session).into_iter().next()?;
        let Export::Figure { height, paper_width, captions, draw, .. } = figure else {
            return None;
        };
        let picture = on_paper(vec2(paper_width, height), &draw);
        Some(DrawnStop { picture, width: paper_width, captions })
    }

    fn wait_for_answers(&mut self, stop: usize) -> Result<(), Failure> {
        loop {
            self.control.check()?;
            self.workspace.session.poll();
            self.workspace.update(None);
            self.go_past_halts()?;
            if !self.workspace.is_busy() {
                return Ok(());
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
                    self.workspace.session.allow(lane);
                    self.workspace.update(None);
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
