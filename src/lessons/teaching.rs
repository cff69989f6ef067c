//! Going through a lesson.

use strum::VariantArray;

use super::{Lesson, Stop};
use crate::{
    session::{Event, InLesson, ViewId},
    views::{Screen, Workspace},
};

/// A lesson in progress.
#[derive(Clone)]
pub struct Teaching {
    pub lesson: Lesson,
    pub at: Bookmark,
    /// It is what is saved meanwhile, and comes back at the end.
    pub(super) own_screen: Screen,
    pub(super) own_places: Vec<usize>,
    /// The screen as the lesson last left it.
    left_as: Stop,
    /// Whether the screen is no longer the lesson's.
    pub has_wandered: bool,
    /// Where the clicker leads.
    pub next_stage: Option<Bookmark>,
    pub previous_stage: Option<Bookmark>,
}

/// A stop of a lesson and one of its stages, each counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub stop: usize,
    pub stage: usize,
}

impl Teaching {
    /// Nothing is on screen until a stop is shown.
    pub(super) fn new(lesson: Lesson, own_screen: Screen) -> Self {
        Self {
            lesson,
            at: Bookmark::default(),
            own_screen,
            own_places: Vec::new(),
            left_as: Stop::default(),
            has_wandered: false,
            next_stage: None,
            previous_stage: None,
        }
    }

    pub fn stop(&self) -> &Stop {
        &self.lesson.stops[self.at.stop]
    }

    pub(super) fn show(&mut self, workspace: &mut Workspace, at: Bookmark) {
        let Some(stop) = self.lesson.stops.get(at.stop) else { return };
        let stages = stop.stages(&workspace.views);
        let stage = stages[at.stage.min(stages.len() - 1)];

        let session = &mut workspace.session;
        session.games.stage(stop.screen.position());
        session.reveal = stage.reveal;
        session.notice = None;
        session.announce(Event::GameOpened);
        // The class must not read the next stop's answer in notes that were left open.
        let keeps_notes = !session.prefs.projector || self.at.stop == at.stop;
        let shows_notes = keeps_notes && session.lesson.is_some_and(|lesson| lesson.shows_notes);
        let in_lesson = InLesson { stop: at.stop, shows_text: stop.text.is_some(), shows_notes };
        // A view may act otherwise in a lesson, and opening it takes a text away.
        session.lesson = Some(in_lesson);
        for &view in ViewId::VARIANTS {
            workspace.views.get_mut(view).read_options(&stop.screen);
        }
        workspace.show_stop(&stop.screen, stage.place);
        workspace.session.lesson = Some(in_lesson);

        self.at = at;
        self.left_as = Stop::of(workspace);
    }

    pub(super) fn follow(&mut self, workspace: &Workspace) {
        self.lesson.follow_language();
        self.has_wandered = match self.stop().text {
            Some(_) => !workspace.session.shows_text(),
            None => self.left_as != Stop::of(workspace),
        };
        let Bookmark { stop, stage } = self.at;
        let last_stage = self.stop().last_stage(&workspace.views);
        // A search may turn out to have fewer steps than its stop names.
        let stage = stage.min(last_stage);
        self.next_stage = if stage < last_stage {
            Some(Bookmark { stop, stage: stage + 1 })
        } else {
            self.next_stop()
        };
        self.previous_stage = if stage > 0 {
            Some(Bookmark { stop, stage: stage - 1 })
        } else {
            let end_of = |stop: usize| Bookmark {
                stop,
                stage: self.lesson.stops[stop].last_stage(&workspace.views),
            };
            stop.checked_sub(1).map(end_of)
        };
    }

    /// The start of the next stop, past the stages that this one has left.
    pub fn next_stop(&self) -> Option<Bookmark> {
        let stop = self.at.stop + 1;
        (stop < self.lesson.stops.len()).then_some(Bookmark { stop, stage: 0 })
    }

    /// The start of this stop or, from there, of the one before.
    pub fn previous_stop(&self) -> Option<Bookmark> {
        let stop = if self.at.stage > 0 { self.at.stop } else { self.at.stop.checked_sub(1)? };
        Some(Bookmark { stop, stage: 0 })
    }
}
