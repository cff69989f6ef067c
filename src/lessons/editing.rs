//! Changing the user's own lesson.

use std::sync::Arc;

use super::{Lesson, Lessons, Places, Stop};
use crate::{
    session::{Notice, Reveal},
    views::Workspace,
};

/// How many lessons are kept after they have been replaced.
const EARLIER_LESSONS: usize = 20;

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
    SetOnWorksheet(usize, bool),
    /// Gives a stop the screen that is there now. It keeps its caption and its notes.
    ReplaceScreen(usize),
    Swap(usize, usize),
    Delete(usize),
}

impl Lessons {
    pub(super) fn edit(&mut self, workspace: &mut Workspace, edit: &Edit) {
        let Some(lesson) = self.edited(workspace, edit) else { return };
        let has_grown = lesson.stops.len() > self.own.stops.len();
        if has_grown && lesson.to_file().is_none() {
            workspace.session.notice = Some(Notice::LessonFull);
            return;
        }
        if *edit == Edit::AddScreen {
            workspace.session.notice = Some(Notice::StopAdded(lesson.stops.len()));
        }
        if let Edit::AddScreen | Edit::AddText = edit {
            self.memory.get_mut().choose_new(lesson.stops.len() - 1);
        }
        let before = std::mem::replace(&mut self.own, lesson);
        if let Edit::StartFrom(_) = edit {
            self.earlier.retain(|earlier| *earlier != before && *earlier != self.own);
            if !before.is_blank() && before != self.own {
                self.earlier.insert(0, before);
            }
            self.earlier.truncate(EARLIER_LESSONS);
        }
    }

    /// The user's lesson after an edit, unless that names a stop or a lesson that is not there.
    fn edited(&self, workspace: &Workspace, edit: &Edit) -> Option<Lesson> {
        let mut lesson = self.own.clone();
        let count = lesson.stops.len();
        match *edit {
            Edit::AddScreen => lesson.stops.push(Arc::new(self.stop_on_screen(workspace))),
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
            Edit::SetOnWorksheet(index, is_on) => lesson.stop_mut(index)?.worksheet = Some(is_on),
            Edit::ReplaceScreen(index) => {
                let stop = lesson.stop_mut(index)?;
                *stop = match self.text_on_screen(&workspace.session) {
                    Some(other) => Stop {
                        text: other.text.clone(),
                        screen: other.screen.clone(),
                        ..stop.clone()
                    },
                    None => stop.rerecorded(workspace),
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

    fn stop_on_screen(&self, workspace: &Workspace) -> Stop {
        match self.text_on_screen(&workspace.session) {
            Some(text) => text.clone(),
            None => Stop::of(workspace),
        }
    }
}
