//! The Play view: a game against the computer, or between two people.

mod computer;
mod options;
mod shown;

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

pub use self::{computer::Computer, options::PlayOptions, shown::Blunder};
pub use crate::formats::choices::{Hints, Seat};
use crate::{
    formats::screen::{StoredScreen, unless_default},
    game::{Board, Player, Position},
    session::{
        Moves, Notice, Record, Reveal, Screen, State, View, guidance::refutation_question,
        shown::board_questions,
    },
    views::logic::{GameChange, ViewLogic},
    work::{AnyQuestion, ask},
};

#[derive(Default)]
pub struct PlayState {
    pub computer: Computer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    SetOptions(PlayOptions),
    Pick(u8),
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

pub(crate) fn apply(state: &mut State, action: PlayAction) {
    let cursor = state.game().cursor();
    let seats = state.screen.play;
    match action {
        PlayAction::SetOptions(options) => state.screen.play = options,
        PlayAction::Pick(number) => pick(state, number),
        PlayAction::GoTo(moves) => state.go_to_move(moves),
        PlayAction::Forward => {
            if cursor == state.game().moves() {
                move_computer(state);
            }
            state.go_to_move(cursor + 1);
        }
        PlayAction::Undo => {
            let turn = (0..cursor).rev().take(2).find(|&moves| seats.is_person(moves));
            state.go_to_move(turn.unwrap_or(cursor.saturating_sub(1)));
        }
        PlayAction::Redo => {
            let turn = (cursor + 1..=cursor + 2).find(|&moves| seats.is_person(moves));
            state.go_to_move(turn.unwrap_or(cursor + 1));
        }
        PlayAction::Restart => state.open_at_start(state.rules()),
        PlayAction::SwapSides => {
            state.screen.play = seats.swapped();
            state.open_at_start(state.rules());
        }
        PlayAction::TogglePause => {
            let computer = &mut state.play.computer;
            computer.set_paused(!computer.is_paused());
        }
        PlayAction::LoadCode(code) => load_code(state, &code),
        PlayAction::TurnTo(position) => {
            if position.rules() == state.rules() {
                state.screen.games.current.turn_to(&position);
                state.announce(GameChange::Stepped);
            }
        }
        PlayAction::RemoveVariation(line) => state.screen.games.current.remove_variation(&line),
        PlayAction::Restore(index) => {
            if let Some(game) = state.screen.games.shelf.get(index) {
                state.open(game.clone());
            }
        }
    }
}

/// Whether a person may move now: on their own turn, or for a computer that is paused.
pub fn accepts_picks(state: &State) -> bool {
    state.play.computer.is_paused() || state.screen.play.is_person(state.game().cursor())
}

fn pick(state: &mut State, number: u8) {
    if !accepts_picks(state) {
        return;
    }
    match state.screen.games.current.play(&[number]) {
        Ok(()) => {
            state.notice = None;
            state.play.computer.set_paused(false);
        }
        Err(error) => state.notice = Some(Notice::BadInput(error)),
    }
}

fn load_code(state: &mut State, code: &str) {
    match code.parse() {
        Ok(position) => {
            state.open(Record::new(position));
            state.screen.view = View::Play;
            state.notice = None;
        }
        Err(error) => state.notice = Some(Notice::BadCode(error)),
    }
}

/// Opens the view with a line from the board, ready to step through.
pub(crate) fn present(state: &mut State, line: &[u8]) {
    state.screen.games.current.suggest(line);
    state.screen.view = View::Play;
    state.play.computer.set_paused(true);
}

/// Opens the view with a person on this side, against the perfect computer.
pub(crate) fn seat_person(state: &mut State, player: Player) {
    *state.screen.play.seat_mut(player) = Seat::Person;
    *state.screen.play.seat_mut(player.other()) = Seat::Perfect;
    state.screen.view = View::Play;
    state.play.computer.set_paused(false);
}

/// Makes the computer's move, if it is its turn and the board is evaluated. Returns whether it has.
fn move_computer(state: &mut State) -> bool {
    let board = state.game().board();
    let Some(evaluation) = state.work.answer(&ask::Evaluation { board }) else {
        return false;
    };
    let lookahead = state.work.answer(&ask::Lookahead { board });
    let seat = state.screen.play.seat(board.mover());
    let Some(pick) = state.play.computer.choose(board, evaluation, lookahead, seat) else {
        return false;
    };
    state.screen.games.current.play(&[pick]).is_ok()
}

pub(crate) struct PlayLogic;

impl ViewLogic for PlayLogic {
    fn questions(&self, state: &State) -> Vec<AnyQuestion> {
        let mut questions = Vec::new();
        if !state.screen.play.is_person(state.game().cursor()) {
            // The lookahead's pass finds the winning picks too, and a lost computer needs it.
            questions.push(ask::Lookahead { board: state.board() }.into());
        }
        questions.extend(board_questions(state));
        // For the chart. The later a board, the smaller its table.
        let boards: Vec<Board> = state.game().line().boards().collect();
        questions.extend(boards.into_iter().rev().map(|board| ask::Evaluation { board }.into()));
        if let Some(blunders) = (Moves { state }).review()
            && let Some(deciding) = blunders.last()
        {
            questions.extend(refutation_question(state, deciding.after()));
        }
        questions
    }

    fn follow(&self, state: &mut State) {
        if state.screen.view != View::Play {
            state.play.computer.pacer.restart();
        }
    }

    fn game_changed(&self, state: &mut State, change: GameChange) {
        // The computer must not play over moves that the user is looking back at.
        let is_looking_back = state.game().cursor() < state.game().moves();
        // Whoever steps through a game between two computers wants one move at a time.
        let is_stepping = change == GameChange::Stepped && !state.screen.play.has_person();
        state.play.computer.set_paused(is_looking_back || is_stepping);
    }

    fn tick(&self, state: &mut State, now: Instant) -> Option<Duration> {
        let board = state.board();
        if accepts_picks(state) || board.is_over() {
            state.play.computer.pacer.restart();
            return None;
        }
        let pace = Duration::from_millis(state.prefs.pace_ms.into());
        let wait = state.play.computer.pacer.wait_left(board, pace, now);
        if wait.is_zero() {
            // Without its answers it cannot move, and their arrival will call for another tick.
            if !move_computer(state) {
                return None;
            }
            state.reconcile();
        }
        Some(wait)
    }

    fn read_options(&self, stored: &StoredScreen, screen: &mut Screen) {
        screen.play = PlayOptions::read(stored);
    }

    fn write_options(&self, screen: &Screen, stored: &mut StoredScreen) {
        screen.play.write(stored);
    }

    // A place is a number of moves.

    fn write_place(&self, state: &State, stop: &mut StoredScreen) {
        let game = state.game();
        // A line that is laid out and not begun is meant to be stepped through.
        let end = if game.cursor() == 0 { game.line().clone() } else { game.position() };
        stop.to = unless_default(end.played().len() as u16);
        stop.game = Some(end);
    }

    fn has_places(&self, stop: &Screen) -> bool {
        stop.games.current.moves() > 0
    }

    fn usual_places(&self, stop: &Screen) -> RangeInclusive<usize> {
        let end = stop.games.current.moves();
        end..=end
    }

    fn last_place(&self, _: &State, stop: &Screen) -> usize {
        stop.games.current.moves()
    }

    fn show_place(&self, state: &mut State, place: usize) {
        let has_more_to_come = place < state.game().moves();
        // Moves that are still to come are not in the game yet, so no list shows them.
        state.screen.games.current = Record::new(state.game().line().rewound(place));
        state.play.computer.set_paused(has_more_to_come);
    }

    fn shows_stage(&self, stop: &Screen, stage: Reveal) -> bool {
        // A finished game shows its winner from the start, and keeps only its review back.
        if stop.games.current.board().is_over() {
            return stage == Reveal::Moves;
        }
        stage == Reveal::Verdict || (stage == Reveal::Moves && stop.play.hints != Hints::Off)
    }
}
