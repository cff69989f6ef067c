//! Which game a picture is sized for.
//!
//! A picture grows and shrinks to take in the game on the board. A click on it changes that game, and
//! nothing may move under the pointer, so the picture keeps its size until the game is changed elsewhere.

use super::Explore;
use crate::{game::Rules, session::Session};

/// The pictures that share a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pictures {
    OfEveryMax,
    OfOneMax,
}

pub struct KeptSize {
    pictures: Pictures,
    sized_for: Rules,
    clicked_game: Rules,
}

impl Explore {
    pub fn sized_for(&self, session: &Session, pictures: Pictures) -> Rules {
        match &self.kept_size {
            Some(kept) if kept.pictures == pictures => kept.sized_for,
            _ => session.rules(),
        }
    }

    pub(super) fn keep_size(&mut self, session: &Session, pictures: Pictures, sized_for: Rules) {
        self.kept_size = Some(KeptSize { pictures, sized_for, clicked_game: session.rules() });
    }

    pub(super) fn follow_size(&mut self, session: &Session) {
        if let Some(kept) = &self.kept_size
            && kept.clicked_game != session.rules()
        {
            self.kept_size = None;
        }
    }
}
