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
        let mut game = self.game().clone();
        if let Err(error) = game.play(picks) {
            self.notice = Some(Notice::BadInput(error));
            return;
        }
        // A move of the user's makes a dealt game their own, so that it is kept and can be undone.
        if self.take_dealt().is_some() {
            self.change(By::User, |document| document.games.open(game));
        } else {
            self.change(By::User, |document| document.games.current = game);
        }
        self.announce(Event::Stepped);
    }

    /// Plays a move that does not by itself make the game worth keeping.
    pub(crate) fn play_for_computer(&mut self, by: By, pick: u8) {
        if let Ok(position) = self.game().position().play([pick]) {
            self.edit_game(by, |game| game.give(&position));
        }
    }

    /// Puts this many moves of the line on the board, or all of them if it has fewer.
    pub fn go_to_move(&mut self, moves: usize) {
        self.edit_game(By::User, |game| game.go_to(moves));
        self.announce(Event::Stepped);
    }

    /// Takes up a line of this game, and puts this many of its moves on the board.
    pub fn take_up_line(&mut self, line: &Position, moves: usize) {
        // The game may have changed since the line was drawn.
        if line.rules() != self.rules() {
            return;
        }
        self.notice = None;
        self.edit_game(By::User, |game| game.take_up(line, moves));
        self.announce(Event::Stepped);
    }

    pub fn remove_line(&mut self, line: &Position) {
        self.edit_game(By::User, |game| game.remove_variation(line));
    }

    /// Puts a position of any game on the board, beside the lines that the game has.
    pub fn visit(&mut self, position: &Position) {
        self.set_rules(position.rules());
        self.edit_game(By::User, |game| game.give(position));
        self.announce(Event::Stepped);
    }

    pub fn set_rules(&mut self, rules: Rules) {
        if rules == self.rules() {
            return;
        }
        self.notice = None;
        if self.resumes_games {
            self.open(self.document.games.resumed(rules));
        } else {
            self.open_at_start(rules);
        }
    }

    /// Goes to the end of a line, in whichever game has it.
    pub(crate) fn return_to(&mut self, line: &Position) {
        if !self.game().has_line(line) {
            let earlier = self.document.games.shelf.iter().find(|game| game.has_line(line));
            self.open(earlier.cloned().unwrap_or_else(|| Game::new(line.clone())));
        }
        self.take_up_line(line, line.played().len());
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
        self.hide_answers_again();
        self.take_dealt();
        self.change(By::User, |document| document.games.open(game));
        self.leave_text();
        self.announce(Event::GameOpened);
    }

    /// Lays a position of this game over the user's own, in place of the last that was dealt.
    pub(crate) fn deal(&mut self, line: Position) {
        self.set_dealt(Some(Game::given(line)));
    }

    pub fn is_dealt(&self) -> bool {
        self.dealt.is_some()
    }

    /// Uncovers the user's own game.
    pub(crate) fn take_dealt(&mut self) -> Option<Game> {
        let dealt = self.dealt.take()?;
        self.revision += 1;
        Some(dealt)
    }

    pub(crate) fn set_dealt(&mut self, dealt: Option<Game>) {
        self.dealt = dealt;
        self.revision += 1;
    }

    /// Changes whichever game is on the board.
    fn edit_game(&mut self, by: By, edit: impl FnOnce(&mut Game)) {
        if let Some(dealt) = &mut self.dealt {
            edit(dealt);
            self.revision += 1;
        } else {
            self.change(by, |document| edit(&mut document.games.current));
        }
    }

    /// While answers are being hidden, a new game arrives unanswered.
    pub(super) fn hide_answers_again(&mut self) {
        if self.reveal != Reveal::Everything {
            self.reveal = Reveal::Nothing;
        }
    }

    /// The solver's moves in a line would give a hidden answer away.
    pub(crate) fn drop_hidden_suggestions(&mut self) {
        if self.reveal < Reveal::Moves && self.game().has_suggestions() {
            self.edit_game(By::Program, Game::forget_suggestions);
        }
    }
}
