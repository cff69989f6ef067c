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
    analysis::{Cell, difficulty::RatedGame},
    launch::Launch,
    lessons::{Lesson, LessonAction, Lessons},
    session::{Action, Game, GameAction, Link, Notice, PrefsAction, Session, ViewId, WorkPart},
    views::{ViewAction, Workspace},
    work::{Folders, Spawner, StorageError},
};

pub struct State {
    pub workspace: Workspace,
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
    ViewId(ViewAction),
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
            launch.solved.extend(folders.saved::<Cell>());
            launch.rated.extend(folders.saved::<RatedGame>());
        }
        let mut store = Store::open(folders, &spawner);
        let Saved { prefs, screen, lesson, earlier_lessons } = store.saved().clone();

        let mut workspace = Workspace::new(Session::new(&launch, spawner));
        workspace.session.prefs = prefs;
        workspace.session.notice = store.take_backup().map(Notice::SettingsReset);
        workspace.restore(&screen);
        if let Some(position) = launch.game {
            let has_moves = !position.played().is_empty();
            workspace.open(Link::To(if has_moves { ViewId::Play } else { ViewId::Explore }));
            workspace.session.open(Game::new(position));
        }
        if let Some(view) = launch.view {
            workspace.open(Link::To(view));
        }
        let mut lessons = Lessons::new(lesson, earlier_lessons);
        if let Some(found) = &launch.lesson {
            lessons.apply(&mut workspace, LessonAction::Teach(Lesson::of(found)));
        }
        workspace.reconcile();

        let mut state = Self {
            workspace,
            lessons,
            store,
            history: History::default(),
            memory: RefCell::default(),
        };
        state.follow_workspace();
        state
    }

    pub fn apply(&mut self, action: impl Into<AnyAction>) {
        let action = action.into();
        let before = Work::of(&self.workspace, &self.lessons);
        if action == AnyAction::Undo || action == AnyAction::Redo {
            self.step_through_history(&before, action == AnyAction::Undo);
        } else {
            let cause = Cause::of(&action);
            self.carry_out(action);
            let after = Work::of(&self.workspace, &self.lessons);
            let notice = &mut self.workspace.session.notice;
            match self.history.record(before, &after, cause) {
                Outcome::Lost(loss) => *notice = Some(Notice::Lost(loss)),
                // Its button would now undo something else.
                Outcome::Changed if matches!(notice, Some(Notice::Lost(_))) => *notice = None,
                Outcome::Changed | Outcome::Unchanged => {}
            }
        }
        self.follow_workspace();
    }

    fn step_through_history(&mut self, present: &Work, is_undo: bool) {
        let other = if is_undo {
            self.history.undo(present.clone())
        } else {
            self.history.redo(present.clone())
        };
        let Some(other) = other else { return };
        let part = present.difference(&other);
        other.put_back(&mut self.workspace, &mut self.lessons);
        self.workspace.session.notice = match part {
            None => None,
            // The game speaks for itself where it is on the board.
            Some(WorkPart::Games)
                if matches!(
                    self.workspace.view(),
                    ViewId::Explore | ViewId::Play | ViewId::Strategy
                ) =>
            {
                None
            }
            Some(part) => Some(Notice::Undone { part, is_redo: !is_undo }),
        };
        self.workspace.reconcile();
    }

    fn carry_out(&mut self, action: AnyAction) {
        match action {
            AnyAction::Session(action) => self.workspace.session.apply(action),
            AnyAction::Open(link) => {
                // A notice is about the view that the user is leaving.
                if let Link::To(_) = link {
                    self.workspace.session.notice = None;
                }
                self.workspace.open(link);
            }
            AnyAction::ViewId(action) => self.workspace.apply(action),
            AnyAction::Lessons(action) => self.lessons.apply(&mut self.workspace, action),
            AnyAction::Undo | AnyAction::Redo => {}
        }
        self.workspace.reconcile();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Takes in the jobs' news and lets time pass. Returns how soon time alone will change
    /// something, if it will.
    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        let tick = self.workspace.tick(now);
        if tick.has_changed || tick.wait.is_some() {
            self.follow_workspace();
        }
        tick.wait
    }

    pub fn session(&self) -> &Session {
        &self.workspace.session
    }

    /// The start of a lesson's handout, which shares the memory budget and the rows that are computed.
    pub fn launch_for(&mut self, lesson: &Lesson) -> Launch {
        Launch {
            language: Some(lesson.language()),
            budget: self.session().spawner().budget().clone(),
            solved: self.workspace.session.all_cells().results.all(),
            rated: self.workspace.session.all_cells().difficulties.all(),
            ..Launch::default()
        }
    }

    /// Why something is not being saved, for as long as that lasts.
    pub fn storage_errors(&self) -> Vec<StorageError> {
        self.store.errors()
    }

    /// Makes the lesson and the disk agree with the desk.
    fn follow_workspace(&mut self) {
        self.lessons.follow(&self.workspace);
        for change in self.workspace.session.take_unsaved() {
            self.store.send(change);
        }
        let screen = self.lessons.own_screen(&self.workspace);
        self.store.save(&self.workspace.session.prefs, screen, &self.lessons);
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
        Self::ViewId(action.into())
    }
}
