//! Works questions out, on a job's thread.

use std::{collections::HashMap, sync::Arc, time::Instant};

use super::{Answer, Failure, Question, Submission};
use crate::{
    analysis::{
        Analyst, Cell, Detail,
        card::CardFinder,
        practice::Course,
        strategy::{Guide, LongestDefence, Lookahead, beat, easiest_reply, find_rule},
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
        let answer = match question.basis() {
            Some(basis) => {
                let basis = self.answer(&basis)?;
                self.build_on(basis, question)?
            }
            None => self.work_out(question)?,
        };
        self.deliver(question, answer.clone());
        Ok(answer)
    }

    /// Answers a question from the answer to its [`Question::basis`].
    fn build_on(&mut self, basis: Answer, question: &Question) -> Result<Answer, SolveError> {
        Ok(match (question, basis) {
            (&Question::Evaluation(board), Answer::WinningPicks(winning)) => {
                Answer::Evaluation(self.analyst.evaluate(board, winning)?)
            }
            (&Question::Line(board, pick), Answer::Evaluation(evaluation)) => {
                let first = match pick {
                    Some(pick) => evaluation.value_of(pick),
                    None => evaluation.best(),
                };
                match first {
                    Some(first) => Answer::Line(self.analyst.line(board, first)?),
                    None => Answer::Line(Vec::new()),
                }
            }
            (&Question::Rule(board, opening), Answer::Lookahead(ahead)) => {
                Answer::Rule(find_rule(board, &ahead, opening, self.control)?)
            }
            (&Question::Beaten(board, rule), Answer::Lookahead(ahead)) => {
                Answer::Beaten(beat(board, ahead.winning, rule, self.control)?)
            }
            (&Question::QuickestReplies(board), Answer::Lookahead(ahead)) => {
                Answer::QuickestReplies(self.analyst.quickest(board, ahead.replies(None))?)
            }
            _ => unreachable!("no other question has a basis"),
        })
    }

    /// Answers a question that starts from no other.
    fn work_out(&mut self, question: &Question) -> Result<Answer, Failure> {
        let control = self.control;
        Ok(match *question {
            Question::WinningPicks(board) => {
                Answer::WinningPicks(self.analyst.winning_picks(board)?)
            }
            Question::Lookahead(board) => {
                let ahead = Lookahead::of(board, &mut self.analyst)?;
                self.deliver(&Question::WinningPicks(board), Answer::WinningPicks(ahead.winning));
                Answer::Lookahead(Arc::new(ahead))
            }
            Question::Card(board, opening) => {
                Answer::Guide(CardFinder::find(board, opening, control)?.map(Guide::Card))
            }
            Question::EasiestReply(board, pick) => {
                Answer::Guide(easiest_reply(board, pick, control)?)
            }
            Question::LongestDefence(board, ref guide) => {
                Answer::Line(LongestDefence::new(guide, control).line(board)?)
            }
            Question::Course(start, ref guide) => {
                let course = Course::of(start, guide.as_ref(), &mut self.analyst, control)?;
                Answer::Course(Arc::new(course))
            }
            Question::SafeSums(rules) => {
                let start = Board::new(rules);
                let boards: Vec<Board> =
                    (0..=rules.total()).map(|sum| Board { sum, ..start }).collect();
                Answer::SafeSums(self.analyst.lost(start, &boards)?)
            }
            Question::Marks(Submission(ref source)) => {
                Answer::Marks(Arc::new(Class::mark(source, control)?))
            }
            Question::Twins(rules) => Answer::Twins(twins(rules, &mut self.analyst)?),
            Question::Search(rules) => {
                Answer::Searched(search(&Position::new(rules), Method::default(), control)?)
            }
            Question::Trace(ref start, method) => record(start, method, control)?,
            Question::Calls(board, style) => Answer::Calls(compare(board, style, control)?),
            Question::Rows(ref rows) => self.sweep(rows.detail)?,
            Question::Evaluation(_)
            | Question::Line(..)
            | Question::QuickestReplies(_)
            | Question::Rule(..)
            | Question::Beaten(..) => {
                unreachable!("these questions have a basis")
            }
        })
    }

    fn deliver(&mut self, question: &Question, answer: Answer) {
        self.known.insert(question.clone(), answer.clone());
        (self.send)(Delivery::Answer(question.clone(), answer));
    }

    fn sweep(&self, detail: Detail) -> Result<Answer, SolveError> {
        let started = Instant::now();
        let send = self.send;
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
