//! The one way to change the view.

use super::View;
use crate::{
    formats::answers::Source,
    game::{Player, Position, Rules},
};

/// The app opens the link's view, and hands the link to it.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// Opens this view as it was left.
    To(View),
    /// Opens Play with these moves from the start of the game, ready to step through.
    PlayOut(Vec<u8>),
    /// Opens Play with these moves after those on the board, ready to step through.
    Present(Vec<u8>),
    /// Opens Play with a person on this side, against the perfect computer.
    PlayAs(Player),
    /// Opens Strategy after this many moves of the game, with this opening if one is given.
    Why { moves: usize, opening: Option<u8> },
    /// Opens this game's start in Strategy.
    Explain(Rules),
    /// Opens Practice on this position of the game, or else on its levels.
    Practise(Option<Position>),
    /// Opens Search on why the sum is no key in this game.
    ShowTwins(Rules),
    /// Opens Check on these answers.
    Mark(Source),
}

impl Link {
    pub fn view(&self) -> View {
        match self {
            Self::To(view) => *view,
            Self::PlayOut(_) | Self::Present(_) | Self::PlayAs(_) => View::Play,
            Self::Why { .. } | Self::Explain(_) => View::Strategy,
            Self::Practise(_) => View::Practice,
            Self::ShowTwins(_) => View::Search,
            Self::Mark(_) => View::Check,
        }
    }
}
