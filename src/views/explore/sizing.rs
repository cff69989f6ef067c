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

#[derive(Clone)]
pub struct KeptSize {
    pictures: Pictures,
    sized_for: Rules,
    clicked_game: Rules,
}

impl Explore {
    pub(super) fn sized_for(&self, session: &Session, pictures: Pictures) -> Rules {
        match &self.kept_size {
            Some(kept) if kept.pictures == pictures => kept.sized_for,
            _ => session.rules(),
        }
    }

    /// These pictures stay as they are for the game that has been clicked in one of them.
    pub(super) fn keep_size(&mut self, session: &Session, pictures: Pictures, clicked_game: Rules) {
        let sized_for = self.sized_for(session, pictures);
        self.kept_size = Some(KeptSize { pictures, sized_for, clicked_game });
    }

    pub(super) fn drop_size_of_other_game(&mut self, session: &Session) {
        self.kept_size.take_if(|kept| kept.clicked_game != session.rules());
    }
}
