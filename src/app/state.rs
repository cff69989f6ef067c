//! All that the user is doing. It changes only by an action and by the passing of time, and needs
//! no window, so all of it can be tested without one.

use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

use super::{
    commands::FrameMemory,
    store::{Saved, Store},
    undo::{Cause, History, Outcome, Work},
};
use crate::{
    launch::Launch,
    lessons::{Lesson, LessonAction, Lessons},
    session::{Action, GameAction, Link, Notice, PrefsAction, Record, Session, View, WorkPart},
    views::{Desk, ViewAction},
    work::{Folders, Spawner, StorageError},
};

pub struct State {
    pub desk: Desk,
    pub lessons: Lessons,
    store: Store,
    pub(super) history: History,
    pub(super) memory: RefCell<FrameMemory>,
}

/// Everything that the user can do. An action that does not apply just now does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyAction {
    Session(Action),
    Open(Link),
    View(ViewAction),
    Lessons(LessonAction),
    Undo,
    Redo,
}

impl State {
    /// Without `folders`, nothing is read from disk or saved. `wake` is called, from any thread,
    /// when there is news for [`Self::tick`].
    pub fn new(
        mut launch: Launch,
        folders: Option<Folders>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let spawner = Spawner::new(launch.budget.clone(), wake);
        if let Some(folders) = &folders {
            launch.solved.extend(folders.saved_cells());
            launch.studied.extend(folders.saved_studies());
        }
        let mut store = Store::open(folders, &spawner);
        let Saved { prefs, screen, lesson, earlier_lessons } = store.saved().clone();

        let mut desk = Desk::new(Session::new(&launch, spawner));
        desk.session.prefs = prefs;
        desk.session.notice = store.take_backup().map(Notice::SettingsReset);
        desk.restore(&screen);
        if let Some(position) = launch.game {
            let has_moves = !position.played().is_empty();
            desk.open(Link::To(if has_moves { View::Play } else { View::Explore }));
            desk.session.open(Record::new(position));
        }
        if let Some(view) = launch.view {
            desk.open(Link::To(view));
        }
        let mut lessons = Lessons::new(lesson, earlier_lessons);
        if let Some(found) = &launch.lesson {
            lessons.apply(&mut desk, LessonAction::Teach(Lesson::of(found)));
        }
        desk.reconcile();

        let mut state =
            Self { desk, lessons, store, history: History::default(), memory: RefCell::default() };
        state.follow_desk();
        state
    }

    pub fn apply(&mut self, action: impl Into<AnyAction>) {
        let action = action.into();
        let before = Work::of(&self.desk, &self.lessons);
        if action == AnyAction::Undo || action == AnyAction::Redo {
            self.step_through_history(&before, action == AnyAction::Undo);
        } else {
            let cause = Cause::of(&action);
            self.carry_out(action);
            let after = Work::of(&self.desk, &self.lessons);
            let notice = &mut self.desk.session.notice;
            match self.history.record(before, &after, cause) {
                Outcome::Lost(loss) => *notice = Some(Notice::Lost(loss)),
                // Its button would now undo something else.
                Outcome::Changed if matches!(notice, Some(Notice::Lost(_))) => *notice = None,
                Outcome::Changed | Outcome::Unchanged => {}
            }
        }
        self.follow_desk();
    }

    fn step_through_history(&mut self, present: &Work, is_undo: bool) {
        let other = if is_undo {
            self.history.undo(present.clone())
        } else {
            self.history.redo(present.clone())
        };
        let Some(other) = other else { return };
        let part = present.difference(&other);
        other.put_back(&mut self.desk, &mut self.lessons);
        self.desk.session.notice = match part {
            None => None,
            // The game speaks for itself where it is on the board.
            Some(WorkPart::Games)
                if matches!(self.desk.view(), View::Explore | View::Play | View::Strategy) =>
            {
                None
            }
            Some(part) => Some(Notice::Undone { part, is_redo: !is_undo }),
        };
        self.desk.reconcile();
    }

    fn carry_out(&mut self, action: AnyAction) {
        match action {
            AnyAction::Session(action) => self.desk.session.apply(action),
            AnyAction::Open(link) => {
                // A notice is about the view that the user is leaving.
                if let Link::To(_) = link {
                    self.desk.session.notice = None;
                }
                self.desk.open(link);
            }
            AnyAction::View(action) => self.desk.apply(action),
            AnyAction::Lessons(action) => self.lessons.apply(&mut self.desk, action),
            AnyAction::Undo | AnyAction::Redo => {}
        }
        self.desk.reconcile();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Takes in the jobs' news and lets time pass. Returns how soon time alone will change
    /// something, if it will.
    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        let tick = self.desk.tick(now);
        if tick.has_changed || tick.wait.is_some() {
            self.follow_desk();
        }
        tick.wait
    }

    pub fn session(&self) -> &Session {
        &self.desk.session
    }

    /// The start of a lesson's handout, which shares the memory budget and the rows that are computed.
    pub fn launch_for(&mut self, lesson: &Lesson) -> Launch {
        Launch {
            language: Some(lesson.language()),
            budget: self.session().spawner().budget().clone(),
            solved: self.desk.session.all_cells().all(),
            studied: self.desk.session.all_cells().studies.all(),
            ..Launch::default()
        }
    }

    /// Why something is not being saved, for as long as that lasts.
    pub fn storage_errors(&self) -> Vec<StorageError> {
        self.store.errors()
    }

    /// Makes the lesson and the disk agree with the desk.
    fn follow_desk(&mut self) {
        self.lessons.follow(&self.desk);
        for change in self.desk.session.take_unsaved() {
            self.store.send(change);
        }
        let screen = self.lessons.own_screen(&self.desk);
        self.store.save(&self.desk.session.prefs, screen, &self.lessons);
    }
}

impl From<Action> for AnyAction {
    fn from(action: Action) -> Self {
        Self::Session(action)
    }
}

impl From<GameAction> for AnyAction {
    fn from(action: GameAction) -> Self {
        Self::Session(Action::Game(action))
    }
}

impl From<PrefsAction> for AnyAction {
    fn from(action: PrefsAction) -> Self {
        Self::Session(Action::Prefs(action))
    }
}

impl From<Link> for AnyAction {
    fn from(link: Link) -> Self {
        Self::Open(link)
    }
}

impl From<LessonAction> for AnyAction {
    fn from(action: LessonAction) -> Self {
        Self::Lessons(action)
    }
}

impl<A: Into<ViewAction>> From<A> for AnyAction {
    fn from(action: A) -> Self {
        Self::View(action.into())
    }
}
