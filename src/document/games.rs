use serde::{Deserialize, Serialize};

use super::Game;
use crate::game::{Position, Rules, limits};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Games {
    /// The game on screen. Its rules are what the sliders show.
    #[serde(rename = "game")]
    pub current: Game,
    /// Games that were set aside, the latest first.
    pub shelf: Vec<Game>,
}

impl Games {
    /// The unfinished game with these rules that was set aside, or else a new one.
    pub(crate) fn resumed(&self, rules: Rules) -> Game {
        if let Some(earlier) = self.shelf.iter().find(|game| game.rules() == rules)
            && !earlier.board().is_over()
        {
            return earlier.clone();
        }
        Game::new(Position::new(rules))
    }

    /// Puts another game on screen, and the current one on the shelf.
    pub(crate) fn open(&mut self, mut game: Game) {
        self.set_aside();
        self.absorb_same_line(&mut game);
        self.current = game;
        self.shelf.truncate(limits::EARLIER_GAMES);
    }

    /// The same for a lesson's game, which must look the same whatever has been played before. It
    /// drops no earlier game, since nothing could say so or undo it.
    pub(crate) fn stage(&mut self, position: Position) {
        self.set_aside();
        self.current = Game::given(position);
    }

    /// Puts a game that a lesson has set aside in the place of the one that it has staged.
    pub(crate) fn take_back_up(&mut self, mut game: Game) {
        self.absorb_same_line(&mut game);
        self.current = game;
    }

    /// Moves the current game to the front of the shelf, if the user would miss it.
    pub(crate) fn set_aside(&mut self) {
        let mut left = std::mem::take(&mut self.current);
        if !left.is_played_in() {
            return;
        }
        self.absorb_same_line(&mut left);
        self.shelf.insert(0, left);
    }

    /// A line is kept once, so this game takes over the variations of the one on the shelf that has it.
    fn absorb_same_line(&mut self, game: &mut Game) {
        if let Some(index) = self.shelf.iter().position(|kept| kept.line() == game.line()) {
            game.absorb(self.shelf.remove(index));
        }
    }

    /// Whether the two differ at most in where the user is looking.
    pub(crate) fn have_same_lines(&self, other: &Self) -> bool {
        self.shelf == other.shelf && self.current.has_same_lines(&other.current)
    }

    fn all(&self) -> impl Iterator<Item = &Game> {
        std::iter::once(&self.current).chain(&self.shelf)
    }

    /// Whether all the moves that somebody has made in the `earlier` games are still here.
    pub fn has_every_line_of(&self, earlier: &Self) -> bool {
        for game in earlier.all().filter(|game| game.is_played_in()) {
            let same_rules: Vec<&Game> =
                self.all().filter(|other| other.rules() == game.rules()).collect();
            if same_rules.contains(&game) {
                continue;
            }
            let kept: Vec<&[u8]> = same_rules.iter().flat_map(|other| other.own_lines()).collect();
            if !game.own_lines().all(|line| kept.iter().any(|other| other.starts_with(line))) {
                return false;
            }
        }
        true
    }
}
