//! The one way to change the view.

use super::ViewId;
use crate::{
    formats::answers::Source,
    game::{Position, Rules},
};

/// The app opens the link's view, and hands the link to it.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// Opens this view as it was left.
    To(ViewId),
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
    pub fn view(&self) -> ViewId {
        match self {
            Self::To(view) => *view,
            Self::Explain(_) => ViewId::Strategy,
            Self::Practise(_) => ViewId::Practice,
            Self::ShowTwins(_) => ViewId::Search,
            Self::Mark(_) => ViewId::Check,
        }
    }
}
