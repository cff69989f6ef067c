//! How the winner wins from the board, put together from the answers that have come so far.

use super::{Exchange, OpenRows, Round, Strategy};
use crate::{
    analysis::{Evaluation, strategy::Guide},
    game::{Board, Pool},
    session::{Guidance, Moves},
    work::ask,
};

pub struct Proof<'a> {
    winning: Pool,
    /// `None` if the loser is to move.
    pub opening: Option<u8>,
    /// Whether the opening is one of several, which an open row holds, and the guidance for it alone.
    pub is_opening_fixed: bool,
    pub guidance: Guidance<'a>,
    /// The first round, and then one for each open row.
    pub rounds: Vec<Round<'a>>,
}

/// A guide that takes over in one of the rows.
pub struct Takeover<'a> {
    pub guide: &'a Guide,
    /// The board on which its opening is the row's answer.
    pub board: Board,
    /// The picks from the first round on, that answer included.
    pub picks: Vec<u8>,
}

impl<'a> Proof<'a> {
    pub fn of(strategy: &Strategy, moves: Moves<'a>) -> Option<Self> {
        let board = strategy.board;
        let lookahead = moves.answer(&ask::Lookahead { board })?;
        let winning = lookahead.winning;
        let fixed = if winning.len() > 1 { strategy.opening } else { None };
        let guidance = Guidance::of(moves, board, fixed);

        let evaluation = moves.evaluation(board);
        let best_opening = evaluation.and_then(Evaluation::best).map(|best| best.pick);
        let guides_opening = guidance.guide().and_then(Guide::opening);
        let preferred = [fixed, guides_opening, best_opening, winning.smallest()];
        let opening = preferred.into_iter().flatten().find(|&pick| winning.contains(pick));

        let start = board.after_any(opening);
        let first = Round::new(moves, start, lookahead.replies(opening), guidance.guide());
        Some(Self {
            winning,
            opening,
            is_opening_fixed: fixed.is_some(),
            guidance,
            rounds: rounds_from(&strategy.open_rows, moves, first),
        })
    }

    /// Whether no answer that is still to come can change the opening.
    pub(super) fn is_opening_settled(&self, moves: Moves<'_>) -> bool {
        let best_is_known = moves.evaluation(moves.session().board()).is_some();
        self.winning.len() <= 1
            || self.is_opening_fixed
            || self.guidance.guide().is_some()
            || (best_is_known && !self.guidance.is_waiting())
    }

    /// The guide that takes over along the open rows or, short of that, in the first of the
    /// innermost rows that has one.
    pub fn takeover(&self) -> Option<Takeover<'a>> {
        let mut picks = Vec::new();
        for round in &self.rounds {
            let row = match round.opened {
                Some(opened) => round.row(opened.pick)?,
                None => *round.rows.iter().find(|row| row.takeover().is_some())?,
            };
            let Exchange { pick, answer } = row.exchange()?;
            picks.extend([pick, answer]);
            if let Some(guide) = row.takeover() {
                return Some(Takeover { guide, board: round.board.after(pick), picks });
            }
        }
        None
    }
}

/// The first round, and the one that each open row leads to.
fn rounds_from<'a>(open_rows: &OpenRows, moves: Moves<'a>, first: Round<'a>) -> Vec<Round<'a>> {
    if open_rows.start != first.board {
        return vec![first];
    }
    let mut rounds = Vec::new();
    let mut round = first;
    for &exchange in &open_rows.path {
        let guide = round.open(exchange);
        let board = round.board.after(exchange.pick).after(exchange.answer);
        rounds.push(round);
        let lookahead = moves.answer(&ask::Lookahead { board });
        let replies = lookahead.map_or(&[][..], |lookahead| lookahead.replies(None));
        round = Round::new(moves, board, replies, guide);
    }
    rounds.push(round);
    rounds
}
