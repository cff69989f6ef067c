//! Going through a lesson, making one, and printing one. A lesson reaches a view only through the
//! desk, by the keys of a file.

pub(crate) mod bar;
pub(crate) mod commands;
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

use std::{cell::RefCell, path::PathBuf, sync::Arc};

pub use self::{
    editing::Edit,
    lesson::Lesson,
    places::{BadPlaces, Places},
    stop::Stop,
    teaching::{Bookmark, Teaching},
};
use self::{editing::History, editor::Choice, handout::Handout};
use crate::{
    session::{Notice, Record, Session},
    views::{Desk, Screen, common::context::Part},
};

pub struct Lessons {
    /// The lesson in progress.
    pub teaching: Option<Teaching>,
    /// The lesson that the user is making.
    pub own: Lesson,
    history: History,
    memory: RefCell<Choice>,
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

/// What the lessons' menu, bar and editor ask of the app.
pub enum LessonRequest {
    Act(LessonAction),
    OpenEditor,
    ChooseFileToTeach,
    ChooseFileToEdit,
    SaveOwn,
    SaveHandout(Handout, Lesson),
}

impl From<LessonAction> for LessonRequest {
    fn from(action: LessonAction) -> Self {
        Self::Act(action)
    }
}

impl Part for Lessons {
    type Action = LessonRequest;
    type Memory = Choice;

    fn memory(&self) -> &RefCell<Choice> {
        &self.memory
    }
}

impl Lessons {
    pub(crate) fn new(own: Lesson) -> Self {
        Self { teaching: None, own, history: History::default(), memory: RefCell::default() }
    }

    pub(crate) fn apply(&mut self, desk: &mut Desk, action: LessonAction) {
        match action {
            LessonAction::Teach(lesson) => self.begin(desk, lesson, 0),
            LessonAction::Open(path) => match Lesson::find(&path) {
                Ok(lesson) => self.begin(desk, lesson, 0),
                Err(error) => desk.session.notice = Some(Notice::BadLesson(path, error)),
            },
            LessonAction::TryFrom(stop) => self.begin(desk, self.own.clone(), stop),
            LessonAction::Visit(stop) => self.visit(desk, stop),
            LessonAction::OpenToEdit(path) => match Lesson::find(&path) {
                Ok(lesson) => self.edit(desk, Edit::StartFrom(lesson)),
                Err(error) => desk.session.notice = Some(Notice::BadLesson(path, error)),
            },
            LessonAction::ShowNotes(shown) => {
                if let Some(lesson) = &mut desk.session.lesson {
                    lesson.shows_notes = shown;
                }
            }
            LessonAction::Show(bookmark) => {
                if let Some(teaching) = &mut self.teaching {
                    teaching.show(desk, bookmark);
                }
            }
            LessonAction::End => self.end(desk),
            LessonAction::Edit(edit) => self.edit(desk, edit),
            LessonAction::UndoEdit => {
                if let Some(earlier) = self.history.undo() {
                    self.own = earlier;
                }
            }
        }
    }

    /// Brings the lesson in progress up to date after any change.
    pub(crate) fn follow(&mut self, desk: &Desk) {
        if let Some(teaching) = &mut self.teaching {
            teaching.follow(desk);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// The stop that is text alone, while it takes the place of the views.
    pub fn text_on_screen(&self, session: &Session) -> Option<&Stop> {
        if session.shows_text() { self.teaching.as_ref().map(Teaching::stop) } else { None }
    }

    /// The user's own screen, never that of a lesson in progress.
    pub(crate) fn own_screen(&self, desk: &Desk) -> Screen {
        match &self.teaching {
            Some(teaching) => teaching.own_screen.clone(),
            None => desk.screen(),
        }
    }

    fn begin(&mut self, desk: &mut Desk, lesson: Lesson, stop: usize) {
        if stop >= lesson.stops.len() {
            return;
        }
        let mut teaching = Teaching::new(lesson, self.own_screen(desk));
        desk.session.lesson = None;
        teaching.show(desk, Bookmark { stop, stage: 0 });
        self.teaching = Some(teaching);
    }

    fn end(&mut self, desk: &mut Desk) {
        if let Some(teaching) = self.teaching.take() {
            desk.session.lesson = None;
            desk.restore(&teaching.own_screen);
        }
    }

    /// Makes a stop of the user's lesson their own screen, to be changed and recorded again. So it is at
    /// its last place, with as little revealed as at its first stage.
    fn visit(&mut self, desk: &mut Desk, index: usize) {
        let Some(stop) = self.own.stops.get(index).map(Arc::clone) else { return };
        self.end(desk);
        desk.session.open(Record::new(stop.screen.position()));
        desk.session.reveal = stop.screen.first_reveal();
        desk.views.get_mut(stop.view()).read_options(&stop.screen);
        let last_place = stop.stages(&desk.views).last().map_or(0, |stage| stage.place);
        desk.show_stop(&stop.screen, last_place);
    }
}
