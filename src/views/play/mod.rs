//! The Play view: a game against the computer, or between two people.

mod board;
mod computer;
mod exports;
mod news;
mod review;
mod scene;
mod setup;

use std::time::{Duration, Instant};

use egui::{Key, Rect, Ui};

pub use self::{
    computer::Computer,
    review::Review,
    scene::{Hints, Scene, Seat},
};
use super::common::{
    board::{MOVE_BACK, MOVE_ON, board_input},
    command::{COPY_CODE, Command, PASTE, PAUSE, Shortcut, bare},
    context::{UiContext, UpdateContext},
    export::Export,
    view::{Outline, PlaceRange, View},
};
use crate::{
    document::{Game, Reveal, SceneKeys, Stop, ViewId},
    game::Board,
    session::{By, Event, Session},
    widgets::{self, Cut, GAP, panel},
    work::ask,
};

const CLICKER_BACK: Command = Command { keys: &[bare(Key::PageUp)], ..MOVE_BACK };
const CLICKER_ON: Command = Command { keys: &[bare(Key::PageDown)], ..MOVE_ON };
/// Starts the game again the other way round.
pub const SWAP_SIDES: Command = Command::new("swap-sides", &[bare(Key::S)]);
/// Back to a person's last turn, with the moves kept as a line.
pub const TAKE_BACK: Command = Command::new("take-back", &[bare(Key::B)]);

#[derive(Clone)]
pub struct Play {
    pub scene: Scene,
    pub computer: Computer,
    /// Whether the user has come to this position in another view.
    pub is_explored: bool,
    /// The board as it was last seen.
    board: Board,
    /// Whether a person has just picked a number here, which the computer is to answer.
    has_picked: bool,
    /// Whether the computer is to move at once, even while it is paused.
    is_asked_to_move: bool,
}

impl Default for Play {
    fn default() -> Self {
        Self {
            scene: Scene::AGAINST_COMPUTER,
            computer: Computer::default(),
            is_explored: false,
            board: Board::default(),
            has_picked: false,
            is_asked_to_move: false,
        }
    }
}

impl Play {
    /// Whether a person may move now: on their own turn, or for a computer that is paused.
    pub fn accepts_picks(&self, session: &Session) -> bool {
        self.computer.is_paused() || self.scene.is_person(session.game().cursor())
    }

    pub fn pick(&mut self, number: u8, cx: &mut UiContext<'_>) {
        if self.accepts_picks(cx.session) {
            self.has_picked = true;
            cx.play(number);
        }
    }

    fn swap_sides(&mut self, cx: &mut UiContext<'_>) {
        let seats = self.scene();
        self.scene = self.scene.swapped();
        cx.change(|session| {
            session.keep_scene_for_undo(ViewId::Play, seats);
            session.open_at_start(session.rules());
        });
    }

    fn take_back(&self, cx: &mut UiContext<'_>) {
        let played = cx.session.game().cursor();
        let turn = (0..played).rev().take(2).find(|&moves| self.scene.is_person(moves));
        let moves = turn.unwrap_or(played.saturating_sub(1));
        cx.change(move |session| session.go_to_move(moves));
    }

    /// Pauses the computer, or lets it go on, after the position has changed.
    fn keep_up_with_board(&mut self, cx: &UpdateContext<'_>) {
        let game = cx.session.game();
        for &event in cx.events {
            // The computer must not play over moves that the user is looking back at.
            let is_looking_back = game.cursor() < game.known_moves();
            // Whoever steps through a game between two computers wants one move at a time.
            let is_stepping = event == Event::Stepped && !self.scene.has_person();
            if event != Event::AnswersHidden {
                self.computer.set_paused(is_looking_back || is_stepping);
            }
        }
        let has_picked = std::mem::take(&mut self.has_picked);
        if game.board() == self.board {
            return;
        }
        self.board = game.board();
        self.is_explored = !cx.is_on_screen && self.board.moves() > 0;
        // A tab must not change the position, so the computer waits to be asked.
        if self.is_explored {
            self.computer.set_paused(true);
        } else if has_picked {
            self.computer.set_paused(false);
        }
    }

    /// Moves for the computer once its pace has passed. Returns how long there is still to wait.
    fn pass_time(&mut self, session: &mut Session, now: Instant) -> Option<Duration> {
        if self.accepts_picks(session) || self.board.is_over() {
            self.computer.pacer.restart();
            return None;
        }
        let pace = Duration::from_millis(session.prefs.pace_ms.into());
        let wait = self.computer.pacer.wait_left(self.board, pace, now);
        // Without its answers it cannot move, and their arrival will call for another update.
        if wait.is_zero() && !self.move_computer(session, By::Program) {
            return None;
        }
        Some(wait)
    }

    /// Makes the computer's move, if it is its turn and the board is evaluated. Returns whether it has.
    fn move_computer(&mut self, session: &mut Session, by: By) -> bool {
        let board = session.board();
        let moves = session.all_moves();
        let lookahead = moves.answer(&ask::Lookahead { board });
        let Some(evaluation) = moves.evaluation(board) else { return false };
        let seat = self.scene.seat(board.mover());
        let Some(pick) = self.computer.choose(board, evaluation, lookahead, seat) else {
            return false;
        };
        let Ok(position) = session.game().position().play([pick]) else { return false };
        session.change(by, |document| document.games.current.give(&position));
        true
    }
}

impl View for Play {
    fn scene(&self) -> SceneKeys {
        SceneKeys::of(&self.scene)
    }

    fn set_scene(&mut self, keys: &SceneKeys) {
        self.scene = keys.read();
    }

    fn update(&mut self, cx: &mut UpdateContext<'_>) {
        self.keep_up_with_board(cx);
        if !cx.is_on_screen {
            self.computer.pacer.restart();
            return;
        }
        // The board is solved while the computer waits, or before a hint is wanted.
        let board = self.board;
        if !self.scene.is_person(board.moves() as usize) {
            // The lookahead's pass finds the winning picks too, and a lost computer needs it.
            cx.session.all_moves().answer(&ask::Lookahead { board });
        }
        cx.session.all_moves().evaluation(board);

        if std::mem::take(&mut self.is_asked_to_move) && self.move_computer(cx.session, By::User) {
            cx.session.announce(Event::Stepped);
        } else if let Some(now) = cx.now {
            cx.wait = self.pass_time(cx.session, now);
        }
    }

    fn ui(&mut self, ui: &mut Ui, mut page: Rect, cx: &mut UiContext<'_>) {
        if let Some(code) = widgets::take_paste(ui.ctx()) {
            cx.change(move |session| session.open_code(&code));
        }
        self.show_board(ui, &mut page, cx);
        news::show(ui, panel(ui, page.cut_top(94.0, GAP)), self, cx);
        setup::show(ui, panel(ui, page.cut_top(setup::HEIGHT, 0.0)), &mut self.scene, cx);
    }

    fn commands(&self, session: &Session) -> Vec<Shortcut> {
        let ways = self.ways(session);
        let mut commands = ways.shortcuts();
        commands.extend([
            CLICKER_BACK.when(ways.back).repeating(),
            CLICKER_ON.when(ways.forward).repeating(),
            TAKE_BACK.when(ways.back),
            PAUSE.when(self.scene.has_computer()),
            SWAP_SIDES.when(self.scene.swapped() != self.scene),
            COPY_CODE.always(),
            PASTE.always(),
        ]);
        commands
    }

    fn run(&mut self, command: Command, cx: &mut UiContext<'_>) {
        match command {
            CLICKER_BACK => self.run(MOVE_BACK, cx),
            CLICKER_ON => self.run(MOVE_ON, cx),
            TAKE_BACK => self.take_back(cx),
            PAUSE => self.computer.set_paused(!self.computer.is_paused()),
            SWAP_SIDES => self.swap_sides(cx),
            _ => {
                if let Some(input) = board_input(command, cx.session.game().cursor()) {
                    self.take_input(input, cx);
                }
            }
        }
    }

    fn exports<'a>(&'a self, session: &'a Session) -> Vec<Export<'a>> {
        exports::all(session)
    }

    // A stop's place is a number of moves.

    fn record(&self, session: &Session, stop: &mut Stop) {
        let game = session.game();
        // A line that is laid out and not begun is meant to be stepped through.
        let end = if game.cursor() == 0 { game.line().clone() } else { game.position() };
        let moves = end.played().len() as u16;
        stop.to = (moves > 0).then_some(moves);
        stop.game = Some(end);
    }

    fn show_stop(&mut self, session: &mut Session, _: &Stop, place: usize) {
        let mut game = session.game().clone();
        self.computer.set_paused(place < game.moves());
        if session.lesson.is_some() {
            // Moves that are still to come are not in the game yet, so no list shows them.
            game = Game::given(game.line().rewound(place));
        } else {
            game.go_to(place);
        }
        session.change(By::Program, |document| document.games.current = game);
    }

    fn outline(&self, _: &Session, stop: &Stop) -> Outline {
        let end = stop.position();
        let last = end.played().len();
        // A finished game shows its winner from the start, and keeps only its review back.
        let stages = if end.is_over() {
            vec![Reveal::Moves]
        } else if stop.scene.read::<Scene>().hints == Hints::Off {
            vec![Reveal::Verdict]
        } else {
            vec![Reveal::Verdict, Reveal::Moves]
        };
        let last_place = stop.last_named_place().unwrap_or(last).min(last);
        Outline {
            places: (last > 0).then_some(PlaceRange::new(last..=last, last)),
            stages,
            printed_board: Some(end.rewound(last_place)),
            ..Outline::default()
        }
    }
}
