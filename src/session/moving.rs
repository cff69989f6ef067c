//! What the user can do to the game on the board, whichever view they are in. What does not apply
//! just now does nothing.

use super::{By, Event, Notice, Session};
use crate::{
    document::{Game, Reveal},
    game::{Position, Rules},
};

impl Session {
    /// Plays these moves from the board, whoever's turn it is.
    pub fn play(&mut self, picks: &[u8]) {
        self.notice = None;
        match self.change(By::User, |document| document.games.current.play(picks)) {
            Ok(()) => self.announce(Event::Stepped),
            Err(error) => self.notice = Some(Notice::BadInput(error)),
        }
    }

    /// Puts this many moves of the line on the board, or all of them if it has fewer.
    pub fn go_to_move(&mut self, moves: usize) {
        self.change(By::User, |document| document.games.current.go_to(moves));
        self.announce(Event::Stepped);
    }

    /// Takes up a line of this game, and puts this many of its moves on the board.
    pub fn take_up_line(&mut self, line: &Position, moves: usize) {
        // The game may have changed since the line was drawn.
        if line.rules() != self.rules() {
            return;
        }
        self.notice = None;
        self.change(By::User, |document| document.games.current.take_up(line, moves));
        self.announce(Event::Stepped);
    }

    pub fn remove_line(&mut self, line: &Position) {
        self.change(By::User, |document| document.games.current.remove_variation(line));
    }

    /// Puts a position of any game on the board, beside the lines that the game has.
    pub fn visit(&mut self, position: &Position) {
        self.set_rules(position.rules());
        self.change(By::User, |document| document.games.current.give(position));
        self.announce(Event::Stepped);
    }

    pub fn set_rules(&mut self, rules: Rules) {
        if rules != self.rules() {
            self.notice = None;
            self.open(self.document.games.resumed(rules));
        }
    }

    /// Sets the game aside, and begins this one with no lines.
    pub fn open_at_start(&mut self, rules: Rules) {
        self.open(Game::new(Position::new(rules)));
    }

    /// Takes the game with this index off the shelf.
    pub fn open_earlier(&mut self, index: usize) {
        if let Some(game) = self.document.games.shelf.get(index) {
            self.open(game.clone());
        }
    }

    pub fn open_code(&mut self, code: &str) {
        match code.parse() {
            Ok(position) => {
                self.notice = None;
                self.open(Game::new(position));
            }
            Err(error) => self.notice = Some(Notice::BadCode(error)),
        }
    }

    /// Puts another game on screen, and the current one on the shelf.
    pub(crate) fn open(&mut self, game: Game) {
        self.hide_answers_of_other_game(game.rules());
        self.change(By::User, |document| document.games.open(game));
        self.leave_text();
        self.announce(Event::GameOpened);
    }

    /// While answers are being hidden, a new game arrives unanswered.
    pub(super) fn hide_answers_of_other_game(&mut self, rules: Rules) {
        if rules != self.rules() && self.reveal != Reveal::Everything {
            self.reveal = Reveal::Nothing;
        }
    }

    /// The solver's moves in a line would give a hidden answer away.
    pub(crate) fn drop_hidden_suggestions(&mut self) {
        if self.reveal < Reveal::Moves && self.game().has_suggestions() {
            self.change(By::Program, |document| document.games.current.forget_suggestions());
        }
    }
}
