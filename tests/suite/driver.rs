//! Drives the app's state with no window and no sleeps: it waits on the jobs' own wake-ups.

use std::{
    ops::{Deref, DerefMut},
    sync::{
        LazyLock,
        mpsc::{self, Receiver},
    },
    time::{Duration, Instant},
};

use can_i_win::{
    analysis::{Cell, Detail, grid, sweep},
    app::{State, commands},
    document::ViewId,
    game::Winner,
    launch::Launch,
    session::{Moves, Session},
    solver::Control,
    views::{
        Views,
        common::{command::Command, context::UiContext, request::Request},
    },
    work::{AUTOMATIC_ROWS, Folders},
};

use crate::at;

/// A launch with the map's first rows solved, since hundreds of states would each sweep them.
pub fn swept() -> Launch {
    static SOLVED: LazyLock<Vec<Cell>> = LazyLock::new(|| {
        let games = grid(1..=AUTOMATIC_ROWS.into(), None, false).unwrap();
        sweep(&games, Detail::Length, &Control::default()).unwrap()
    });
    Launch { solved: SOLVED.clone(), ..Launch::default() }
}

pub fn launch(code: &str, view: ViewId) -> Launch {
    Launch { game: Some(at(code)), view: Some(view), ..swept() }
}

pub struct Driver {
    state: State,
    wakes: Receiver<()>,
    /// A clock that moves only when the test moves it.
    pub now: Instant,
}

impl Driver {
    pub fn new(launch: Launch, folders: Option<Folders>) -> Self {
        let (wake, wakes) = mpsc::channel();
        Self {
            state: State::new(launch, folders, move || wake.send(()).unwrap_or(())),
            wakes,
            now: Instant::now(),
        }
    }

    pub fn open(code: &str, view: ViewId) -> Self {
        Self::new(launch(code, view), None)
    }

    /// With the map's rows still to come.
    pub fn unswept(code: &str, view: ViewId) -> Self {
        Self::new(Launch { solved: Vec::new(), ..launch(code, view) }, None)
    }

    pub fn until(&mut self, done: impl Fn(&State) -> bool) {
        loop {
            self.state.tick(self.now);
            if done(&self.state) {
                return;
            }
            self.wakes.recv_timeout(Duration::from_mins(5)).expect("no job has news");
        }
    }

    /// Waits for the current view's work. The map may still be filling.
    pub fn settle(&mut self) {
        self.until(|state| !state.session().is_solving());
    }

    /// Reads something as a page does, which asks for it, until it is there.
    pub fn read<T>(&mut self, read: impl Fn(&State) -> Option<T>) -> T {
        read(&self.state);
        self.until(|state| read(state).is_some());
        read(&self.state).unwrap()
    }

    // Each of these four is one step of Undo, and waits for the view's work.

    /// Works a view as its page does.
    pub fn act(&mut self, act: impl FnOnce(&mut Views, &mut UiContext<'_>)) {
        self.state.workspace.session.end_step();
        self.state.act(act);
        self.settle();
    }

    pub fn request(&mut self, request: Request) {
        self.act(|_, cx| cx.request(request));
    }

    /// A command that does not apply does nothing.
    pub fn run(&mut self, command: Command) {
        self.act(|_, cx| cx.run(command));
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Session) + 'static) {
        self.act(|_, cx| cx.change(change));
    }

    pub fn applies(&self, command: Command) -> bool {
        let shortcuts = commands::on_screen(&self.state);
        shortcuts.iter().any(|shortcut| shortcut.applies && shortcut.command == command)
    }

    /// Lets enough time pass for one move of the computer.
    pub fn wait(&mut self) {
        self.settle();
        self.now += Duration::from_secs(5);
        self.settle();
    }

    pub fn moves(&self) -> Moves<'_> {
        self.session().revealed().moves.unwrap()
    }

    pub fn verdict(&self) -> Option<(Winner, Option<u32>)> {
        let verdict = self.session().revealed().verdicts?.of(self.session().board())?;
        Some((verdict.winner, verdict.length))
    }

    pub fn cell(&self, code: &str) -> Option<Cell> {
        self.session().revealed().map?.cell(at(code).rules())
    }

    pub fn code(&self) -> String {
        self.session().game().position().to_string()
    }
}

impl Deref for Driver {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl DerefMut for Driver {
    fn deref_mut(&mut self) -> &mut State {
        &mut self.state
    }
}
