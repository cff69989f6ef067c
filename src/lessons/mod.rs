//! Going through a lesson, making one, and printing one. A lesson reaches a view only through the
//! desk, by the keys of a file.

pub(crate) mod bar;
pub(crate) mod commands;
mod details;
mod editing;
pub(crate) mod editor;
mod html;
mod lesson;
pub(crate) mod menu;
mod places;
pub(crate) mod printout;
mod rehearsal;
mod stop;
mod teaching;
pub(crate) mod text;

use std::{cell::RefCell, path::PathBuf, sync::Arc};

pub use self::{
    editing::Edit,
    lesson::Lesson,
    places::Places,
    stop::Stop,
    teaching::{Bookmark, Teaching},
};
use self::{editor::Choice, printout::Handout};
use crate::{
    session::{Game, Notice, Session},
    views::{Screen, Workspace, common::context::Part},
};

pub struct Lessons {
    /// The lesson in progress.
    pub teaching: Option<Teaching>,
    /// The lesson that the user is making.
    pub own: Lesson,
    /// Those that it has replaced, the latest first.
    pub earlier: Vec<Lesson>,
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
    /// Has its view find out how many places this stop of the user's own lesson has.
    Measure(usize),
    /// Makes the built-in lesson with this name, or else this file, the user's own.
    OpenToEdit(PathBuf),
    Show(Bookmark),
    ShowNotes(bool),
    End,
    /// Changes the user's own lesson.
    Edit(Edit),
    /// The user's own lesson has been written to this file.
    SavedAs(PathBuf),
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
    pub(crate) fn new(own: Lesson, earlier: Vec<Lesson>) -> Self {
        Self { teaching: None, own, earlier, memory: RefCell::default() }
    }

    pub(crate) fn apply(&mut self, workspace: &mut Workspace, action: LessonAction) {
        match action {
            LessonAction::Teach(lesson) => self.begin(workspace, lesson, 0),
            LessonAction::Open(path) => match Lesson::find(&path) {
                Ok(lesson) => self.begin(workspace, lesson, 0),
                Err(error) => workspace.session.notice = Some(Notice::BadLesson(path, error)),
            },
            LessonAction::TryFrom(stop) => self.begin(workspace, self.own.clone(), stop),
            LessonAction::Visit(stop) => self.visit(workspace, stop),
            LessonAction::Measure(index) => {
                if let Some(stop) = self.own.stops.get(index) {
                    workspace.views.get_mut(stop.view()).measure(&stop.screen);
                }
            }
            LessonAction::OpenToEdit(path) => match Lesson::find(&path) {
                Ok(lesson) => self.edit(workspace, &Edit::StartFrom(lesson.kept_in(&path))),
                Err(error) => workspace.session.notice = Some(Notice::BadLesson(path, error)),
            },
            LessonAction::ShowNotes(shown) => {
                if let Some(lesson) = &mut workspace.session.lesson {
                    lesson.shows_notes = shown;
                }
            }
            LessonAction::Show(bookmark) => {
                if let Some(teaching) = &mut self.teaching {
                    teaching.show(workspace, bookmark);
                }
            }
            LessonAction::End => self.end(workspace),
            LessonAction::Edit(edit) => self.edit(workspace, &edit),
            LessonAction::SavedAs(path) => self.own.file = Some(path),
        }
    }

    /// Brings the lesson in progress up to date after any change.
    pub(crate) fn follow(&mut self, workspace: &Workspace) {
        if let Some(teaching) = &mut self.teaching {
            teaching.follow(workspace);
        }
    }

    /// The stop that is text alone, while it takes the place of the views.
    pub fn text_on_screen(&self, session: &Session) -> Option<&Stop> {
        if session.shows_text() { self.teaching.as_ref().map(Teaching::stop) } else { None }
    }

    /// The user's own screen, never that of a lesson in progress. What they play in a lesson is among
    /// its earlier games.
    pub(crate) fn own_screen(&self, workspace: &Workspace) -> Screen {
        let Some(teaching) = &self.teaching else { return workspace.screen() };
        let mut games = workspace.session.games.clone();
        games.set_aside();
        let mut screen = teaching.own_screen.clone();
        screen.0.shelf = games.shelf.iter().map(Game::write).collect();
        screen
    }

    /// Goes back to a lesson at the stage where it was, or ends the one in progress.
    pub(crate) fn resume(&mut self, workspace: &mut Workspace, earlier: Option<Teaching>) {
        let Some(mut earlier) = earlier else { return self.end(workspace) };
        let is_there = |now: &Teaching| now.at == earlier.at && now.lesson == earlier.lesson;
        if !self.teaching.as_ref().is_some_and(is_there) {
            earlier.show(workspace, earlier.at);
            self.teaching = Some(earlier);
        }
    }

    fn begin(&mut self, workspace: &mut Workspace, lesson: Lesson, stop: usize) {
        if stop >= lesson.stops.len() {
            return;
        }
        let mut teaching = Teaching::new(lesson, self.own_screen(workspace));
        if let Some(other) = &self.teaching {
            teaching.own_places.clone_from(&other.own_places);
        } else {
            teaching.own_places = workspace.places();
            // It waits in the user's own screen.
            workspace.session.games.current = Game::default();
        }
        workspace.session.lesson = None;
        teaching.show(workspace, Bookmark { stop, stage: 0 });
        self.teaching = Some(teaching);
    }

    fn end(&mut self, workspace: &mut Workspace) {
        let own_screen = self.own_screen(workspace);
        let Some(teaching) = self.teaching.take() else { return };
        workspace.session.lesson = None;
        workspace.restore(&own_screen);
        workspace.return_to(&teaching.own_places);
    }

    fn visit(&mut self, workspace: &mut Workspace, index: usize) {
        let Some(stop) = self.own.stops.get(index).map(Arc::clone) else { return };
        self.end(workspace);
        stop.put_on(workspace);
    }
}
