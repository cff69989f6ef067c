//! Which search is replayed, and what is shown of it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    document::{Game, Stop},
    solver::{Method, Style},
    work::ask,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Scene {
    pub style: Style,
    pub memo: bool,
    /// Whether the search starts from the position on the board, not from the opening. A stop says
    /// that by its game.
    pub from_play: bool,
    pub picture: Picture,
    /// Whether the tree has the whole view.
    pub enlarged: bool,
    pub panel: Panel,
}

/// What the main card shows.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Picture {
    Tree,
    Counts,
    Twins,
}

/// What stands beside the tree on the projector.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Memo,
    Code,
    Stack,
    Key,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            style: Style::default(),
            memo: true,
            from_play: false,
            picture: Picture::Tree,
            enlarged: false,
            panel: Panel::Memo,
        }
    }
}

impl Scene {
    /// The projector's one panel stands where the listing does when all four are in sight. So a stop
    /// that is recorded from those four keeps the listing.
    pub fn of_new_window() -> Self {
        Self { panel: Panel::Code, ..Self::default() }
    }

    pub(super) fn of_stop(stop: &Stop) -> Self {
        let from_play = !stop.position().played().is_empty();
        Self { from_play, ..stop.scene.read() }
    }

    /// The search that it shows of this game.
    pub(super) fn search(self, game: &Game) -> ask::Trace {
        let moves = if !self.from_play {
            0
        } else if game.board().is_over() {
            // A finished game has nothing to search, so its last turn is shown.
            game.cursor().saturating_sub(1)
        } else {
            game.cursor()
        };
        ask::Trace { start: game.line().rewound(moves), method: Method::new(self.style, self.memo) }
    }
}
