//! Going through a lesson.

use std::sync::Arc;

use super::{Lesson, Stop};
use crate::{
    session::{Screen, State},
    views::logic::{GameChange, logic},
};

/// A lesson in progress.
pub struct Teaching {
    pub lesson: Lesson,
    pub at: Bookmark,
    /// It is what is saved meanwhile, and comes back at the end.
    pub(crate) own_screen: Screen,
    /// The screen as the lesson last left it.
    left_as: Option<Stop>,
    /// Whether a stop that is text alone lies over the views. Opening a view takes it away.
    pub(crate) shows_text: bool,
    pub shows_notes: bool,
}

impl Teaching {
    pub fn stop(&self) -> &Stop {
        &self.lesson.stops[self.at.stop]
    }
}

/// A stop of a lesson and one of its stages, each counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub stop: usize,
    pub stage: usize,
}

pub(crate) fn begin(state: &mut State, lesson: Lesson, stop: usize) {
    if stop >= lesson.stops.len() {
        return;
    }
    // If another lesson is in progress, the user's screen is set aside already.
    let own_screen = state.lessons.screen_set_aside().unwrap_or(&state.screen).clone();
    let at = Bookmark { stop, stage: 0 };
    state.lessons.teaching = Some(Teaching {
        lesson,
        at,
        own_screen,
        left_as: None,
        shows_text: false,
        shows_notes: false,
    });
    show(state, at);
}

pub(crate) fn end(state: &mut State) {
    if let Some(teaching) = state.lessons.teaching.take() {
        state.screen = teaching.own_screen;
        state.announce(GameChange::Opened);
    }
}

pub(crate) fn show(state: &mut State, at: Bookmark) {
    let Some(teaching) = &state.lessons.teaching else { return };
    let Some(stop) = teaching.lesson.stops.get(at.stop).map(Arc::clone) else { return };
    let stages = stop.stages(state);
    let stage = stages[at.stage.min(stages.len() - 1)];

    state.screen = Screen { reveal: stage.reveal, ..stop.screen.clone() };
    state.notice = None;
    state.announce(GameChange::Opened);
    show_place(state, &stop, stage.place);

    let is_projected = state.prefs.projector;
    let Some(teaching) = &mut state.lessons.teaching else { return };
    // The class must not read the next stop's answer in notes that were left open.
    if is_projected && teaching.at.stop != at.stop {
        teaching.shows_notes = false;
    }
    teaching.at = at;
    teaching.shows_text = stop.text.is_some();
    let left_as = Some(Stop::of(state));
    if let Some(teaching) = &mut state.lessons.teaching {
        teaching.left_as = left_as;
    }
}

/// The stop's game and options are on screen already.
fn show_place(state: &mut State, stop: &Stop, place: usize) {
    // A view goes back to its first place when its game changes, so it must see the game first.
    let view = logic(stop.screen.view);
    view.follow(state);
    view.show_place(state, place);
    state.screen.choose_opening(stop.screen.opening());
    view.follow(state);
}

/// Makes a stop of the user's lesson their own screen, to be changed and recorded again. So it is at
/// its last place, with as little revealed as at its first stage.
pub(crate) fn visit(state: &mut State, index: usize) {
    let Some(stop) = state.lessons.own.stops.get(index).map(Arc::clone) else { return };
    end(state);
    state.open(stop.screen.games.current.clone());
    state.screen.view = stop.screen.view;
    state.screen.reveal = stop.screen.reveal;
    let view = logic(stop.screen.view);
    view.read_options(&stop.write().0, &mut state.screen);
    let last_place = stop.stages(state).last().map_or(0, |stage| stage.place);
    show_place(state, &stop, last_place);
}

/// Whether the screen is no longer the lesson's.
pub fn has_wandered(state: &State) -> bool {
    let Some(teaching) = &state.lessons.teaching else { return false };
    if teaching.stop().text.is_some() {
        return !teaching.shows_text;
    }
    teaching.left_as != Some(Stop::of(state))
}

pub fn next_stage(state: &State) -> Option<Bookmark> {
    let Teaching { lesson, at, .. } = state.lessons.teaching.as_ref()?;
    if at.stage < last_stage(state, &lesson.stops[at.stop]) {
        Some(Bookmark { stop: at.stop, stage: at.stage + 1 })
    } else {
        next_stop(state)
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

/// The start of the next stop, past the stages that this one has left.
pub fn next_stop(state: &State) -> Option<Bookmark> {
    let Teaching { lesson, at, .. } = state.lessons.teaching.as_ref()?;
    (at.stop + 1 < lesson.stops.len()).then_some(Bookmark { stop: at.stop + 1, stage: 0 })
}

/// The start of this stop or, from there, of the one before.
pub fn previous_stop(state: &State) -> Option<Bookmark> {
    let at = state.lessons.teaching.as_ref()?.at;
    let stop = if at.stage > 0 { at.stop } else { at.stop.checked_sub(1)? };
    Some(Bookmark { stop, stage: 0 })
}

pub fn last_stage(state: &State, stop: &Stop) -> usize {
    stop.stages(state).len() - 1
}
