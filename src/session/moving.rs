//! What the user can do to the game on the board, whichever view they are in.

use super::{Event, Game, Notice, Session};
use crate::game::Position;

#[derive(Clone, Debug, PartialEq)]
pub enum GameAction {
    /// Plays these moves from the board, whoever's turn it is.
    Play(Vec<u8>),
    /// Puts this many moves of the line on the board, or all of them if it has fewer.
    GoTo(usize),
    /// Takes up a line of this game, and puts this many of its moves on the board.
    Follow {
        line: Position,
        moves: usize,
    },
    RemoveLine(Position),
    /// Puts a position of any game on the board, beside the lines that the game has.
    Visit(Position),
    /// Sets the game aside, and begins it again with no lines.
    Restart,
    /// Takes the game with this index off the shelf.
    Restore(usize),
    LoadCode(String),
}

impl Session {
    pub(crate) fn change_game(&mut self, action: GameAction) {
        match action {
            GameAction::Play(picks) => match self.games.current.play(&picks) {
                Ok(()) => {
                    self.notice = None;
                    self.announce(Event::Stepped);
                }
                Err(error) => self.notice = Some(Notice::BadInput(error)),
            },
            GameAction::GoTo(moves) => self.go_to_move(moves),
            GameAction::Follow { line, moves } => {
                // The game may have changed since the line was drawn.
                if line.rules() == self.rules() {
                    self.games.current.take_up(&line, moves);
                    self.notice = None;
                    self.announce(Event::Stepped);
                }
            }
            GameAction::RemoveLine(line) => self.games.current.remove_variation(&line),
            GameAction::Visit(position) => {
                self.set_rules(position.rules());
                self.games.current.give(&position);
                self.announce(Event::Stepped);
            }
            GameAction::Restart => self.open_at_start(self.rules()),
            GameAction::Restore(index) => {
                if let Some(game) = self.games.shelf.get(index) {
                    self.open(game.clone());
                }
            }
            GameAction::LoadCode(code) => match code.parse() {
                Ok(position) => {
                    self.open(Game::new(position));
                    self.notice = None;
                }
                Err(error) => self.notice = Some(Notice::BadCode(error)),
            },
        }
    }
}
