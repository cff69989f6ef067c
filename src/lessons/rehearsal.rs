//! Goes through a lesson out of sight, so that its stops can be drawn for print.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    time::{Duration, Instant},
};

use super::{Bookmark, Lesson, Teaching};
use crate::{
    launch::Launch,
    session::{Reveal, Session, View},
    views::{Desk, Screen},
    work::Spawner,
};

/// It has a desk of its own, which saves nothing. Every call waits for the solving that it needs.
pub struct Rehearsal {
    desk: Desk,
    teaching: Teaching,
    wakes: Receiver<()>,
    /// It stands still, so that no computer moves unless it is let.
    now: Instant,
}

impl Rehearsal {
    /// From then on this thread speaks the language of the `launch`.
    pub fn new(launch: &Launch, lesson: Lesson) -> Self {
        let (wake, wakes) = mpsc::channel();
        let spawner = Spawner::new(launch.budget.clone(), move || wake.send(()).unwrap_or(()));
        let mut session = Session::new(launch, spawner);
        session.follow_choices();
        let teaching = Teaching::new(lesson, Screen::default());
        Self { desk: Desk::new(session), teaching, wakes, now: Instant::now() }
    }

    /// For a worksheet. A stop that shows everything from its first stage would print the answer to
    /// its own question, unless the question is about those answers.
    pub fn hide_answers(&mut self) {
        for stop in &mut self.teaching.lesson.stops {
            let shows_everything = stop.screen.first_reveal() == Reveal::Everything;
            if shows_everything && !stop.outline(&self.desk.views).asks_about_answers {
                Arc::make_mut(stop).screen.reveal = Some(Reveal::Nothing);
            }
        }
    }

    pub fn first_stage(&mut self, stop: usize) -> &Desk {
        self.show(Bookmark { stop, stage: 0 });
        &self.desk
    }

    pub fn last_stage(&mut self, stop: usize) -> &Desk {
        // How many steps a search has is known only once it is recorded.
        self.first_stage(stop);
        let stage = self.teaching.stop().last_stage(&self.desk.views);
        self.show(Bookmark { stop, stage });
        // In Practice the answer may come only after the computer's move.
        if self.desk.view() == View::Practice {
            self.now += Duration::from_mins(1);
            self.wait();
        }
        &self.desk
    }

    fn show(&mut self, at: Bookmark) {
        self.teaching.show(&mut self.desk, at);
        self.desk.reconcile();
        self.wait();
    }

    fn wait(&mut self) {
        loop {
            self.desk.tick(self.now);
            if !self.desk.is_busy() || self.wakes.recv().is_err() {
                return;
            }
        }
    }
}
