use super::{Panel, Picture};
use crate::{
    formats::screen::{StoredScreen, unless_default},
    solver::{Method, Style},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchOptions {
    pub style: Style,
    pub memo: bool,
    /// Whether the search starts from the position on the board, not from the opening.
    pub from_play: bool,
    pub picture: Picture,
    /// Whether the tree has the whole view.
    pub enlarged: bool,
    pub panel: Panel,
}

impl Default for SearchOptions {
    /// The projector's one panel stands where the listing does when all four are in sight. A stop that is
    /// recorded from those four keeps the listing.
    fn default() -> Self {
        Self { panel: Panel::Code, ..Self::read(&StoredScreen::default()) }
    }
}

impl SearchOptions {
    pub(super) fn method(self) -> Method {
        Method::new(self.style, self.memo)
    }

    pub(super) fn read(stored: &StoredScreen) -> Self {
        Self {
            style: stored.style.unwrap_or_default(),
            memo: stored.memo.unwrap_or(true),
            from_play: stored.game.as_ref().is_some_and(|game| !game.played().is_empty()),
            picture: stored.picture.unwrap_or_default(),
            enlarged: stored.enlarged.unwrap_or_default(),
            panel: stored.panel.unwrap_or_default(),
        }
    }

    pub(super) fn write(self, stored: &mut StoredScreen) {
        stored.style = unless_default(self.style);
        stored.picture = unless_default(self.picture);
        stored.panel = unless_default(self.panel);
        if !self.memo {
            stored.memo = Some(false);
        }
        if self.enlarged {
            stored.enlarged = Some(true);
        }
    }
}
