//! Changing the user's own lesson.

use std::sync::Arc;

use super::{Lesson, Stop};
use crate::state::{Notice, State};

/// How many changes can be undone.
const UNDO_STEPS: usize = 100;

/// Stops are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Adds what is on screen as the last stop.
    AddScreen,
    /// Adds every stop of the lesson in progress.
    AddLesson,
    /// These two come with every key that is typed, so closing the editor can lose nothing.
    SetTitle(String),
    SetCaption(usize, String),
    Swap(usize, usize),
    Delete(usize),
}

impl Edit {
    fn is_in_same_field(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::SetTitle(_), Self::SetTitle(_)) => true,
            (Self::SetCaption(one, _), Self::SetCaption(other, _)) => one == other,
            _ => false,
        }
    }
}

/// The lesson as it was before each change.
#[derive(Default)]
pub struct History {
    earlier: Vec<Lesson>,
    last_edit: Option<Edit>,
}

impl History {
    fn record(&mut self, before: Lesson, edit: Edit) {
        // All that is typed into one field is undone together.
        let goes_on = self.last_edit.as_ref().is_some_and(|last| last.is_in_same_field(&edit));
        if !goes_on {
            self.earlier.push(before);
        }
        if self.earlier.len() > UNDO_STEPS {
            self.earlier.remove(0);
        }
        self.last_edit = Some(edit);
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) -> Option<Lesson> {
        self.last_edit = None;
        self.earlier.pop()
    }
}

pub fn edit(state: &mut State, edit: Edit) {
    let Some(lesson) = edited(state, &edit) else { return };
    let has_grown = lesson.stops.len() > state.lessons.own.stops.len();
    if has_grown && lesson.to_file().is_none() {
        state.notice = Some(Notice::LessonFull);
        return;
    }
    if edit == Edit::AddScreen {
        state.notice = Some(Notice::StopAdded(lesson.stops.len()));
    }
    let before = std::mem::replace(&mut state.lessons.own, lesson);
    state.lessons.history.record(before, edit);
}

/// The user's lesson after an edit, unless that names a stop or a lesson that is not there.
fn edited(state: &State, edit: &Edit) -> Option<Lesson> {
    let mut lesson = state.lessons.own.clone();
    let count = lesson.stops.len();
    match *edit {
        Edit::AddScreen => lesson.stops.push(Arc::new(Stop::of(state))),
        Edit::AddLesson => {
            let teaching = state.lessons.teaching.as_ref()?;
            lesson.stops.extend_from_slice(&teaching.lesson.stops);
        }
        Edit::SetTitle(ref title) => lesson.title.clone_from(title),
        Edit::SetCaption(index, ref caption) => {
            Arc::make_mut(lesson.stops.get_mut(index)?).caption.clone_from(caption);
        }
        Edit::Swap(one, other) if one < count && other < count => lesson.stops.swap(one, other),
        Edit::Delete(index) if index < count => {
            lesson.stops.remove(index);
        }
        Edit::Swap(..) | Edit::Delete(_) => return None,
    }
    Some(lesson)
}
