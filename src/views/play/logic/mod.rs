//! The Play view: a game against the computer, or between two people.

mod computer;
mod options;
mod review;

use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

pub use self::{
    computer::Computer,
    options::PlayOptions,
    review::{Blunder, blunders},
};
use super::Memory;
pub use crate::formats::choices::{Hints, Seat};
use crate::{
    formats::screen::{StoredScreen, unless_default},
    game::{Board, Position},
    session::{Event, Link, Notice, Record, Reveal, Session},
    views::common::{
        logic::{Logic, Outline, PlaceRange, Stored},
        preview::Preview,
    },
    work::{AnyQuestion, ask},
};

#[derive(Default)]
pub struct Play {
    pub options: PlayOptions,
    pub computer: Computer,
    pub preview: Preview,
    pub(super) memory: RefCell<Memory>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    SetOptions(PlayOptions),
    Pick(u8),
    /// Shows the best line after this tile's pick, for as long as it is pointed at.
    Point(Option<u8>),
    /// Puts this many moves of the line on the board, or all of them if it has fewer.
    GoTo(usize),
    /// One move on. At the end of the line, that is the computer's move.
    Forward,
    /// Back to a person's turn.
    Undo,
    Redo,
    Restart,
    /// Starts the game again the other way round.
    SwapSides,
    /// Lets the computer move, or holds it.
    TogglePause,
    LoadCode(String),
    /// Puts a position from one of the game's lines on the board.
    TurnTo(Position),
    RemoveVariation(Position),
    /// Takes the game with this index off the shelf.
    Restore(usize),
}

impl Play {
    pub(crate) fn apply(&mut self, session: &mut Session, action: PlayAction) {
        let cursor = session.game().cursor();
        let seats = self.options;
        match action {
            PlayAction::SetOptions(options) => self.options = options,
            PlayAction::Pick(number) => self.pick(session, number),
            PlayAction::Point(pick) => self.preview.pointed = pick,
            PlayAction::GoTo(moves) => session.go_to_move(moves),
            PlayAction::Forward => {
                if cursor == session.game().moves() {
                    self.move_computer(session);
                }
                session.go_to_move(cursor + 1);
            }
            PlayAction::Undo => {
                let turn = (0..cursor).rev().take(2).find(|&moves| seats.is_person(moves));
                session.go_to_move(turn.unwrap_or(cursor.saturating_sub(1)));
            }
            PlayAction::Redo => {
                let turn = (cursor + 1..=cursor + 2).find(|&moves| seats.is_person(moves));
                session.go_to_move(turn.unwrap_or(cursor + 1));
            }
            PlayAction::Restart => session.open_at_start(session.rules()),
            PlayAction::SwapSides => {
                self.options = seats.swapped();
                session.open_at_start(session.rules());
            }
            PlayAction::TogglePause => self.computer.set_paused(!self.computer.is_paused()),
            PlayAction::LoadCode(code) => load_code(session, &code),
            PlayAction::TurnTo(position) => {
                if position.rules() == session.rules() {
                    session.games.current.turn_to(&position);
                    session.announce(Event::Stepped);
                }
            }
            PlayAction::RemoveVariation(line) => session.games.current.remove_variation(&line),
            PlayAction::Restore(index) => {
                if let Some(game) = session.games.shelf.get(index) {
                    session.open(game.clone());
                }
            }
        }
    }

    /// Whether a person may move now: on their own turn, or for a computer that is paused.
    pub fn accepts_picks(&self, session: &Session) -> bool {
        self.computer.is_paused() || self.options.is_person(session.game().cursor())
    }

    fn pick(&mut self, session: &mut Session, number: u8) {
        if !self.accepts_picks(session) {
            return;
        }
        match session.games.current.play(&[number]) {
            Ok(()) => {
                session.notice = None;
                self.computer.set_paused(false);
            }
            Err(error) => session.notice = Some(Notice::BadInput(error)),
        }
    }

    /// Lays out a line from the board, ready to step through.
    fn present(&mut self, session: &mut Session, line: &[u8]) {
        session.games.current.suggest(line);
        self.computer.set_paused(true);
    }

    /// Makes the computer's move, if it is its turn and the board is evaluated. Returns whether it has.
    fn move_computer(&mut self, session: &mut Session) -> bool {
        let board = session.board();
        let moves = session.all_moves();
        let Some(evaluation) = moves.evaluation(board) else { return false };
        let lookahead = moves.answer(&ask::Lookahead { board });
        let seat = self.options.seat(board.mover());
        let Some(pick) = self.computer.choose(board, evaluation, lookahead, seat) else {
            return false;
        };
        session.games.current.play(&[pick]).is_ok()
    }
}

fn load_code(session: &mut Session, code: &str) {
    match code.parse() {
        Ok(position) => {
            session.open(Record::new(position));
            session.notice = None;
        }
        Err(error) => session.notice = Some(Notice::BadCode(error)),
    }
}

impl Logic for Play {
    fn questions(&self, session: &mut Session) -> Vec<AnyQuestion> {
        let moves = session.all_moves();
        let game = moves.session().game();
        let mut questions = Vec::new();
        if !self.options.is_person(game.cursor()) {
            // The lookahead's pass finds the winning picks too, and a lost computer needs it.
            questions.push(ask::Lookahead { board: game.board() }.into());
        }
        questions.extend(self.preview.questions(moves));
        // For the chart. The later a board, the smaller its table.
        let boards: Vec<Board> = game.line().boards().collect();
        for board in boards.into_iter().rev() {
            questions.push(ask::Evaluation { board }.into());
        }
        if let Some(blunders) = blunders(moves)
            && let Some(deciding) = blunders.last()
        {
            questions.extend(moves.refutation_question(deciding.after()));
        }
        questions
    }

    fn follow(&mut self, session: &mut Session, is_on_screen: bool) {
        self.preview.follow(session.board(), is_on_screen);
        if !is_on_screen {
            self.computer.pacer.restart();
            self.memory.get_mut().typed.clear();
        }
    }

    fn notice(&mut self, session: &Session, event: Event) {
        if event == Event::AnswersHidden {
            return;
        }
        // The computer must not play over moves that the user is looking back at.
        let is_looking_back = session.game().cursor() < session.game().moves();
        // Whoever steps through a game between two computers wants one move at a time.
        let is_stepping = event == Event::Stepped && !self.options.has_person();
        self.computer.set_paused(is_looking_back || is_stepping);
    }

    fn arrive(&mut self, session: &mut Session, link: Link) {
        match link {
            Link::PlayOut(line) => {
                session.open_at_start(session.rules());
                self.present(session, &line);
            }
            Link::Present(line) => self.present(session, &line),
            Link::PlayAs(player) => {
                *self.options.seat_mut(player) = Seat::Person;
                *self.options.seat_mut(player.other()) = Seat::Perfect;
                self.computer.set_paused(false);
            }
            _ => {}
        }
    }

    fn tick(&mut self, session: &mut Session, now: Instant) -> Option<Duration> {
        let board = session.board();
        if self.accepts_picks(session) || board.is_over() {
            self.computer.pacer.restart();
            return None;
        }
        let pace = Duration::from_millis(session.prefs.pace_ms.into());
        let wait = self.computer.pacer.wait_left(board, pace, now);
        // Without its answers it cannot move, and their arrival will call for another tick.
        if wait.is_zero() && !self.move_computer(session) {
            return None;
        }
        Some(wait)
    }
}

/// A place is a number of moves.
impl Stored for Play {
    fn read_options(&mut self, stored: &StoredScreen) {
        self.options = PlayOptions::read(stored);
    }

    fn write_options(&self, stored: &mut StoredScreen) {
        self.options.write(stored);
    }

    fn write_stop(&self, session: &Session, stop: &mut StoredScreen) {
        let game = session.game();
        // A line that is laid out and not begun is meant to be stepped through.
        let end = if game.cursor() == 0 { game.line().clone() } else { game.position() };
        stop.to = unless_default(end.played().len() as u16);
        stop.game = Some(end);
        stop.opening = self.preview.chosen;
    }

    fn show_stop(&mut self, session: &mut Session, stop: &StoredScreen, place: usize) {
        let has_more_to_come = place < session.game().moves();
        // Moves that are still to come are not in the game yet, so no list shows them.
        session.games.current = Record::new(session.game().line().rewound(place));
        self.computer.set_paused(has_more_to_come);
        self.preview.follow(session.board(), true);
        self.preview.chosen = stop.opening;
    }

    fn outline(&self, stop: &StoredScreen) -> Outline {
        let end = stop.position();
        let last = end.played().len();
        // A finished game shows its winner from the start, and keeps only its review back.
        let stages = if end.is_over() {
            vec![Reveal::Moves]
        } else if PlayOptions::read(stop).hints == Hints::Off {
            vec![Reveal::Verdict]
        } else {
            vec![Reveal::Verdict, Reveal::Moves]
        };
        let places = (last > 0).then_some(PlaceRange { usual: last..=last, last });
        Outline { places, stages, ..Outline::default() }
    }
}
