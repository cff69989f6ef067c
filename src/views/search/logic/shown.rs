//! What Search may show.

use std::sync::Arc;

use super::{trace, trace_question};
use crate::{
    analysis::trace::{Comparison, Trace},
    game::{Board, Player, Rules},
    session::{Moves, State, Verdicts},
    solver::SolveError,
    work::ask,
};

/// The search. It needs no stage, since the view shows it only as far as the user has stepped.
#[derive(Clone, Copy)]
pub struct Steps<'a> {
    state: &'a State,
}

impl<'a> Steps<'a> {
    pub fn of(state: &'a State) -> Self {
        Self { state }
    }

    pub fn trace(self) -> Option<&'a Arc<Trace>> {
        trace(self.state)
    }

    /// The limit that the search is past, and a smaller game that is not.
    pub fn too_large(self) -> Option<(&'a SolveError, Rules)> {
        let found = self.state.work.answer(&trace_question(self.state))?.as_ref().err()?;
        Some((&found.limit, found.smaller))
    }

    /// Two boards with the same sum and opposite winners. The list is empty if none were found.
    pub fn twins(self) -> Option<Vec<Board>> {
        let twins = self.state.work.answer(&ask::Twins { rules: self.state.rules() })?;
        Some(twins.iter().flatten().map(|&(board, _)| board).collect())
    }
}

impl Verdicts<'_> {
    /// Who wins each of [`Steps::twins`].
    pub fn twins(self) -> Option<[Player; 2]> {
        let twins = self.state.work.answer(&ask::Twins { rules: self.state.rules() })?;
        twins.map(|twins| twins.map(|(_, winner)| winner))
    }
}

impl<'a> Moves<'a> {
    /// The whole search, what is ahead of the current step included.
    pub fn trace(self) -> Option<&'a Arc<Trace>> {
        trace(self.state)
    }

    pub fn calls(self, board: Board) -> Option<Comparison> {
        let style = self.state.search.method.style;
        self.state.work.answer(&ask::Calls { board, style }).copied()
    }
}
