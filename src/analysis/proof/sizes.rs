//! How many cases each position's shortest proof has, and so which moves that proof takes.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::{Reason, search::find_sizes, table::SizeTable};
use crate::{
    game::{Board, Pool, limits},
    solver::{Control, SolveError},
};

/// The sizes for one board, on which either side may be to move, and for all of its proof.
pub struct ProofSizes {
    root: Board,
    source: Source,
}

enum Source {
    Table(SizeTable),
    /// By their free numbers, the boards that need cases. It is empty if the root needs none, or
    /// has no proof that could be found.
    Search(HashMap<Pool, u64>),
}

/// A move of the loser, the winner's answer, and the size of the proof after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizedCase {
    pub pick: u8,
    pub answer: u8,
    pub size: u64,
}

/// Whether the player to move finishes at once or, where reaching the total loses, has won. A move
/// that leads to such a board is no case.
#[inline(always)]
pub(super) fn needs_no_case(board: Board) -> bool {
    let reach = if board.rules().misere() { None } else { board.free().largest() };
    board.needed() <= i64::from(reach.unwrap_or(0))
}

/// The moves of the loser that are cases.
pub fn case_picks(board: Board) -> Pool {
    board.free().filter(|pick| !needs_no_case(board.after(pick)))
}

impl ProofSizes {
    /// Somebody wins the root's game.
    pub fn find(root: Board, control: &Control) -> Result<Self, SolveError> {
        control.check()?;
        if let Some(sizes) = Self::at_sight(root) {
            return Ok(sizes);
        }
        // The search takes milliseconds at any max, and the table doubles with each number.
        let source = match find_sizes(root, control)? {
            Some(sizes) => Source::Search(sizes),
            None if root.free().len() > limits::PROOF_NUMBERS => Source::Search(HashMap::default()),
            None => Source::Table(SizeTable::new(root, control)?),
        };
        Ok(Self { root, source })
    }

    /// For a root whose proof has no case. With reuse, that is every root.
    pub fn at_sight(root: Board) -> Option<Self> {
        let sizes = Self { root, source: Source::Search(HashMap::default()) };
        (root.is_over() || sizes.of_either_side(root).is_some()).then_some(sizes)
    }

    /// Whether it tells all that a search from this board would. The board follows the root.
    pub fn covers(&self, board: Board) -> bool {
        match &self.source {
            Source::Table(_) => true,
            Source::Search(sizes) => board == self.root || sizes.contains_key(&board.free()),
        }
    }

    /// `None` unless it proves that the player to move loses.
    pub fn of(&self, board: Board) -> Option<u64> {
        if board.is_over() {
            return (!board.rules().misere()).then_some(0);
        }
        match &self.source {
            Source::Table(table) => table.size(board),
            Source::Search(_) if Reason::of(board).is_some() => Some(0),
            Source::Search(sizes) => sizes.get(&board.free()).copied(),
        }
    }

    /// The size of the proof from this board, whoever is to move on it.
    pub fn of_either_side(&self, board: Board) -> Option<u64> {
        if board.is_over() {
            return Some(0);
        }
        self.of(board).or_else(|| self.of(board.after(self.opening(board)?)))
    }

    /// The move with the shortest proof, if it proves that the player to move wins.
    pub fn opening(&self, board: Board) -> Option<u8> {
        if board.is_over() {
            return None;
        }
        if needs_no_case(board) {
            return board.finishing_picks().smallest();
        }
        self.best_moves(board).smallest()
    }

    /// The list for a board that is proved lost. Of equally good answers, each case has the one that
    /// serves the most cases, which is the least to remember.
    pub fn cases(&self, board: Board) -> Vec<SizedCase> {
        let picks = case_picks(board);
        let choices: Vec<Pool> =
            picks.iter().map(|pick| self.best_moves(board.after(pick))).collect();
        let cases_served = |answer| choices.iter().filter(|best| best.contains(answer)).count();

        let mut cases = Vec::new();
        for (pick, best) in picks.iter().zip(&choices) {
            if let Some(answer) = best.iter().min_by_key(|&answer| Reverse(cases_served(answer)))
                && let Some(size) = self.of(board.after(pick).after(answer))
            {
                cases.push(SizedCase { pick, answer, size });
            }
        }
        cases
    }

    /// With the winner to move: those after which the proof is shortest.
    fn best_moves(&self, board: Board) -> Pool {
        let sizes: Vec<Option<u64>> = board.children().map(|next| self.of(next)).collect();
        let Some(&least) = sizes.iter().flatten().min() else { return Pool::default() };
        board.free().select(sizes.iter().map(|&size| size == Some(least)))
    }
}
