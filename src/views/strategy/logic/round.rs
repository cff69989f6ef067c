//! One round of the proof: a row for each pick of the loser, with the answer that it leads with.

use std::cmp::Reverse;

use crate::{
    analysis::{
        Replies,
        card::{Step, may_have_card},
        strategy::{Guide, picks_answered},
    },
    game::{Board, Pool},
    session::Moves,
    work::{AnyQuestion, ask},
};

/// A pick of the loser, and the winner's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub pick: u8,
    pub answer: u8,
}

/// A board with the loser to move.
pub struct Round<'a> {
    pub board: Board,
    /// Empty until they are computed.
    pub rows: Vec<Row<'a>>,
    /// Its open row.
    pub opened: Option<Exchange>,
    /// The rule or card that has been followed to here.
    pub guide: Option<&'a Guide>,
}

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub pick: u8,
    /// Every answer that keeps the win.
    pub wins: Pool,
    /// The one that the row leads with. A pick that ends the game needs none.
    pub answer: Option<u8>,
    /// Why that one, once there is something to say.
    pub reason: Option<Reason<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason<'a> {
    /// This step of the round's guide gives it.
    Step(Step),
    /// After it, this guide takes over.
    TakesOver(&'a Guide),
    /// No guide was found after any answer, and this one wins against most picks: this many.
    AnswersMost(usize),
    Quickest,
}

impl<'a> Row<'a> {
    pub fn exchange(self) -> Option<Exchange> {
        Some(Exchange { pick: self.pick, answer: self.answer? })
    }

    pub fn takeover(self) -> Option<&'a Guide> {
        if let Some(Reason::TakesOver(guide)) = self.reason { Some(guide) } else { None }
    }

    fn leading_with(self, answer: u8, reason: Reason<'a>) -> Self {
        Self { answer: Some(answer), reason: Some(reason), ..self }
    }
}

impl<'a> Round<'a> {
    pub(super) fn new(
        moves: Moves<'a>,
        board: Board,
        replies: &[Replies],
        guide: Option<&'a Guide>,
    ) -> Self {
        let mut rows = Vec::new();
        for &Replies { pick, wins } in replies {
            let row = Row { pick, wins, answer: wins.smallest(), reason: None };
            rows.push(match guide {
                Some(guide) => guided(row, board, guide),
                None => unguided(row, board, replies, moves),
            });
        }
        Self { board, rows, opened: None, guide }
    }

    pub fn row(&self, pick: u8) -> Option<Row<'a>> {
        self.rows.iter().copied().find(|row| row.pick == pick)
    }

    pub fn keeps_win(&self, exchange: Exchange) -> bool {
        self.row(exchange.pick).is_some_and(|row| row.wins.contains(exchange.answer))
    }

    /// Opens a row, and returns the guide that leads on from there. An open row keeps its answer,
    /// even if an easier one is found later.
    pub(super) fn open(&mut self, exchange: Exchange) -> Option<&'a Guide> {
        self.opened = Some(exchange);
        let row = self.rows.iter_mut().find(|row| row.pick == exchange.pick)?;
        if row.answer == Some(exchange.answer) {
            return self.guide.or(row.takeover());
        }
        row.answer = Some(exchange.answer);
        row.reason = None;
        None
    }

    /// The answer that wins against most picks, and against how many, if it is worth remembering:
    /// where no guide answers, and it wins against more than half of them.
    pub fn common_answer(&self) -> Option<(u8, usize)> {
        if self.guide.is_some() {
            return None;
        }
        let count = |answer: u8| self.rows.iter().filter(|row| row.wins.contains(answer)).count();
        let suggested = self.rows.iter().filter_map(|row| row.answer);
        let answer = suggested.min_by_key(|&answer| (Reverse(count(answer)), answer))?;
        let beaten = count(answer);
        if 2 * beaten > self.rows.len() { Some((answer, beaten)) } else { None }
    }

    /// What it takes to suggest an answer for each row, where no guide does.
    pub(super) fn questions(&self) -> Vec<AnyQuestion> {
        let mut questions = Vec::new();
        if self.guide.is_some() || self.rows.is_empty() || self.board.rules.reuse() {
            return questions;
        }
        questions.push(ask::QuickestReplies { board: self.board }.into());
        if may_have_card(self.board) {
            for row in self.rows.iter().filter(|row| needs_search(self.board, row)) {
                questions.push(ask::EasiestReply { board: self.board, pick: row.pick }.into());
            }
        }
        questions
    }
}

fn needs_search(board: Board, row: &Row<'_>) -> bool {
    !row.wins.is_empty() && board.after(row.pick).finishing_picks().is_empty()
}

fn guided<'a>(row: Row<'a>, board: Board, guide: &Guide) -> Row<'a> {
    match guide.reply(board, row.pick) {
        Some(reply) => row.leading_with(reply.pick, Reason::Step(reply.step)),
        None => row,
    }
}

fn unguided<'a>(row: Row<'a>, board: Board, round: &[Replies], moves: Moves<'a>) -> Row<'a> {
    let finishing = board.after(row.pick).finishing_picks().shared_with(row.wins);
    if let Some(answer) = finishing.smallest() {
        return row.leading_with(answer, Reason::Step(Step::Finish));
    }
    let easiest = moves.answer(&ask::EasiestReply { board, pick: row.pick });
    if let Some(Some(guide)) = easiest
        && let Some(answer) = guide.opening()
    {
        return row.leading_with(answer, Reason::TakesOver(guide));
    }

    let all_quickest = moves.answer(&ask::QuickestReplies { board });
    let quickest = all_quickest.and_then(|rows| rows.iter().find(|other| other.pick == row.pick));
    let quickest = quickest.map_or(Pool::default(), |row| row.wins);
    let best_of = |answers: Pool| {
        let rank = |answer| (Reverse(picks_answered(round, answer)), !quickest.contains(answer));
        answers.iter().min_by_key(|&answer| rank(answer))
    };
    if easiest.is_some()
        && let Some(answer) = best_of(row.wins)
    {
        return row.leading_with(answer, Reason::AnswersMost(picks_answered(round, answer)));
    }
    match best_of(quickest) {
        Some(answer) => row.leading_with(answer, Reason::Quickest),
        None => row,
    }
}
