//! The Search view: a recorded search, replayed step by step.

mod camera;
mod canvas;
pub mod commands;
mod counts;
mod exports;
mod narration;
mod node;
mod page;
mod panels;
mod replay;
mod scene;
mod spans;
mod transport;
mod tree;
mod twins;
mod walk;

use std::{
    mem,
    sync::Arc,
    time::{Duration, Instant},
};

use egui::{Rect, Ui};

pub use self::scene::{Panel, Picture, Scene};
use self::{camera::TreeCamera, panels::memo::MemoPicture};
use super::common::{
    algorithm::AlgorithmPage,
    command::{Command, Shortcut},
    context::{UiContext, UpdateContext},
    export::Export,
    view::{Outline, PlaceRange, View},
};
use crate::{
    analysis::trace::{Comparison, Trace, curve},
    document::{Game, Reveal, SceneKeys, Stop},
    game::{Board, Position, Rules, limits},
    session::{Event, Moves, Notice, Session},
    solver::SolveError,
    widgets::Zoom,
    work::ask,
};

/// The speeds at which the search can run, in steps a second.
pub const SPEEDS: [u16; 9] = [1, 2, 5, 10, 30, 100, 1000, 10_000, 50_000];

#[derive(Clone)]
#[allow(clippy::struct_excessive_bools, reason = "none depends on another")]
pub struct Search {
    pub scene: Scene,
    /// The search that is replayed. The page goes by this, since the scene can change in mid-frame.
    question: ask::Trace,
    /// It needs no stage, since the page shows it only as far as the user has stepped.
    recording: Option<Result<Arc<Trace>, SolveError>>,
    /// Whether the view is waiting for that.
    is_recording: bool,
    pub step: usize,
    /// Whether to go to the last step, once the search is recorded.
    opens_at_end: bool,
    /// Whether the steps advance by themselves.
    pub running: bool,
    /// When the last such step was due.
    clock: Option<Instant>,
    /// Two boards with the same sum and opposite winners, or none if none were found. Who wins
    /// which has a stage.
    pub twins: Option<Vec<Board>>,
    camera: TreeCamera,
    memo: MemoPicture,

    // What a key or a button has asked of the next frame.
    zoom: Option<Zoom>,
    must_copy: bool,
}

impl Default for Search {
    fn default() -> Self {
        let scene = Scene::default();
        Self {
            scene,
            question: scene.search(&Game::default()),
            recording: None,
            is_recording: false,
            step: 0,
            opens_at_end: true,
            running: false,
            clock: None,
            twins: None,
            camera: TreeCamera::default(),
            memo: MemoPicture::default(),
            zoom: None,
            must_copy: false,
        }
    }
}

fn is_searchable(rules: Rules) -> bool {
    rules.max() <= limits::SEARCH_MAX
}

impl Search {
    /// Where the search starts.
    pub fn start(&self) -> &Position {
        &self.question.start
    }

    pub fn trace(&self) -> Option<&Arc<Trace>> {
        self.recording.as_ref()?.as_ref().ok()
    }

    pub fn too_large(&self) -> Option<&SolveError> {
        self.recording.as_ref()?.as_ref().err()
    }

    /// The calls from a board, in the present style.
    pub fn calls(&self, moves: Moves<'_>, board: Board) -> Option<Comparison> {
        moves.answer(&ask::Calls { board, style: self.question.method.style }).copied()
    }

    /// The calls for each max from 1, up to the first that is missing. All are asked for at once.
    fn calls_by_max(&self, moves: Moves<'_>) -> Vec<Comparison> {
        let mut all = Vec::new();
        for rules in curve(self.start().rules()) {
            all.push(self.calls(moves, Board::new(rules)));
        }
        all.into_iter().map_while(|calls| calls).collect()
    }

    /// Goes to this step, or to the last if there are fewer.
    pub fn go_to(&mut self, step: usize) {
        let Some(trace) = self.trace() else { return };
        self.step = step.min(trace.last_step());
        self.running = false;
    }

    pub fn open(&mut self, page: AlgorithmPage) {
        self.scene.open(page);
    }

    /// Shows why the sum is no key.
    pub fn show_twins(&mut self) {
        self.scene.memo = true;
        self.scene.picture = Picture::Twins;
    }

    /// Shows the finished search with its memo, as far as answers are revealed.
    pub fn show_whole_search(&mut self) {
        self.scene.open(AlgorithmPage::Remember);
        self.opens_at_end = true;
    }

    fn toggle_running(&mut self) {
        let Some(trace) = self.trace() else { return };
        if self.step == trace.last_step() {
            self.step = 0;
        }
        self.running = !self.running;
        self.clock = None;
    }

    fn rewind(&mut self) {
        self.step = 0;
        self.running = false;
        self.opens_at_end = false;
    }

    /// Takes up the search that the scene names.
    fn choose_search(&mut self, game: &Game) {
        let search = self.scene.search(game);
        if search != self.question {
            self.question = search;
            self.recording = None;
            self.twins = None;
            self.memo.clear();
            self.rewind();
            self.opens_at_end = true;
        }
    }

    fn read_answers(&mut self, session: &mut Session) {
        // On screen they are read ahead, so that neither a tab nor revealing has to wait.
        let reads_ahead = !session.is_on_paper;
        let moves = session.all_moves();
        let picture = self.scene.picture;
        let rules = self.start().rules();

        if picture == Picture::Tree || reads_ahead {
            self.recording = moves.answer(&self.question).cloned();
            self.is_recording = self.recording.is_none();
        }
        if picture == Picture::Twins && is_searchable(rules) {
            let twins = moves.answer(&ask::Twins { rules });
            self.twins =
                twins.map(|twins| twins.iter().flatten().map(|&(board, _)| board).collect());
        }
        if picture == Picture::Counts && is_searchable(rules) && reads_ahead {
            self.calls(moves, self.start().board());
            self.calls_by_max(moves);
        }
    }

    /// Takes the steps that are due. Returns how long it is until the next.
    fn pass_time(&mut self, session: &Session, now: Instant) -> Option<Duration> {
        if !self.running {
            return None;
        }
        let last_step = self.trace()?.last_step();
        let period = Duration::from_secs(1) / u32::from(session.prefs.steps_per_second.max(1));
        let clock = self.clock.get_or_insert(now);
        let due = now.saturating_duration_since(*clock).div_duration_f64(period) as u32;
        *clock += period * due;
        self.step = last_step.min(self.step + due as usize);
        self.running = self.step < last_step;
        Some((*clock + period).saturating_duration_since(now))
    }

    /// `None` until the search is recorded, here or in the background.
    fn last_step_of(&self, search: ask::Trace, session: &Session) -> Option<usize> {
        if search == self.question && (self.recording.is_some() || self.is_recording) {
            return Some(self.trace()?.last_step());
        }
        if session.is_on_paper {
            return None;
        }
        session.last_step(search)
    }
}

impl View for Search {
    fn scene(&self) -> SceneKeys {
        SceneKeys::of(&self.scene)
    }

    fn set_scene(&mut self, keys: &SceneKeys) {
        self.scene = keys.read();
    }

    fn update(&mut self, cx: &mut UpdateContext<'_>) {
        if cx.events.contains(&Event::AnswersHidden) {
            self.rewind();
        }
        self.opens_at_end |= cx.is_on_screen && cx.events.contains(&Event::StageRevealed);
        self.choose_search(cx.session.game());
        self.is_recording = false;
        if !cx.is_on_screen {
            self.running = false;
            return;
        }
        self.read_answers(cx.session);
        // A lesson can name a step before the search is recorded.
        if let Some(last_step) = self.trace().map(|trace| trace.last_step()) {
            // The finished search is the best picture, but it gives the answer away.
            let shows_end =
                mem::take(&mut self.opens_at_end) && cx.session.revealed().moves.is_some();
            self.step = if shows_end { last_step } else { self.step.min(last_step) };
        }
        if let Some(now) = cx.now {
            cx.wait = self.pass_time(cx.session, now);
        }
    }

    fn ui(&mut self, ui: &mut Ui, page: Rect, cx: &mut UiContext<'_>) {
        if mem::take(&mut self.must_copy) {
            ui.copy_text(self.scene.listing(self.start().rules().variant()).text());
            cx.notify(Notice::ListingCopied);
        }
        page::show(ui, page, self, cx);
        self.zoom = None;
    }

    /// The tree's answer is the finished search.
    fn stages(&self, session: &Session) -> Vec<Reveal> {
        let has_steps_ahead = self.trace().is_some_and(|trace| self.step < trace.last_step());
        match self.scene.picture {
            _ if !is_searchable(session.rules()) => Vec::new(),
            Picture::Twins if self.twins.as_ref().is_some_and(Vec::is_empty) => Vec::new(),
            Picture::Twins => vec![Reveal::Verdict],
            Picture::Tree if !has_steps_ahead => Vec::new(),
            Picture::Tree | Picture::Counts => vec![Reveal::Moves],
        }
    }

    fn commands(&self, session: &Session) -> Vec<Shortcut> {
        commands::all(self, session)
    }

    fn run(&mut self, command: Command, cx: &mut UiContext<'_>) {
        commands::run(self, command, cx);
    }

    fn exports<'a>(&'a self, session: &'a Session) -> Vec<Export<'a>> {
        exports::all(self, session)
    }

    // A stop's place is a step.

    fn record(&self, _: &Session, stop: &mut Stop) {
        stop.game = Some(self.start().clone());
        stop.from = (self.step > 0).then_some(self.step as u32);
    }

    fn show_stop(&mut self, session: &mut Session, _: &Stop, place: usize) {
        self.choose_search(session.game());
        self.rewind();
        self.step = place;
    }

    fn outline(&self, session: &Session, stop: &Stop) -> Outline {
        let scene: Scene = stop.scene.read();
        let mut outline = Outline::default();
        match scene.picture {
            Picture::Counts => outline.stages = vec![Reveal::Moves],
            Picture::Twins => outline.stages = vec![Reveal::Verdict],
            Picture::Tree => {
                let search = scene.search(&Game::new(stop.position()));
                let last = self.last_step_of(search, session).unwrap_or(usize::MAX);
                outline.places = Some(PlaceRange { usual: 0..=0, last, first_number: 1 });
                outline.ends_with_answer = true;
            }
        }
        outline
    }
}
