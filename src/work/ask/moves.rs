//! Questions about who wins, and with which moves.

use std::sync::Arc;

use crate::{
    analysis,
    game::{Board, Pool, Rules},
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

/// With reuse: for each sum from 0 to the total, whether whoever leaves it wins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SafeSums {
    pub rules: Rules,
}

impl Question for SafeSums {
    type Answer = Arc<[bool]>;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        let start = Board::new(self.rules);
        let boards: Vec<Board> = (0..=self.rules.total())
            .map(|sum| start.some_rounds_on(Pool::default(), sum))
            .collect();
        Ok(worker.analyst.lost(start, &boards)?.into())
    }

    fn doing(&self) -> String {
        t!("doing-replies")
    }
}
