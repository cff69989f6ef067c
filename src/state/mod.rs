//! What the user is doing. It changes only by an [`Action`] and by [`State::tick`], and knows
//! nothing of egui, so all of it can be tested without a window.
//!
//! Actions change the [`Settings`]. Each part then compares the question that its jobs are
//! answering with the one that the settings ask, and replaces the jobs if the two differ.

mod action;
mod atlas;
mod explore;
mod marking;
mod play;
mod record;
mod search;
mod settings;

use std::time::{Duration, Instant};

pub use action::{Action, Step};
pub use atlas::{AUTOMATIC_ROWS, Atlas};
pub use explore::Explore;
pub use marking::{Answers, Marking};
pub use play::{Blunder, Play};
pub use record::Game;
pub use search::{Recording, Search};
pub use settings::*;

use crate::{
    analysis::Cell,
    formats,
    game::{Player, Position, Rules, Winner},
    solver::Budget,
    work::job::{Job, Spawner},
    work::writer::{Folders, Order, Writer},
};

/// What the command line asks of the window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<Position>,
    pub view: Option<View>,
    pub budget: Budget,
}

/// A message for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Info(String),
    Error(String),
}

/// How many games in progress can be had back.
const SHELF_GAMES: usize = 5;

/// Views read the public fields, and change them only by returning actions.
pub struct State {
    pub settings: Settings,
    pub notice: Option<Notice>,
    pub explore: Explore,
    pub atlas: Atlas,
    pub play: Play,
    pub search: Search,
    pub marking: Option<Marking>,
    pub spawner: Spawner,
    /// Whether Play is waiting for the best line of the current game.
    wants_best_line: bool,
    saved: Settings,
    writer: Option<Writer>,
}

impl State {
    /// Without `folders`, nothing is read from disk or saved. `wake` is called, from any thread,
    /// when there is news for [`Self::tick`].
    pub fn new(
        launch: Launch,
        folders: Option<Folders>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let spawner = Spawner::new(launch.budget, wake);
        let (settings, warning): (Settings, _) = folders
            .as_ref()
            .map(|folders| formats::settings::load(&folders.config))
            .unwrap_or_default();
        let mut state = Self {
            notice: warning.map(Notice::Error),
            explore: Explore::default(),
            atlas: Atlas::new(folders.as_ref()),
            play: Play::default(),
            search: Search::default(),
            marking: None,
            wants_best_line: false,
            saved: settings.clone(),
            settings,
            writer: folders.map(|folders| Writer::new(folders, spawner.clone())),
            spawner,
        };
        if let Some(position) = launch.game {
            state.settings.view =
                if position.played().is_empty() { View::Explore } else { View::Play };
            state.open(Game::new(position));
        }
        state.settings.view = launch.view.unwrap_or(state.settings.view);
        state.play.hold_in_history(&state.settings);
        state.reconcile();
        state
    }

    pub fn rules(&self) -> Rules {
        self.settings.game.line().rules()
    }

    /// Whether answers are revealed as far as this stage.
    pub fn shows(&self, stage: Reveal) -> bool {
        self.settings.reveal >= stage
    }

    /// The winner and length of the current game from its start, as far as they are known. Every
    /// source has solved exactly this game in full; the map is just there a frame sooner.
    pub fn verdict(&self) -> Option<(Winner, Option<u32>)> {
        let cell = self.cell(self.rules()).map(|cell| (cell.winner, cell.length));
        cell.or(self.explore.winner().map(|winner| (winner, None)))
    }

    /// What is known about a game on the map: from the sweep or, for the current one, from Explore.
    pub fn cell(&self, rules: Rules) -> Option<Cell> {
        let evaluation = self.explore.evaluation().filter(|_| rules == self.rules());
        let solved = evaluation
            .map(|found| Cell::new(rules, found.picks_won_by(Player::First), found.length));
        solved.or_else(|| self.atlas.cell(rules))
    }

    /// Whether it is a computer's turn in an unfinished game.
    pub fn computer_to_move(&self) -> bool {
        let position = self.settings.game.position();
        !position.is_over() && self.settings.play.seat(position.mover()) != Seat::Person
    }

    pub fn apply(&mut self, action: Action) {
        let view = self.settings.view;
        match action {
            Action::SetRules(rules) => self.set_rules(rules),
            Action::SetView(view) => (self.settings.view, self.notice) = (view, None),
            Action::SetTheme(theme) => self.settings.theme = theme,
            Action::SetProjector(on) => self.settings.projector = on,
            Action::SetReveal(reveal) => self.settings.reveal = reveal,
            Action::Notify(notice) => self.notice = notice,
            Action::Stop => self.stop(),
            Action::Retry => self.retry(),

            Action::Preview(pick) => self.explore.preview = pick,
            Action::PlayOut => self.play_out(self.explore.line().unwrap_or_default().to_vec()),
            Action::SetMap(options) => self.settings.map = options,
            Action::SetPattern(index) => self.atlas.pattern = index,
            Action::RequestRows(rows) => self.atlas.request(rows),
            Action::CancelRows => self.atlas.requested = None,
            Action::PauseRows(paused) => self.atlas.paused = paused,
            Action::ClearRows => {
                self.atlas.clear();
                self.save(Order::ClearCells);
            }

            Action::SetPlay(options) => self.settings.play = options,
            Action::Pick(pick) => {
                let picked = self.play.pick(&mut self.settings, pick);
                self.notice = picked.err().map(|error| Notice::Error(error.to_string()));
            }
            Action::Undo => self.play.undo(&mut self.settings),
            Action::Redo => self.play.redo(&mut self.settings),
            Action::Restart => self.open(Game::new(Position::new(self.rules()))),
            Action::LoadCode(code) => match code.parse() {
                Ok(position) => {
                    self.open(Game::new(position));
                    (self.settings.view, self.notice) = (View::Play, None);
                }
                Err(error) => {
                    self.notice =
                        Some(Notice::Error(format!("The game code was not loaded. {error}")))
                }
            },
            Action::Restore(index) => {
                if let Some(game) = self.settings.shelf.get(index) {
                    self.open(game.clone());
                }
            }

            Action::Step(step) if view == View::Search => self.search.step(step),
            Action::Step(step) => self.play.step(&mut self.settings, step),
            Action::TogglePause if view == View::Search => self.search.toggle_running(),
            Action::TogglePause => self.play.paused = !self.play.paused,
            Action::SetSearch(options) => self.settings.search = options,

            Action::Check(Answers::Text(text)) if text.trim().is_empty() => self.marking = None,
            Action::Check(source) => {
                self.settings.view = View::Check;
                self.marking = Some(Marking::new(source, &self.spawner));
            }
            Action::PlayGame(rules) => {
                self.open(Game::new(Position::new(rules)));
                (self.settings.view, self.wants_best_line) = (View::Play, true);
                self.play.paused = true;
            }
        }
        self.reconcile();
    }

    /// Takes in the jobs' news and lets time pass. Returns how soon time alone will change
    /// something, if it will.
    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        self.explore.poll();
        self.play.poll();
        self.search.poll();
        if let Some(marking) = &mut self.marking {
            marking.job.poll();
        }
        let slow_cells = self.atlas.poll();
        if !slow_cells.is_empty() {
            self.save(Order::Cells(slow_cells));
        }
        if let Some(complaint) = self.writer.as_ref().and_then(Writer::complaint) {
            self.notice = Some(Notice::Error(complaint));
        }
        if let Some(line) = self.play.best_line().filter(|_| self.wants_best_line) {
            self.play_out(line.to_vec());
        }
        let wait = match self.settings.view {
            View::Play => self.play.tick(&mut self.settings, now),
            View::Search if self.shows(Reveal::Moves) => {
                self.search.tick(self.settings.search, now)
            }
            _ => None,
        };
        self.reconcile();
        wait
    }

    /// Whether the current view is waiting for work, the map aside.
    pub fn is_solving(&self) -> bool {
        self.explore.is_running()
            || self.play.is_running()
            || self.search.is_running()
            || self.is_marking()
    }

    /// Whether any job is running.
    pub fn is_busy(&self) -> bool {
        self.is_solving() || self.atlas.job().is_some_and(Job::is_running)
    }

    fn is_marking(&self) -> bool {
        self.marking.as_ref().is_some_and(|marking| marking.job.is_running())
    }

    /// Makes the jobs, and the disk, follow the settings.
    fn reconcile(&mut self) {
        if !self.shows(Reveal::Moves) {
            self.settings.game.forget_unseen();
        }
        self.wants_best_line &= self.settings.game.moves() == 0 && self.settings.view == View::Play;
        self.explore.reconcile(&self.settings, &self.spawner);
        self.play.reconcile(&self.settings, &self.spawner);
        self.search.reconcile(&self.settings, &self.spawner);
        // The game on screen comes first: the map gives way, and goes on from its finished cells.
        let may_run = !self.is_solving();
        self.atlas.reconcile(&self.settings, may_run, &self.spawner);
        if self.settings != self.saved {
            self.saved = self.settings.clone();
            if let Ok(value) = serde_json::to_value(&self.settings) {
                self.save(Order::Settings(value));
            }
        }
    }

    fn save(&self, order: Order) {
        if let Some(writer) = &self.writer {
            writer.send(order);
        }
    }

    /// Moving a slider back to a game that was set aside brings back its moves.
    fn set_rules(&mut self, rules: Rules) {
        if rules != self.rules() {
            self.notice = None;
            let earlier = self.settings.shelf.iter().find(|game| game.line().rules() == rules);
            let unfinished = earlier.filter(|game| !game.position().is_over()).cloned();
            self.open(unfinished.unwrap_or_else(|| Game::new(Position::new(rules))));
        }
    }

    /// Puts another game on screen, and the current one on the shelf.
    fn open(&mut self, game: Game) {
        let settings = &mut self.settings;
        if game.line().rules() != settings.game.line().rules() && settings.reveal != Reveal::Map {
            settings.reveal = Reveal::Nothing;
        }
        let earlier = std::mem::replace(&mut settings.game, game);
        settings.shelf.retain(|game| game.line() != earlier.line());
        settings.shelf.insert(0, earlier);
        settings.shelf.retain(|game| game.moves() > 0 && game.line() != settings.game.line());
        if settings.shelf.len() > SHELF_GAMES {
            // A slider dragged past a computer that moves first leaves a trail of one-move games.
            let barely_begun = settings
                .shelf
                .iter()
                .rposition(|game| game.cursor() <= 1)
                .filter(|&index| index > 0);
            settings.shelf.remove(barely_begun.unwrap_or(SHELF_GAMES));
        }
        self.wants_best_line = false;
        self.play.hold_in_history(settings);
    }

    fn play_out(&mut self, line: Vec<u8>) {
        if let Ok(line) = Position::new(self.rules()).play(line) {
            self.open(Game::suggested(line));
            self.settings.view = View::Play;
        }
    }

    fn stop(&mut self) {
        match self.settings.view {
            View::Explore => self.explore.stop(),
            View::Play => self.play.stop(),
            View::Search => self.search.stop(),
            View::Check => self.marking.iter_mut().for_each(|marking| marking.job.stop()),
        }
    }

    fn retry(&mut self) {
        match self.settings.view {
            View::Explore => {
                self.explore.retry();
                self.atlas.retry();
            }
            View::Play => self.play.retry(),
            View::Search => self.search.retry(),
            View::Check => {
                self.marking =
                    self.marking.take().map(|marking| Marking::new(marking.source, &self.spawner))
            }
        }
    }
}
