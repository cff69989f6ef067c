//! One round: a row for each move of the loser, with its answer.

use std::cmp::Reverse;

use super::guide_in_force::has_easiest_reply;
use crate::{
    analysis::{
        Replies,
        card::Step,
        strategy::{Guide, picks_answered},
    },
    game::{Board, Pool},
    session::Moves,
    work::ask,
};

/// A board with the loser to move.
#[derive(Clone)]
pub struct Round {
    pub board: Board,
    /// Without a guide, there are none until they are computed.
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub pick: u8,
    /// A move that ends the game needs none.
    pub answer: Option<u8>,
    /// Every answer that keeps the win, once they are computed.
    pub wins: Option<Pool>,
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// This step of the guide gives the answer.
    Step(Step),
    RuleTakesOver,
    CardTakesOver,
}

impl Round {
    /// `replies` are empty until they are computed.
    pub(super) fn guided(board: Board, replies: &[Replies], guide: &Guide) -> Self {
        let mut rows = Vec::new();
        if board.is_over() {
            return Self { board, rows };
        }
        for pick in board.free() {
            let reply = guide.reply(board, pick);
            rows.push(Row {
                pick,
                answer: reply.map(|reply| reply.pick),
                wins: replies.iter().find(|row| row.pick == pick).map(|row| row.wins),
                reason: reply.map(|reply| Reason::Step(reply.step)),
            });
        }
        Self { board, rows }
    }

    pub(super) fn unguided(moves: Moves<'_>, board: Board, replies: &[Replies]) -> Self {
        let mut rows = Vec::new();
        for &Replies { pick, wins } in replies {
            let mut row = Row { pick, answer: None, wins: Some(wins), reason: None };
            if let Some(answer) = board.after(pick).finishing_picks().shared_with(wins).smallest() {
                row.answer = Some(answer);
                row.reason = Some(Reason::Step(Step::Finish));
            } else if let Some(guide) = takeover(moves, board, pick) {
                row.answer = guide.opening();
                let is_rule = guide.rule().is_some();
                row.reason =
                    Some(if is_rule { Reason::RuleTakesOver } else { Reason::CardTakesOver });
            } else {
                // The same answer to many moves is the least to remember.
                row.answer =
                    wins.iter().min_by_key(|&answer| Reverse(picks_answered(replies, answer)));
            }
            rows.push(row);
        }
        Self { board, rows }
    }

    pub fn row(&self, pick: u8) -> Option<Row> {
        self.rows.iter().copied().find(|row| row.pick == pick)
    }

    /// The moves whose rows are of this kind.
    pub fn picks(&self, is_wanted: impl Fn(&Row) -> bool) -> Pool {
        self.rows.iter().filter(|row| is_wanted(row)).map(|row| row.pick).collect()
    }

    /// The answer that more than half of the rows have.
    pub fn common_answer(&self) -> Option<u8> {
        let is_common =
            |&answer: &u8| 2 * self.picks(|row| row.answer == Some(answer)).len() > self.rows.len();
        self.board.free().iter().find(is_common)
    }

    /// Asks for the rule or card after each row. Returns whether all those searches have ended.
    pub(super) fn ask_for_takeovers(&self, moves: Moves<'_>) -> bool {
        let mut has_all = true;
        for row in &self.rows {
            if has_easiest_reply(self.board, row.pick) {
                let question = ask::EasiestReply { board: self.board, pick: row.pick };
                has_all &= moves.answer(&question).is_some();
            }
        }
        has_all
    }
}

/// The guide whose opening answers this move. Besides the short search that each row gets, there may
/// have been a full one while that position was on the board.
fn takeover(moves: Moves<'_>, board: Board, pick: u8) -> Option<&Guide> {
    if let Some(Some(guide)) = moves.answer(&ask::EasiestReply { board, pick }) {
        return Some(guide);
    }
    moves.guide(board.after(pick))?.ok()
}
