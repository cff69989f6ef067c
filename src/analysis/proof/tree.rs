//! A whole proof as data.

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{ProofSizes, Reason, SizedCase};
use crate::{
    analysis::Analyst,
    game::{Board, Winner, limits},
    solver::{Control, SolveError},
};

/// The shortest proof of who wins from a position. It serializes as the `prove` command prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Who wins with best play.
    pub winner: Winner,
    /// The winner's move, if the winner is to move.
    pub opening: Option<u8>,
    /// How many cases it has. `None` if nobody wins, or if no proof was found.
    pub cases: Option<u64>,
    /// Why the position after `opening` is lost. `None` if the game is over by then, if `cases` is
    /// `None`, or if that is above [`limits::LISTED_CASES`].
    pub proof: Option<ProofTree>,
}

/// Why the player to move loses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ProofTree {
    /// Two sums settle it.
    Reason(Reason),
    /// Every move has an answer. A move is left out if the winner then finishes at once or, where
    /// reaching the total loses, if it reaches the total.
    Cases(Vec<Case>),
}

/// One move of the loser in a proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Case {
    /// The loser's move.
    pub pick: u8,
    /// The winner's answer.
    pub answer: u8,
    /// Why the position after both is lost.
    #[serde(flatten)]
    pub proof: ProofTree,
}

impl Proof {
    /// With it come the sizes, which can tell any part of a proof that is too large to list.
    #[doc(hidden)]
    pub fn find(board: Board, control: &Control) -> Result<(Self, Option<ProofSizes>), SolveError> {
        control.check()?;
        if let Some(winner) = board.foregone() {
            let cases = if winner == Winner::Nobody { None } else { Some(0) };
            return Ok((Self { winner, opening: None, cases, proof: None }, None));
        }
        let sizes = ProofSizes::find(board, control)?;
        let Some(cases) = sizes.of_either_side(board) else {
            // Only a proof needs no table to confirm it.
            let winning = Analyst::new(control).winning_picks(board)?;
            let winner = board.winner(winning);
            let unproved = Self { winner, opening: winning.smallest(), cases: None, proof: None };
            return Ok((unproved, None));
        };

        let opening = sizes.opening(board);
        let opened = board.after_any(opening);
        let mut proof = None;
        if !opened.is_over() && cases <= limits::LISTED_CASES {
            proof = Some(ProofTree::of(opened, &sizes));
        }
        let winner = Winner::of(board.mover(), opening.is_some());
        Ok((Self { winner, opening, cases: Some(cases), proof }, Some(sizes)))
    }
}

impl ProofTree {
    fn of(board: Board, sizes: &ProofSizes) -> Self {
        if let Some(reason) = Reason::of(board) {
            return Self::Reason(reason);
        }
        let mut cases = Vec::new();
        for SizedCase { pick, answer, .. } in sizes.cases(board) {
            let proof = Self::of(board.after(pick).after(answer), sizes);
            cases.push(Case { pick, answer, proof });
        }
        Self::Cases(cases)
    }
}

/// A proof that is too large to list is left out, since null would say that there is none.
impl Serialize for Proof {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("winner", &self.winner)?;
        map.serialize_entry("opening", &self.opening)?;
        map.serialize_entry("cases", &self.cases)?;
        if self.cases.unwrap_or(0) <= limits::LISTED_CASES {
            map.serialize_entry("proof", &self.proof)?;
        }
        map.end()
    }
}
