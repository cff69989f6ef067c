//! A game against the computer, or between two people.

use std::mem;

use egui::{Key, Rect, Ui};

use super::{Computer, GO_ON, Hints, Scene, Seat, exports};
use crate::{
    document::{Game, Reveal, SceneKeys, Stop, ViewId},
    game::{Player, Position},
    session::{By, Event, Session},
    views::common::{
        board::{MOVE_BACK, MOVE_ON, Ways, apply_to_game, board_input, game_ways},
        command::{COPY_CODE, Command, PASTE, PAUSE, REVEAL_LESS, REVEAL_MORE, Shortcut, bare},
        context::{UiContext, UpdateContext},
        export::Export,
        view::{Outline, PlaceRange, View},
    },
    widgets::BoardInput,
    work::ask,
};

const CLICKER_BACK: Command = Command { keys: &[bare(Key::PageUp)], ..MOVE_BACK };
const CLICKER_ON: Command = Command { keys: &[bare(Key::PageDown)], ..MOVE_ON };
/// Starts the game again the other way round.
pub const SWAP_SIDES: Command = Command::new("swap-sides", &[bare(Key::S)]);
pub const BACK_TO_GAME: Command = Command::new("back-to-game", &[bare(Key::U)]);
/// Back to a person's last turn, with the moves kept as a line.
pub const TAKE_BACK: Command = Command::new("take-back", &[bare(Key::B)]);

#[derive(Clone)]
pub struct Play {
    pub scene: Scene,
    pub computer: Computer,
    pub(super) flow: Flow,
    /// As much of the session's line as has been played here. The rest was studied, and stays out of
    /// sight even when the game happens to follow it.
    pub(super) line: Position,
    /// The last game that was left unfinished, with its seats.
    unfinished: Option<(Position, Scene)>,
    was_on_screen: bool,
    /// Whether a person has just picked a number here, which the computer is to answer.
    has_picked: bool,
    /// Whether the computer is to move at once, even while it is paused.
    is_asked_to_move: bool,
}

/// Whether the game goes on by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Running,
    /// The computer holds its move, and a person may move for it.
    Paused,
    /// The position was studied or stored, and the user has not yet said whether to play from it.
    Asking,
}

impl Default for Play {
    fn default() -> Self {
        Self {
            scene: Scene::AGAINST_COMPUTER,
            computer: Computer::default(),
            flow: Flow::Running,
            line: Position::default(),
            unfinished: None,
            was_on_screen: false,
            has_picked: false,
            is_asked_to_move: false,
        }
    }
}

// What the user does

impl Play {
    /// Whether a person may move now: on their own turn, or for a computer that is paused.
    pub fn accepts_picks(&self, session: &Session) -> bool {
        self.flow == Flow::Paused || self.scene.is_person(session.game().cursor())
    }

    pub fn pick(&mut self, number: u8, cx: &mut UiContext<'_>) {
        if self.accepts_picks(cx.session) {
            self.has_picked = true;
            cx.play(number);
        }
    }

    /// Begins a game against the perfect computer.
    pub fn begin_as(&mut self, you: Player, session: &mut Session) {
        session.keep_scene_for_undo(ViewId::Play, self.scene());
        self.scene = Scene::against(Seat::Perfect, you);
        session.open_at_start(session.rules());
    }

    /// Other seats begin a new game, unless the user is still choosing what to play.
    pub(super) fn reseat(&mut self, scene: Scene, cx: &mut UiContext<'_>) {
        let seats = self.scene();
        self.scene = scene;
        if self.flow != Flow::Asking {
            cx.change(|session| {
                session.keep_scene_for_undo(ViewId::Play, seats);
                session.open_at_start(session.rules());
            });
        }
    }

    fn return_to_unfinished(&mut self, cx: &mut UiContext<'_>) {
        let Some((line, scene)) = self.unfinished.take() else { return };
        let seats = self.scene();
        // Whoever has the hints takes them back to their seat.
        let changes_sides = self.scene.you().is_some_and(|you| scene.you() == Some(you.other()));
        let hints = if changes_sides { self.scene.swapped().hints } else { self.scene.hints };
        self.scene = Scene { hints, ..scene };
        self.line = line.clone();
        self.flow = Flow::Running;
        cx.change(move |session| {
            session.keep_scene_for_undo(ViewId::Play, seats);
            session.return_to(&line);
        });
    }

    pub(super) fn take_input(&mut self, input: BoardInput, cx: &mut UiContext<'_>) {
        let later = self.later_moves(cx.session);
        match input {
            BoardInput::Pick(number) => self.pick(number, cx),
            BoardInput::Forward if later.is_empty() => self.is_asked_to_move = true,
            other => apply_to_game(cx, other, later),
        }
    }

    fn take_back(&self, cx: &mut UiContext<'_>) {
        let played = cx.session.game().cursor();
        let turn = (0..played).rev().take(2).find(|&moves| self.scene.is_person(moves));
        let moves = turn.unwrap_or(played.saturating_sub(1));
        cx.change(move |session| session.go_to_move(moves));
    }

    /// Those that have been played and taken back.
    pub(super) fn later_moves(&self, session: &Session) -> &[u8] {
        self.line.played().get(session.game().cursor()..).unwrap_or_default()
    }

    pub(super) fn is_computers_turn(&self, session: &Session) -> bool {
        !session.board().is_over() && !self.scene.is_person(session.game().cursor())
    }

    fn ways(&self, session: &Session) -> Ways {
        let mut ways = game_ways(session.game(), self.later_moves(session));
        ways.forward |= self.is_computers_turn(session) && self.flow != Flow::Asking;
        ways.restart |= self.flow == Flow::Asking;
        ways
    }
}

// What an update does

impl Play {
    /// On coming from another view, where the user may have done anything.
    fn arrive(&mut self, session: &Session) {
        let game = session.game();
        let moves = self.line.played().len();
        let is_own_game = moves > 0 && game.cursor() <= moves && is_on_line(game, &self.line);
        if !is_own_game {
            self.ask(game);
        } else if game.cursor() < moves {
            self.pause_if(true);
        }
    }

    /// A game with no moves, or none left, offers no choice.
    fn ask(&mut self, game: &Game) {
        self.line = game.position();
        let has_choice = !game.seen().is_empty() && !self.line.is_over();
        self.flow = if has_choice { Flow::Asking } else { Flow::Running };
    }

    fn pause_if(&mut self, pauses: bool) {
        if self.flow != Flow::Asking {
            self.flow = if pauses { Flow::Paused } else { Flow::Running };
        }
    }

    fn keep_up_with_game(&mut self, session: &Session, events: &[Event]) {
        let game = session.game();
        let known = game.line().rewound(game.known_moves());
        // The sidebar's list, while it is shown, can have taken up another line.
        if !is_on_line(game, &self.line) && self.shows_lines(session) {
            self.line = known.clone();
        }
        self.line = game.line().rewound(self.line.shared_moves(game.line()).max(game.cursor()));

        let has_picked = mem::take(&mut self.has_picked);
        for event in events {
            match event {
                Event::Restored => self.ask(game),
                Event::GameOpened => {
                    self.line = known.clone();
                    self.flow = Flow::Running;
                    self.pause_if(!self.later_moves(session).is_empty());
                }
                Event::Stepped if has_picked => self.flow = Flow::Running,
                // The computer must not play over moves that the user is looking back at. And whoever
                // steps through a game between two computers wants one move at a time.
                Event::Stepped => {
                    self.pause_if(
                        !self.later_moves(session).is_empty() || !self.scene.has_person(),
                    );
                }
                Event::AnswersHidden | Event::StageRevealed => {}
            }
        }
    }

    fn remember_if_unfinished(&mut self, game: &Game) {
        let would_replace_own = self.flow == Flow::Asking && self.unfinished.is_some();
        if !game.is_played_in() || self.line.played().is_empty() || would_replace_own {
            return;
        }
        self.unfinished =
            if self.line.is_over() { None } else { Some((self.line.clone(), self.scene)) };
    }

    fn move_computer(&mut self, cx: &mut UpdateContext<'_>) {
        let is_asked_to_move = mem::take(&mut self.is_asked_to_move);
        if !self.is_computers_turn(cx.session) {
            self.computer.rest();
            return;
        }
        let board = cx.session.board();
        let seat = self.scene.seat(board.mover());
        if is_asked_to_move && let Some(pick) = self.computer.choose(cx.session, seat, board.free())
        {
            cx.session.play_for_computer(By::User, pick);
            cx.session.announce(Event::Stepped);
        } else if self.flow != Flow::Running {
            self.computer.rest();
            cx.session.work_ahead(&ask::Lookahead { board });
        } else if let Some(pick) = self.computer.take_turn(cx, seat, board.free()) {
            cx.session.play_for_computer(By::Program, pick);
        }
    }
}

/// Whether the game's current line begins with these moves.
fn is_on_line(game: &Game, line: &Position) -> bool {
    game.rules() == line.rules() && game.line().played().starts_with(line.played())
}

impl View for Play {
    fn scene(&self) -> SceneKeys {
        SceneKeys::of(&self.scene)
    }

    fn set_scene(&mut self, keys: &SceneKeys) {
        self.scene = keys.read();
    }

    fn update(&mut self, cx: &mut UpdateContext<'_>) {
        let was_on_screen = mem::replace(&mut self.was_on_screen, cx.is_on_screen);
        if !cx.is_on_screen {
            self.computer.rest();
            return;
        }
        if !was_on_screen {
            self.arrive(cx.session);
        }
        self.keep_up_with_game(cx.session, cx.events);
        self.remember_if_unfinished(cx.session.game());
        self.move_computer(cx);
        // The board is solved before a hint is wanted.
        let board = cx.session.board();
        cx.session.work_ahead(&ask::Evaluation { board });
    }

    fn ui(&mut self, ui: &mut Ui, page: Rect, cx: &mut UiContext<'_>) {
        self.show_page(ui, page, cx);
    }

    fn shows_lines(&self, session: &Session) -> bool {
        session.game().moves() > 0 && self.shows_analysis(session)
    }

    fn stages(&self, session: &Session) -> Vec<Reveal> {
        let has_review = self.line.is_over() && session.rules().foregone().is_none();
        let has_hints = session.board().foregone().is_none() && self.would_hint(session);
        if has_review || has_hints {
            vec![Reveal::Verdict, Reveal::Moves]
        } else {
            vec![Reveal::Verdict]
        }
    }

    fn commands(&self, session: &Session) -> Vec<Shortcut> {
        let ways = self.ways(session);
        let is_asking = self.flow == Flow::Asking;
        let mut commands = ways.shortcuts();
        commands.extend([
            // A clicker goes through the moves, and on into the stages of the answer.
            if session.revealed().told_verdicts().is_some() {
                REVEAL_LESS.always()
            } else {
                CLICKER_BACK.when(ways.back).repeating()
            },
            if ways.forward { CLICKER_ON.always().repeating() } else { REVEAL_MORE.always() },
            TAKE_BACK.when(ways.back),
            if is_asking { GO_ON.always() } else { PAUSE.when(self.scene.has_computer()) },
            SWAP_SIDES.when(self.scene.swapped() != self.scene),
            BACK_TO_GAME.when(self.unfinished.as_ref().is_some_and(|(line, _)| *line != self.line)),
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
            BACK_TO_GAME => self.return_to_unfinished(cx),
            GO_ON => self.flow = Flow::Running,
            PAUSE => self.pause_if(self.flow == Flow::Running),
            SWAP_SIDES => self.reseat(self.scene.swapped(), cx),
            _ => {
                if let Some(input) = board_input(command, cx.session.game().cursor()) {
                    self.take_input(input, cx);
                }
            }
        }
    }

    fn exports<'a>(&'a self, session: &'a Session) -> Vec<Export<'a>> {
        exports::all(session, &self.line)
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
        self.pause_if(place < game.moves());
        self.unfinished = None;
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
