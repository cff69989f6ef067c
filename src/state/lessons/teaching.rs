//! Going through a lesson.

use std::sync::Arc;

use super::{Lesson, Stop};
use crate::state::{GameChange, Screen, State, logic};

/// A lesson in progress.
pub struct Teaching {
    pub lesson: Lesson,
    pub at: Bookmark,
    /// It is what is saved meanwhile, and comes back at the end.
    pub(super) own_screen: Screen,
    /// The screen as the lesson last left it.
    left_as: Option<Stop>,
}

/// A stop of a lesson and one of its stages, each counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub stop: usize,
    pub stage: usize,
}

pub(super) fn begin(state: &mut State, lesson: Lesson) {
    if lesson.stops.is_empty() {
        return;
    }
    // If another lesson is in progress, the user's screen is set aside already.
    let own_screen = state.lessons.screen_set_aside().unwrap_or(&state.screen).clone();
    let at = Bookmark::default();
    state.lessons.teaching = Some(Teaching { lesson, at, own_screen, left_as: None });
    show(state, at);
}

pub(super) fn end(state: &mut State) {
    if let Some(teaching) = state.lessons.teaching.take() {
        state.screen = teaching.own_screen;
        state.announce(GameChange::Opened);
    }
}

pub(super) fn show(state: &mut State, at: Bookmark) {
    let Some(teaching) = &state.lessons.teaching else { return };
    let Some(stop) = teaching.lesson.stops.get(at.stop).map(Arc::clone) else { return };
    let stages = stop.stages(state);
    let stage = stages[at.stage.min(stages.len() - 1)];

    state.screen = Screen { reveal: stage.reveal, ..stop.screen.clone() };
    state.notice = None;
    state.announce(GameChange::Opened);
    // A view goes back to its first place when its game changes, so it must see the game first.
    let view = logic(stop.screen.view);
    view.follow(state);
    view.show_place(state, stage.place);
    state.screen.choose_opening(stop.screen.opening());
    view.follow(state);

    let left_as = Some(Stop::of(state));
    if let Some(teaching) = &mut state.lessons.teaching {
        teaching.at = at;
        teaching.left_as = left_as;
    }
}

/// Whether the screen is no longer the lesson's.
pub fn has_wandered(state: &State) -> bool {
    let Some(teaching) = &state.lessons.teaching else { return false };
    teaching.left_as != Some(Stop::of(state))
}

pub fn next_stage(state: &State) -> Option<Bookmark> {
    let Teaching { lesson, at, .. } = state.lessons.teaching.as_ref()?;
    if at.stage < last_stage(state, &lesson.stops[at.stop]) {
        Some(Bookmark { stop: at.stop, stage: at.stage + 1 })
    } else if at.stop + 1 < lesson.stops.len() {
        Some(Bookmark { stop: at.stop + 1, stage: 0 })
    } else {
        None
    }
}

pub fn previous_stage(state: &State) -> Option<Bookmark> {
    let Teaching { lesson, at, .. } = state.lessons.teaching.as_ref()?;
    // A search may turn out to have fewer steps than its stop names.
    let stage = at.stage.min(last_stage(state, &lesson.stops[at.stop]));
    if stage > 0 {
        return Some(Bookmark { stop: at.stop, stage: stage - 1 });
    }
    let stop = at.stop.checked_sub(1)?;
    Some(Bookmark { stop, stage: last_stage(state, &lesson.stops[stop]) })
}

fn last_stage(state: &State, stop: &Stop) -> usize {
    stop.stages(state).len() - 1
}
