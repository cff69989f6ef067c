//! What is on screen. A lesson's stop is a saved [`Screen`].

use super::{Games, Reveal, View};
use crate::{
    game::{Board, Rules},
    views::{
        explore::logic::ExploreOptions, logic::logic, play::logic::PlayOptions,
        search::logic::SearchOptions, strategy::logic::StrategyOptions,
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub games: Games,
    pub view: View,
    pub reveal: Reveal,
    /// The opening that the user has chosen in place of the best one.
    pub(crate) opening: Option<PickOnBoard>,

    pub explore: ExploreOptions,
    pub play: PlayOptions,
    pub strategy: StrategyOptions,
    pub search: SearchOptions,
}

/// A pick that was singled out in one view, and that means nothing on another board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PickOnBoard {
    view: View,
    board: Board,
    pick: u8,
}

impl PickOnBoard {
    /// The pick, if its view and its board are the ones on screen.
    pub fn pick_on(self, screen: &Screen) -> Option<u8> {
        (self.view == screen.view && self.board == screen.board()).then_some(self.pick)
    }
}

impl Screen {
    pub fn rules(&self) -> Rules {
        self.games.current.rules()
    }

    /// The board that the view is about.
    pub fn board(&self) -> Board {
        logic(self.view).board(self)
    }

    /// The opening that has been chosen for this view and its board.
    pub fn opening(&self) -> Option<u8> {
        self.opening?.pick_on(self)
    }

    pub(crate) fn on_board(&self, pick: u8) -> PickOnBoard {
        PickOnBoard { view: self.view, board: self.board(), pick }
    }

    pub(crate) fn choose_opening(&mut self, opening: Option<u8>) {
        self.opening = opening.map(|pick| self.on_board(pick));
    }

    /// Forgets the opening, if it was chosen in this view.
    pub(crate) fn forget_opening(&mut self, view: View) {
        self.opening.take_if(|opening| opening.view == view);
    }

    /// Drops an opening whose board has gone, and moves that would give a hidden answer away.
    pub(crate) fn drop_outdated(&mut self) {
        if let Some(opening) = self.opening
            && opening.board != logic(opening.view).board(self)
        {
            self.opening = None;
        }
        if self.reveal < Reveal::Moves {
            self.games.current.forget_unseen();
        }
    }
}
