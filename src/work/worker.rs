//! Works questions out, on a job's thread.

use std::{collections::HashMap, sync::Arc, time::Instant};

use super::{Answer, Failure, Question};
use crate::{
    analysis::{
        Analyst, Cell, Detail,
        strategy::{Lookahead, beat, find_rule},
        sweep::{cost, sweep_each},
        trace::{Trace, compare, smaller_game, twins},
    },
    formats::answers::Class,
    game::{Board, InputError, Position, Rules},
    solver::{Control, Method, SolveError, search},
};

pub enum Delivery {
    Answer(Question, Answer),
    Cells(Vec<Cell>),
    /// The seconds that this machine took for a unit of a sweep's work.
    Pace(f64),
}

/// Less work than this is over too soon to be timed.
const TIMED_UNITS: u64 = 30_000;

pub struct Worker<'a> {
    pub control: &'a Control,
    pub send: &'a (dyn Fn(Delivery) + Sync),
    pub analyst: Analyst,
    /// The answers that others can start from.
    pub known: HashMap<Question, Answer>,
    /// The games that a question about rows has left to solve.
    pub missing: Vec<Rules>,
}

impl Worker<'_> {
    /// Delivers the answer, after that of the question which it starts from.
    pub fn answer(&mut self, question: &Question) -> Result<Answer, Failure> {
        if let Some(answer) = self.known.get(question) {
            return Ok(answer.clone());
        }
        let basis = question.basis().map(|basis| self.answer(&basis)).transpose()?;
        let (control, analyst) = (self.control, &mut self.analyst);
        let answer = match (question, basis) {
            (&Question::WinningPicks(board), _) => {
                Answer::WinningPicks(analyst.winning_picks(board)?)
            }
            (&Question::Evaluation(board), Some(Answer::WinningPicks(winning))) => {
                Answer::Evaluation(analyst.evaluate(board, winning)?)
            }
            (&Question::Line(board, pick), Some(Answer::Evaluation(evaluation))) => {
                let first = pick.map_or(evaluation.best(), |pick| evaluation.value_of(pick));
                Answer::Line(first.map_or(Ok(Vec::new()), |first| analyst.line(board, first))?)
            }
            (&Question::Lookahead(board), _) => {
                let ahead = Lookahead::of(board, analyst)?;
                self.deliver(&Question::WinningPicks(board), Answer::WinningPicks(ahead.winning));
                Answer::Lookahead(Arc::new(ahead))
            }
            (&Question::Rule(board, only), Some(Answer::Lookahead(ahead))) => {
                Answer::Rule(find_rule(board, &ahead, only, control)?)
            }
            (&Question::Beaten(board, rule), Some(Answer::Lookahead(ahead))) => {
                Answer::Beaten(beat(board, ahead.winning, rule, control)?)
            }
            (&Question::SafeSums(rules), _) => {
                let boards: Vec<Board> =
                    (0..=rules.total()).map(|sum| Board { sum, ..Board::new(rules) }).collect();
                Answer::SafeSums(analyst.lost(Board::new(rules), &boards)?)
            }
            (
                Question::Evaluation(_)
                | Question::Line(..)
                | Question::Rule(..)
                | Question::Beaten(..),
                _,
            ) => unreachable!("it has its basis"),
            (Question::Marks(submission), _) => {
                Answer::Marks(Arc::new(Class::mark(&submission.0, control)?))
            }
            (&Question::Twins(rules), _) => Answer::Twins(twins(rules, analyst)?),
            (&Question::Search(rules), _) => {
                Answer::Searched(search(&Position::new(rules), Method::default(), control)?)
            }
            (Question::Trace(start, method), _) => record(start, *method, control)?,
            (&Question::Calls(board, style), _) => Answer::Calls(compare(board, style, control)?),
            (Question::Rows(rows), _) => self.sweep(rows.detail)?,
        };
        Ok(self.deliver(question, answer))
    }

    fn deliver(&mut self, question: &Question, answer: Answer) -> Answer {
        self.known.insert(question.clone(), answer.clone());
        (self.send)(Delivery::Answer(question.clone(), answer.clone()));
        answer
    }

    fn sweep(&self, detail: Detail) -> Result<Answer, SolveError> {
        let (started, send) = (Instant::now(), self.send);
        sweep_each(&self.missing, detail, self.control, |found| {
            send(Delivery::Cells(found.iter().map(|&(_, cell)| cell).collect()))
        })?;
        let units = cost(self.missing.iter().copied(), detail);
        if units > TIMED_UNITS {
            send(Delivery::Pace(started.elapsed().as_secs_f64() / units as f64));
        }
        Ok(Answer::Rows)
    }
}

fn record(start: &Position, method: Method, control: &Control) -> Result<Answer, SolveError> {
    Ok(match Trace::record(start, method, control) {
        Err(limit @ (SolveError::TraceTooLong | SolveError::Input(InputError::SearchMax(_)))) => {
            Answer::TooLarge(limit, smaller_game(start.rules(), method, control)?)
        }
        recorded => Answer::Trace(Arc::new(recorded?)),
    })
}
