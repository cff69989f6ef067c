//! Works questions out, on a job's thread.

use std::{collections::HashMap, sync::Arc};

use super::{
    AnyQuestion, Cells, Failure, Question,
    question::{AnyAnswer, Erased},
};
use crate::{
    analysis::{Analyst, Cell, difficulty::RatedGame},
    solver::Control,
};

pub enum Delivery {
    Answer(AnyQuestion, AnyAnswer),
    Map(MapNews),
}

/// What a question about many games finds on the way to its answer.
pub enum MapNews {
    Cells(Vec<Cell>),
    Difficulty(RatedGame),
    /// The seconds that this machine took for a unit of a sweep's work.
    Pace(f64),
}

pub struct Worker<'a> {
    pub(super) control: &'a Control,
    pub(super) send: &'a (dyn Fn(Delivery) + Sync),
    pub(super) analyst: Analyst,
    /// The answers that others can start from.
    pub(super) known: HashMap<AnyQuestion, AnyAnswer>,
    /// The map as it was when the job began, so that work goes on from what is done.
    pub(super) cells: Cells,
}

impl Worker<'_> {
    /// Works the answer out and delivers it, unless it is known.
    pub(super) fn answer<Q: Question>(&mut self, question: &Q) -> Result<Arc<Q::Answer>, Failure> {
        if let Some(known) = self.known.get(question as &dyn Erased)
            && let Ok(answer) = Arc::clone(known).downcast()
        {
            return Ok(answer);
        }
        let answer = question.work_out(self)?;
        Ok(self.deliver(question, answer))
    }

    pub(super) fn deliver<Q: Question>(
        &mut self,
        question: &Q,
        answer: Q::Answer,
    ) -> Arc<Q::Answer> {
        let question = AnyQuestion::from(question.clone());
        let answer = Arc::new(answer);
        self.known.insert(question.clone(), answer.clone());
        (self.send)(Delivery::Answer(question, answer.clone()));
        answer
    }
}
