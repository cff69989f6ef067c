//! Going through a lesson, and making one.

pub(crate) mod bar;
mod details;
mod editing;
pub(crate) mod editor;
pub(crate) mod handout;
mod lesson;
pub(crate) mod menu;
mod places;
mod rehearsal;
mod stop;
mod teaching;
pub(crate) mod text;

use std::path::PathBuf;

use self::editing::History;
pub use self::{
    editing::Edit,
    lesson::{BuiltInLesson, LESSONS, Lesson},
    places::{BadPlaces, Places},
    rehearsal::Rehearsal,
    stop::Stop,
    teaching::{
        Bookmark, Teaching, has_wandered, last_stage, next_stage, next_stop, previous_stage,
        previous_stop,
    },
};
use crate::session::{Notice, Screen, State};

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
    /// Teaches the user's own lesson from this stop on.
    TryFrom(usize),
    /// Puts this stop of the user's own lesson on their screen.
    Visit(usize),
    /// Makes the built-in lesson with this name, or else this file, the user's own.
    OpenToEdit(PathBuf),
    Show(Bookmark),
    ShowNotes(bool),
    End,
    /// Changes the user's own lesson.
    Edit(Edit),
    UndoEdit,
}

pub(crate) fn apply(state: &mut State, action: LessonAction) {
    match action {
        LessonAction::Teach(lesson) => teaching::begin(state, lesson, 0),
        LessonAction::Open(path) => match Lesson::find(&path) {
            Ok(lesson) => teaching::begin(state, lesson, 0),
            Err(error) => state.notice = Some(Notice::BadLesson(path, error)),
        },
        LessonAction::TryFrom(stop) => teaching::begin(state, state.lessons.own.clone(), stop),
        LessonAction::Visit(stop) => teaching::visit(state, stop),
        LessonAction::OpenToEdit(path) => match Lesson::find(&path) {
            Ok(lesson) => editing::edit(state, Edit::StartFrom(lesson)),
            Err(error) => state.notice = Some(Notice::BadLesson(path, error)),
        },
        LessonAction::ShowNotes(shown) => state.lessons.show_notes(shown),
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
    pub(crate) fn new(own: Lesson) -> Self {
        Self { teaching: None, own, history: History::default() }
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// The stop that is text alone, while it takes the place of the views.
    pub fn text_on_screen(&self) -> Option<&Stop> {
        self.teaching.as_ref().filter(|teaching| teaching.shows_text).map(Teaching::stop)
    }

    pub(crate) fn leave_text(&mut self) {
        if let Some(teaching) = &mut self.teaching {
            teaching.shows_text = false;
        }
    }

    pub(crate) fn show_notes(&mut self, shown: bool) {
        if let Some(teaching) = &mut self.teaching {
            teaching.shows_notes = shown;
        }
    }

    /// The user's own screen, while a lesson has taken its place.
    pub(crate) fn screen_set_aside(&self) -> Option<&Screen> {
        self.teaching.as_ref().map(|teaching| &teaching.own_screen)
    }

    pub(crate) fn follow_language(&mut self) {
        if let Some(teaching) = &mut self.teaching {
            teaching.lesson.follow_language();
        }
    }
}
