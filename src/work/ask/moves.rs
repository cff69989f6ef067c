//! Questions about who wins, and with which moves.

use crate::{
    analysis,
    game::{Board, Pool},
    text::t,
    work::{AnyQuestion, Failure, Question, Worker},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WinningPicks {
    pub board: Board,
}

impl Question for WinningPicks {
    type Answer = Pool;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        Ok(worker.analyst.winning_picks(self.board)?)
    }

    fn doing(&self) -> String {
        t!("doing-winner")
    }

    fn board(&self) -> Option<Board> {
        Some(self.board)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Evaluation {
    pub board: Board,
}

impl Question for Evaluation {
    type Answer = analysis::Evaluation;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        let winning = worker.answer(&WinningPicks { board: self.board })?;
        Ok(worker.analyst.evaluate(self.board, *winning)?)
    }

    fn doing(&self) -> String {
        t!("doing-lengths")
    }

    fn board(&self) -> Option<Board> {
        Some(self.board)
    }

    fn starts_from(&self) -> Option<AnyQuestion> {
        Some(WinningPicks { board: self.board }.into())
    }
}

/// Best play, or this pick and best play after it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    pub board: Board,
    pub pick: Option<u8>,
}

impl Question for Line {
    type Answer = Vec<u8>;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        let evaluation = worker.answer(&Evaluation { board: self.board })?;
        let first = match self.pick {
            Some(pick) => evaluation.value_of(pick),
            None => evaluation.best(),
        };
        let Some(first) = first else { return Ok(Vec::new()) };
        Ok(worker.analyst.line(self.board, first)?)
    }

    fn doing(&self) -> String {
        t!("doing-line")
    }

    fn board(&self) -> Option<Board> {
        Some(self.board)
    }

    fn starts_from(&self) -> Option<AnyQuestion> {
        Some(Evaluation { board: self.board }.into())
    }
}
