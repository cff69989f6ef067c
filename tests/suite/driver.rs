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
    app::{AnyAction, State},
    game::Winner,
    launch::Launch,
    session::{Moves, ViewId},
    solver::Control,
    views::{explore::logic::MapInSight, strategy::logic::Proof},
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

    pub fn act(&mut self, action: impl Into<AnyAction>) {
        self.state.apply(action);
        self.settle();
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

    pub fn line(&self) -> Option<&[u8]> {
        self.workspace.views.explore.preview.line(self.moves())
    }

    pub fn map(&self) -> MapInSight<'_> {
        self.workspace.views.explore.map(self.session()).unwrap()
    }

    pub fn proof(&self) -> Option<&Proof> {
        self.workspace.views.strategy.proof(self.moves())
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
