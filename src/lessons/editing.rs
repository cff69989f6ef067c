//! Changing the user's own lesson.

use std::sync::Arc;

use super::{Lesson, Lessons, Places, Stop};
use crate::{
    session::{Notice, Reveal},
    views::Desk,
};

/// How many changes can be undone.
const UNDO_STEPS: usize = 100;

/// Stops are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Adds what is on screen as the last stop.
    AddScreen,
    /// Adds a stop that is text alone.
    AddText,
    /// Adds every stop of the lesson in progress.
    AddLesson,
    /// Puts this lesson, which may be empty, in the place of the whole.
    StartFrom(Lesson),
    /// These four come with every key that is typed, so closing the editor can lose nothing.
    SetTitle(String),
    SetCaption(usize, String),
    SetText(usize, String),
    SetNotes(usize, String),
    SetPlaces(usize, Places),
    /// How much is revealed at the first stage, and at the last.
    SetReveals(usize, [Reveal; 2]),
    /// Gives a stop the screen that is there now. It keeps its caption and its notes.
    ReplaceScreen(usize),
    Swap(usize, usize),
    Delete(usize),
}

impl Edit {
    fn is_in_same_field(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::SetTitle(_), Self::SetTitle(_)) => true,
            (Self::SetCaption(one, _), Self::SetCaption(other, _))
            | (Self::SetText(one, _), Self::SetText(other, _))
            | (Self::SetNotes(one, _), Self::SetNotes(other, _)) => one == other,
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

impl Lessons {
    pub(super) fn edit(&mut self, desk: &mut Desk, edit: Edit) {
        let Some(lesson) = self.edited(desk, &edit) else { return };
        let has_grown = lesson.stops.len() > self.own.stops.len();
        if has_grown && lesson.to_file().is_none() {
            desk.session.notice = Some(Notice::LessonFull);
            return;
        }
        if edit == Edit::AddScreen {
            desk.session.notice = Some(Notice::StopAdded(lesson.stops.len()));
        }
        let before = std::mem::replace(&mut self.own, lesson);
        self.history.record(before, edit);
    }

    /// The user's lesson after an edit, unless that names a stop or a lesson that is not there.
    fn edited(&self, desk: &Desk, edit: &Edit) -> Option<Lesson> {
        let mut lesson = self.own.clone();
        let count = lesson.stops.len();
        match *edit {
            Edit::AddScreen => lesson.stops.push(Arc::new(self.stop_on_screen(desk))),
            Edit::AddText => lesson.stops.push(Arc::new(Stop::blank_text())),
            Edit::StartFrom(ref other) => lesson = other.detached(),
            Edit::AddLesson => {
                let teaching = self.teaching.as_ref()?;
                lesson.stops.extend_from_slice(&teaching.lesson.stops);
            }
            Edit::SetTitle(ref title) => lesson.title.clone_from(title),
            Edit::SetCaption(index, ref caption) => {
                lesson.stop_mut(index)?.caption.clone_from(caption)
            }
            Edit::SetText(index, ref text) => {
                lesson.stop_mut(index)?.text.as_mut()?.clone_from(text)
            }
            Edit::SetNotes(index, ref notes) => lesson.stop_mut(index)?.notes.clone_from(notes),
            Edit::SetPlaces(index, ref places) => {
                places.write(&mut lesson.screen_stop_mut(index)?.screen);
            }
            Edit::SetReveals(index, reveals) => lesson.screen_stop_mut(index)?.set_reveals(reveals),
            Edit::ReplaceScreen(index) => {
                let stop = lesson.stop_mut(index)?;
                *stop = Stop {
                    caption: stop.caption.clone(),
                    notes: stop.notes.clone(),
                    ..self.stop_on_screen(desk)
                };
            }
            Edit::Swap(one, other) if one < count && other < count => lesson.stops.swap(one, other),
            Edit::Delete(index) if index < count => {
                lesson.stops.remove(index);
            }
            Edit::Swap(..) | Edit::Delete(_) => return None,
        }
        Some(lesson)
    }

    fn stop_on_screen(&self, desk: &Desk) -> Stop {
        match self.text_on_screen(&desk.session) {
            Some(text) => text.clone(),
            None => Stop::of(desk),
        }
    }
}
