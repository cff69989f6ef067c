//! Questions about the memoized search.

use std::sync::Arc;

use crate::{
    analysis::trace::{self, Comparison, compare, twins},
    game::{Board, InputError, Player, Position, Rules},
    solver::{Method, Searched, SolveError, Style, search},
    text::t,
    work::{Failure, Lane, Question, Worker},
};

/// The memoized search's winner and counters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Search {
    pub rules: Rules,
}

impl Question for Search {
    type Answer = Searched;

    const LANE: Lane = Lane::Search;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        Ok(search(&Position::new(self.rules), Method::default(), worker.control)?)
    }

    fn doing(&self) -> String {
        t!("doing-search")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trace {
    pub start: Position,
    pub method: Method,
}

impl Question for Trace {
    /// The error is the limit that the search is past. Trying again would not help, so it is an answer.
    type Answer = Result<Arc<trace::Trace>, SolveError>;

    const LANE: Lane = Lane::Search;
    const IS_BULKY: bool = true;
    const KNOWS_ITS_MEMORY: bool = false;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        match trace::Trace::record(&self.start, self.method, worker.control) {
            Err(
                limit @ (SolveError::TraceTooLong | SolveError::Input(InputError::SearchMax(_))),
            ) => Ok(Err(limit)),
            recorded => Ok(Ok(Arc::new(recorded?))),
        }
    }

    fn doing(&self) -> String {
        t!("doing-trace")
    }
}

/// Where a search ends, without keeping its trace. There is no answer for one that is too large.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LastStep(pub Trace);

impl Question for LastStep {
    type Answer = Option<usize>;

    const LANE: Lane = Lane::Search;
    const CAN_WAIT: bool = true;
    const KNOWS_ITS_MEMORY: bool = false;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        Ok(self.0.work_out(worker)?.ok().map(|trace| trace.last_step()))
    }

    fn doing(&self) -> String {
        self.0.doing()
    }
}

/// With the memo and without.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Calls {
    pub board: Board,
    pub style: Style,
}

impl Question for Calls {
    type Answer = Comparison;

    const LANE: Lane = Lane::Search;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        Ok(compare(self.board, self.style, worker.control)?)
    }

    fn doing(&self) -> String {
        t!("doing-counts")
    }
}

/// Two boards with the same sum and opposite winners.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Twins {
    pub rules: Rules,
}

impl Question for Twins {
    type Answer = Option<[(Board, Player); 2]>;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        Ok(twins(self.rules, &mut worker.analyst)?)
    }

    fn doing(&self) -> String {
        t!("doing-replies")
    }
}
