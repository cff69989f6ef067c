//! Finds a card within the memory budget.

use super::{Card, search::CardSearch, walk::Walk};
use crate::{
    game::{Board, limits},
    solver::{Control, Reservation, SolveError, table::WholeTable},
};

/// Whether cards are looked for from this board. With reuse a rule always wins.
pub fn may_have_card(board: Board) -> bool {
    !board.rules().reuse()
        && board.foregone().is_none()
        && board.free().len() <= limits::CARD_NUMBERS
}

pub struct CardFinder {
    control: Control,
    walk: Walk,
    _memory: Reservation,
}

impl CardFinder {
    /// For a root that [`may_have_card`].
    fn new(root: Board, control: &Control) -> Result<Self, SolveError> {
        let memory = Reservation::new(WholeTable::bytes(root) + Walk::bytes(root), control)?;
        let table = WholeTable::new(root, &memory.control)?;
        Ok(Self { control: control.clone(), walk: Walk::new(root, table), _memory: memory })
    }

    /// The simplest card that the full budget finds.
    pub fn find(board: Board, control: &Control) -> Result<Option<Card>, SolveError> {
        control.check()?;
        if !may_have_card(board) {
            return Ok(None);
        }
        control.plan(limits::CARD_POSITIONS);
        Self::new(board, control)?.search(board).run()
    }

    /// Whether [`Self::find`] finds one, without the search for a simpler one. The board [`may_have_card`].
    pub fn finds_any(board: Board, control: &Control) -> Result<bool, SolveError> {
        Ok(Self::new(board, control)?.search(board).first()?.is_some())
    }

    fn search(&mut self, board: Board) -> CardSearch<'_> {
        CardSearch::new(&mut self.walk, board, limits::CARD_POSITIONS, &self.control)
    }
}
