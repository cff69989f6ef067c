//! Going through a lesson, and making one.

mod editing;
mod lesson;
mod stop;
mod teaching;

use std::path::PathBuf;

use self::editing::History;
pub use self::{
    editing::Edit,
    lesson::{BuiltInLesson, LESSONS, Lesson},
    stop::Stop,
    teaching::{Bookmark, Teaching, has_wandered, next_stage, previous_stage},
};
use super::{Notice, Screen, State};

pub struct Lessons {
    /// The lesson in progress.
    pub teaching: Option<Teaching>,
    /// The lesson that the user is making.
    pub own: Lesson,
    history: History,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonAction {
    Teach(Lesson),
    /// Teaches the built-in lesson with this name, or else this file.
    Open(PathBuf),
    Show(Bookmark),
    End,
    /// Changes the user's own lesson.
    Edit(Edit),
    UndoEdit,
}

pub(super) fn apply(state: &mut State, action: LessonAction) {
    match action {
        LessonAction::Teach(lesson) => teaching::begin(state, lesson),
        LessonAction::Open(path) => match Lesson::find(&path) {
            Ok(lesson) => teaching::begin(state, lesson),
            Err(error) => state.notice = Some(Notice::BadLesson(path, error)),
        },
        LessonAction::Show(bookmark) => teaching::show(state, bookmark),
        LessonAction::End => teaching::end(state),
        LessonAction::Edit(edit) => editing::edit(state, edit),
        LessonAction::UndoEdit => {
            if let Some(earlier) = state.lessons.history.undo() {
                state.lessons.own = earlier;
            }
        }
    }
}

impl Lessons {
    pub(super) fn new(own: Lesson) -> Self {
        Self { teaching: None, own, history: History::default() }
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// The user's own screen, while a lesson has taken its place.
    pub(super) fn screen_set_aside(&self) -> Option<&Screen> {
        self.teaching.as_ref().map(|teaching| &teaching.own_screen)
    }

    pub(super) fn follow_language(&mut self) {
        if let Some(teaching) = &mut self.teaching {
            teaching.lesson.follow_language();
        }
    }
}
