//! The Play view: a game against the computer, or between two people.

#[path = "../computer.rs"]
mod computer;
#[path = "../scene.rs"]
mod options;
#[path = "../review.rs"]
mod review;

use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

pub use self::{computer::Computer, options::PlayOptions, review::Review};
use super::Memory;
pub use crate::formats::choices::{Hints, Seat};
use crate::{
    formats::screen::{StoredScreen, unless_default},
    game::Board,
    session::{Event, Game, Notice, Reveal, Session},
    views::common::logic::{Logic, OnPaper, Outline, PlaceRange, Stored},
    work::{AnyQuestion, ask},
};

#[derive(Default)]
pub struct Play {
    pub options: PlayOptions,
    pub computer: Computer,
    /// Whether the user has come to this position in another view.
    pub is_explored: bool,
    /// The board as it was last seen.
    board: Board,
    pub(super) memory: RefCell<Memory>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    SetOptions(PlayOptions),
    Pick(u8),
    /// Has the computer make its move now, even while it is paused.
    MoveComputer,
    /// Starts the game again the other way round.
    SwapSides,
    /// Lets the computer move, or holds it.
    TogglePause,
}

impl Play {
    pub(crate) fn apply(&mut self, session: &mut Session, action: PlayAction) {
        match action {
            PlayAction::SetOptions(options) => self.options = options,
            PlayAction::Pick(number) => self.pick(session, number),
            PlayAction::MoveComputer => {
                self.move_computer(session);
                session.announce(Event::Stepped);
            }
            PlayAction::SwapSides => {
                self.options = self.options.swapped();
                session.open_at_start(session.rules());
            }
            PlayAction::TogglePause => self.computer.set_paused(!self.computer.is_paused()),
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
        let Ok(position) = session.game().position().play([pick]) else { return false };
        session.games.current.give(&position);
        true
    }
}

impl Logic for Play {
    fn questions(&self, session: &mut Session) -> Vec<AnyQuestion> {
        let game = session.game();
        let mut questions = Vec::new();
        if !self.options.is_person(game.cursor()) {
            // The lookahead's pass finds the winning picks too, and a lost computer needs it.
            questions.push(ask::Lookahead { board: game.board() }.into());
        }
        let board = game.board();
        questions.push(ask::WinningPicks { board }.into());
        questions.push(ask::Evaluation { board }.into());
        let to_judge = if game.is_played_out() { 0..game.moves() } else { game.moves_nearby() };
        questions.extend(game.slip_questions(&to_judge));
        questions
    }

    fn follow(&mut self, session: &mut Session, is_on_screen: bool) {
        let board = session.board();
        if board != self.board {
            self.board = board;
            self.is_explored = !is_on_screen && board.moves > 0;
            // A tab must not change the position, so the computer waits to be asked.
            if self.is_explored {
                self.computer.set_paused(true);
            }
        }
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
        let is_looking_back = session.game().cursor() < session.game().known_moves();
        // Whoever steps through a game between two computers wants one move at a time.
        let is_stepping = event == Event::Stepped && !self.options.has_person();
        self.computer.set_paused(is_looking_back || is_stepping);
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
    }

    fn show_stop(&mut self, session: &mut Session, _: &StoredScreen, place: usize) {
        let has_more_to_come = place < session.game().moves();
        if session.lesson.is_some() {
            // Moves that are still to come are not in the game yet, so no list shows them.
            session.games.current = Game::given(session.game().line().rewound(place));
        } else {
            session.games.current.go_to(place);
        }
        self.computer.set_paused(has_more_to_come);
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
        let places = (last > 0).then_some(PlaceRange::new(last..=last, last));
        Outline { places, stages, on_paper: OnPaper::BoardAtLastPlace }
    }
}
