//! Goes through a lesson out of sight, so that its stops can be drawn for print.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    time::{Duration, Instant},
};

use super::{Bookmark, Lesson, LessonAction, last_stage};
use crate::{
    launch::Launch,
    session::{Reveal, State, View},
};

/// It has a state of its own, which saves nothing. Every call waits for the solving that it needs.
pub struct Rehearsal {
    state: State,
    wakes: Receiver<()>,
    /// It stands still, so that no computer moves unless it is let.
    now: Instant,
}

impl State {
    /// What a [`Rehearsal`] shares with this state: the memory budget, and the rows that are computed.
    pub fn launch_for(&self, lesson: Lesson) -> Launch {
        Launch {
            language: Some(lesson.language()),
            lesson: Some(lesson),
            budget: self.spawner().budget().clone(),
            solved: self.work.cells().all(),
            ..Launch::default()
        }
    }
}

impl Lesson {
    /// For a worksheet. A stop that shows everything from its first stage would print the answer to
    /// its own question, unless the question is about the map.
    #[must_use]
    pub fn without_answers(mut self) -> Self {
        for stop in &mut self.stops {
            let screen = &stop.screen;
            let is_about_map = screen.view == View::Explore && screen.explore.is_about_map();
            if screen.reveal == Reveal::Everything && !is_about_map {
                Arc::make_mut(stop).screen.reveal = Reveal::Nothing;
            }
        }
        self
    }
}

impl Rehearsal {
    /// From then on this thread speaks the lesson's language.
    pub fn new(launch: Launch) -> Self {
        let (wake, wakes) = mpsc::channel();
        let state = State::new(launch, None, move || wake.send(()).unwrap_or(()));
        Self { state, wakes, now: Instant::now() }
    }

    pub fn first_stage(&mut self, stop: usize) -> &State {
        self.state.apply(LessonAction::Show(Bookmark { stop, stage: 0 }));
        self.wait();
        &self.state
    }

    pub fn last_stage(&mut self, stop: usize) -> &State {
        // How many steps a search has is known only once it is recorded.
        self.first_stage(stop);
        let Some(teaching) = &self.state.lessons.teaching else { return &self.state };
        let stage = last_stage(&self.state, teaching.stop());
        self.state.apply(LessonAction::Show(Bookmark { stop, stage }));
        self.wait();
        // In Practice the answer may come only after the computer's move.
        if self.state.screen.view == View::Practice {
            self.now += Duration::from_mins(1);
            self.wait();
        }
        &self.state
    }

    fn wait(&mut self) {
        loop {
            self.state.tick(self.now);
            if !self.state.is_busy() || self.wakes.recv().is_err() {
                return;
            }
        }
    }
}
