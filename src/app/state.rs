//! All that the user is doing, and the carrying out of what they ask for. It needs no window, so all
//! of it can be tested without one.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use strum::VariantArray;

use super::{
    commands::{self, FULL_SCREEN, HELP, LARGER, PROJECTOR, REDO, SMALLER, USUAL_SIZE, open_tab},
    lines::{NEXT_LINE, PREVIOUS_LINE, change_line},
    reveal,
    store::Store,
};
use crate::{
    analysis::{Cell, difficulty::RatedGame},
    document::{Game, Lesson, Loss, Reveal, Tab, ViewId},
    formats::settings::Settings,
    launch::Launch,
    lessons::{
        self, Bookmark, Editor, Teaching,
        commands::{
            ADD_STOP, EDIT_LESSON, NEXT_STAGE, NEXT_STOP, NOTES, OPEN_LESSON, PREVIOUS_STAGE,
            PREVIOUS_STOP, SAVE_LESSON,
        },
        editing,
    },
    session::{By, Direction, Notice, Session},
    views::{
        Views, Workspace,
        common::{
            algorithm::AlgorithmPage,
            command::{
                COPY_CODE, Command, HIDE_ANSWERS, MENU, PASTE, RETRY, REVEAL_LESS, REVEAL_MORE,
                REVEAL_NEXT, STOP, UNDO,
            },
            context::UiContext,
            request::Request,
        },
    },
    work::{Folders, Lane, Spawner, StorageError},
};

pub struct State {
    pub workspace: Workspace,
    /// The lesson in progress.
    pub teaching: Option<Teaching>,
    pub editor: Editor,
    store: Store,
    /// By tab, the page that it was left on.
    last_pages: Vec<ViewId>,
    /// What has been asked for that only the window can do.
    pub(super) for_window: Vec<Request>,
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
        let Settings { prefs, document, screen } = store.saved().clone();

        let mut session = Session::new(&launch, document, spawner);
        session.prefs = prefs;
        session.reveal = screen.reveal;
        session.notice = store.take_backup().map(Notice::SettingsReset);
        session.adopt_language();
        let mut workspace = Workspace::new(session);
        for (&view, scene) in &screen.scenes {
            workspace.views.get_mut(view).set_scene(scene);
        }
        workspace.open(screen.view);
        if let Some(position) = launch.game {
            let has_moves = !position.played().is_empty();
            workspace.open(if has_moves { ViewId::Play } else { ViewId::Explore });
            workspace.session.open(Game::new(position));
            // If that has pushed an earlier game out, its notice must be able to bring it back.
            if workspace.session.notice != Some(Notice::Lost(Loss::Line)) {
                workspace.session.forget_history_of_games();
            }
        }
        if let Some(view) = launch.view {
            workspace.open(view);
        }

        let mut state = Self {
            workspace,
            teaching: None,
            editor: Editor::default(),
            store,
            last_pages: Tab::VARIANTS.iter().map(|tab| tab.pages()[0]).collect(),
            for_window: Vec::new(),
        };
        if let Some(name) = launch.lesson {
            state.carry_out(Request::TeachLesson(name));
        }
        state.update(None);
        state
    }

    pub fn session(&self) -> &Session {
        &self.workspace.session
    }

    /// Takes in the jobs' news and lets time pass. Returns how soon time alone will change
    /// something, if it will.
    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        self.workspace.session.poll();
        self.update(Some(now))
    }

    /// Makes the views, the lesson and the disk agree with the session.
    fn update(&mut self, now: Option<Instant>) -> Option<Duration> {
        let view = self.workspace.view();
        self.last_pages[view.tab() as usize] = view;
        let wait = self.workspace.update(now);
        if let Some(teaching) = &mut self.teaching {
            teaching.update(&mut self.workspace);
        }
        self.store.save(&mut self.workspace, self.teaching.as_ref());
        wait
    }

    pub fn request(&mut self, request: Request) {
        self.carry_out(request);
        self.update(None);
    }

    pub(super) fn request_all(&mut self, requests: Vec<Request>) {
        for request in requests {
            self.carry_out(request);
        }
        self.update(None);
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Session)) {
        change(&mut self.workspace.session);
        self.update(None);
    }

    /// Works a view as its page does, and carries out what that asks for.
    pub fn act(&mut self, act: impl FnOnce(&mut Views, &mut UiContext<'_>)) {
        self.act_on_views(act);
        self.update(None);
    }

    fn act_on_views(&mut self, act: impl FnOnce(&mut Views, &mut UiContext<'_>)) {
        let shortcuts = commands::on_screen(self);
        let (views, mut cx) = self.workspace.for_ui(&shortcuts);
        act(views, &mut cx);
        for request in cx.into_requests() {
            self.carry_out(request);
        }
    }

    fn carry_out(&mut self, request: Request) {
        let workspace = &mut self.workspace;
        match request {
            Request::Change(change) => change(&mut workspace.session),
            Request::Run(command) => self.run(command),

            Request::Open(view) => {
                // A notice is about the view that the user is leaving, unless it is the way back from a loss.
                workspace.session.notice.take_if(|notice| !matches!(notice, Notice::Lost(_)));
                workspace.open(view);
            }
            Request::OpenAlgorithm(page) => {
                workspace.views.search.open(page);
                let is_check = page == AlgorithmPage::TestYourCode;
                self.carry_out(Request::Open(if is_check {
                    ViewId::Check
                } else {
                    ViewId::Search
                }));
            }
            Request::ShowSearch(rules) => {
                workspace.open(ViewId::Search);
                workspace.session.open_at_start(rules);
                workspace.views.search.show_whole_search();
            }
            Request::Practise(position) => {
                // Practice starts afresh when its game changes, so it must see the game first.
                workspace.update(None);
                workspace.open(ViewId::Practice);
                workspace.views.practice.begin(position);
            }
            Request::PlayAs(player) => {
                workspace.open(ViewId::Play);
                workspace.views.play.begin_as(player, &mut workspace.session);
            }
            Request::ShowTwins(rules) => {
                workspace.open(ViewId::Search);
                workspace.session.set_rules(rules);
                workspace.views.search.show_twins();
            }
            Request::Mark(source) => {
                workspace.open(ViewId::Check);
                workspace.views.check.mark(source);
            }

            Request::TeachLesson(name) => {
                if let Some(lesson) = self.find_lesson(&name) {
                    self.teach(lesson, Some(&name), 0);
                }
            }
            Request::EditLesson(name) => {
                if let Some(lesson) = self.find_lesson(&name) {
                    let session = &mut self.workspace.session;
                    session.change(By::User, |document| document.lessons.start_from(lesson));
                }
            }
            Request::TeachOwnFrom(stop) => {
                let lesson = workspace.session.document().lessons.own.clone();
                self.teach(lesson, None, stop);
            }
            Request::ShowStage { stop, stage } => self.show_stage(Some(Bookmark { stop, stage })),
            Request::EndLesson => self.end_lesson(),
            Request::VisitStop(index) => {
                if let Some(stop) =
                    workspace.session.document().lessons.own.stops.get(index).cloned()
                {
                    self.end_lesson();
                    editing::visit(&mut self.workspace, &stop);
                }
            }
            Request::ReplaceScreen(index) => {
                editing::replace_screen(workspace, self.teaching.as_ref(), index);
            }

            Request::Export(..)
            | Request::SaveHandout(..)
            | Request::ChooseAnswers
            | Request::ChooseLessonToEdit => self.for_window.push(request),
        }
    }

    fn run(&mut self, command: Command) {
        if let Some(&tab) = Tab::VARIANTS.iter().find(|&&tab| open_tab(tab) == command) {
            self.carry_out(Request::Open(self.last_pages[tab as usize]));
            return;
        }
        let session = &mut self.workspace.session;
        let teaching = self.teaching.as_ref();
        match command {
            HIDE_ANSWERS if session.reveal == Reveal::Everything => {
                session.set_reveal(Reveal::Nothing)
            }
            HIDE_ANSWERS => session.set_reveal(Reveal::Everything),
            REVEAL_NEXT | REVEAL_MORE => reveal::more(&mut self.workspace),
            REVEAL_LESS => reveal::less(&mut self.workspace),
            MENU => session.shows_menu = !session.shows_menu,
            PROJECTOR => session.set_projector(!session.prefs.projector),
            LARGER => session.prefs.size_steps += 1,
            SMALLER => session.prefs.size_steps -= 1,
            USUAL_SIZE => session.prefs.size_steps = 0,
            STOP => session.stop(),
            RETRY => {
                for lane in [Lane::Table, Lane::Search, Lane::Map] {
                    session.retry(lane);
                }
            }
            PREVIOUS_LINE => change_line(session, -1),
            NEXT_LINE => change_line(session, 1),
            UNDO => self.step(Direction::Undo),
            REDO => self.step(Direction::Redo),

            NEXT_STAGE => self.show_stage(teaching.and_then(|teaching| teaching.next_stage)),
            PREVIOUS_STAGE => {
                self.show_stage(teaching.and_then(|teaching| teaching.previous_stage))
            }
            NEXT_STOP => self.show_stage(teaching.and_then(Teaching::next_stop)),
            PREVIOUS_STOP => self.show_stage(teaching.and_then(Teaching::previous_stop)),
            NOTES => {
                if let Some(lesson) = &mut session.lesson {
                    lesson.shows_notes = !lesson.shows_notes;
                }
            }
            ADD_STOP => {
                if let Some(index) = editing::add_screen(&mut self.workspace, teaching) {
                    self.editor.choose_new(index);
                }
            }
            EDIT_LESSON => self.editor.is_open = true,

            FULL_SCREEN | HELP | COPY_CODE | PASTE | OPEN_LESSON | SAVE_LESSON => {
                self.for_window.push(Request::Run(command));
            }
            _ => {
                let view = self.workspace.view();
                self.act_on_views(|views, cx| views.get_mut(view).run(command, cx));
            }
        }
    }

    // Undo acts on what is in sight: on a notice of something lost, else on the lesson if its editor
    // is open, else on the games. A field that has the focus has taken the keys before.

    pub fn can_step(&self, direction: Direction) -> bool {
        let session = self.session();
        if direction == Direction::Undo && matches!(session.notice, Some(Notice::Lost(_))) {
            true
        } else if self.editor.is_open {
            session.can_step_lessons(direction)
        } else {
            session.can_step_games(direction)
        }
    }

    fn step(&mut self, direction: Direction) {
        let session = &mut self.workspace.session;
        match session.notice.clone() {
            Some(Notice::Lost(Loss::Line)) if direction == Direction::Undo => {
                self.step_games(direction)
            }
            Some(Notice::Lost(loss)) if direction == Direction::Undo => session.put_back(loss),
            _ if self.editor.is_open => session.step_lessons(direction),
            _ => self.step_games(direction),
        }
    }

    fn step_games(&mut self, direction: Direction) {
        if !self.session().can_step_games(direction) {
            return;
        }
        self.workspace.step_games(direction);
        // The game speaks for itself where it is on the board.
        if !matches!(self.workspace.view(), ViewId::Explore | ViewId::Play | ViewId::Strategy) {
            self.workspace.session.notice = Some(Notice::Undone(direction));
        }
    }

    // Lessons

    fn find_lesson(&mut self, name: &Path) -> Option<Lesson> {
        match lessons::find(name) {
            Ok(lesson) => Some(lesson),
            Err(error) => {
                self.workspace.session.notice = Some(Notice::BadLesson(name.to_owned(), error));
                None
            }
        }
    }

    fn teach(&mut self, lesson: Lesson, name: Option<&Path>, stop: usize) {
        if stop >= lesson.stops.len() {
            return;
        }
        self.end_lesson();
        self.teaching = Some(Teaching::begin(&mut self.workspace, lesson, name));
        self.show_stage(Some(Bookmark { stop, stage: 0 }));
    }

    fn show_stage(&mut self, bookmark: Option<Bookmark>) {
        if let Some(teaching) = &mut self.teaching
            && let Some(bookmark) = bookmark
        {
            teaching.show(&mut self.workspace, bookmark);
        }
    }

    fn end_lesson(&mut self) {
        if let Some(teaching) = self.teaching.take() {
            teaching.end(&mut self.workspace);
        }
    }

    /// The start of a lesson's handout, which shares the memory budget and the rows that are computed.
    pub fn launch_for(&mut self, lesson: &Lesson) -> Launch {
        let budget = self.session().spawner().budget().clone();
        let cells = self.workspace.session.all_cells();
        Launch {
            language: Some(lesson.language()),
            budget,
            solved: cells.results.all(),
            rated: cells.difficulties.all(),
            ..Launch::default()
        }
    }

    /// Why something is not being saved, for as long as that lasts.
    pub fn storage_errors(&self) -> Vec<StorageError> {
        self.store.errors()
    }
}
