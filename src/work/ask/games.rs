//! Questions about many games at once.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
    time::Instant,
};

use crate::{
    analysis::{
        difficulty::{RatedGame, Task, rate_each},
        sweep::{cost, sweep_each},
    },
    formats::answers::{Class, Source},
    game::{Board, Pool, Rules},
    solver::SolveError,
    text::t,
    work::{Failure, Lane, MapNews, Need, Question, Rows, Worker, worker::Delivery},
};

/// Less work than this is over too soon to be timed.
const TIMED_UNITS: u64 = 30_000;

/// The cells are delivered as they are found, so the answer says only that all have come.
impl Question for Rows {
    type Answer = ();

    const LANE: Lane = Lane::Map;
    const CAN_WAIT: bool = true;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        let started = Instant::now();
        let send = worker.send;
        let missing: Vec<Rules> = worker.cells.missing(self).collect();
        sweep_each(&missing, self.detail, worker.control, |found| {
            send(Delivery::Map(MapNews::Cells(found.iter().map(|&(_, cell)| cell).collect())));
        })?;
        let units = cost(missing.into_iter(), self.detail);
        if units > TIMED_UNITS {
            send(Delivery::Map(MapNews::Pace(started.elapsed().as_secs_f64() / units as f64)));
        }
        Ok(())
    }

    fn doing(&self) -> String {
        t!("doing-sweep")
    }
}

/// The map's slow layers, in the order of the tasks. Like cells, the difficulties are delivered as they are
/// found. No two lists are equal, since comparing them in every frame would be slow.
#[derive(Clone, Debug, Eq)]
pub struct Difficulty {
    pub tasks: Arc<[Task]>,
}

impl PartialEq for Difficulty {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tasks, &other.tasks)
    }
}

impl Hash for Difficulty {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.tasks).hash(hasher);
    }
}

impl Question for Difficulty {
    type Answer = ();
    const LANE: Lane = Lane::Map;
    const IS_BULKY: bool = true;
    const CAN_WAIT: bool = true;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        let send = worker.send;
        let mut tasks = self.tasks.to_vec();
        tasks.retain(|&task| worker.cells.lacks(task));
        rate_each(&tasks, worker.control, |index, difficulty| {
            let game = RatedGame { rules: tasks[index].rules, difficulty };
            send(Delivery::Map(MapNews::Difficulty(game)));
        })?;
        Ok(())
    }

    fn doing(&self) -> String {
        t!("doing-study")
    }
}

/// The winning picks on a board that has the user's moves and another game's total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OtherTotal {
    pub board: Board,
}

impl Question for OtherTotal {
    /// `None` for a game that is too large to solve unasked.
    type Answer = Option<Pool>;

    const LANE: Lane = Lane::Map;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        if Need::of(self.board, &worker.control.budget).is_some() {
            return Ok(None);
        }
        match worker.analyst.winning_picks(self.board) {
            Err(SolveError::OverBudget(..)) => Ok(None),
            winning => Ok(Some(winning?)),
        }
    }

    fn doing(&self) -> String {
        t!("doing-sweep")
    }
}

/// Answers handed in for marking. No two are equal, since a file may change in between.
#[derive(Clone, Debug, Eq)]
pub struct Marks {
    pub source: Arc<Source>,
}

impl PartialEq for Marks {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source)
    }
}

impl Hash for Marks {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.source).hash(hasher);
    }
}

impl Question for Marks {
    type Answer = Arc<Class>;

    const IS_BULKY: bool = true;

    fn work_out(&self, worker: &mut Worker<'_>) -> Result<Self::Answer, Failure> {
        Ok(Arc::new(Class::mark(&self.source, worker.control)?))
    }

    fn doing(&self) -> String {
        t!("doing-marking")
    }
}
