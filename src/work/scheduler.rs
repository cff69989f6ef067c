//! Runs the questions that are wanted, and keeps their answers.

use std::{
    cell::{self, RefCell},
    collections::{HashMap, HashSet},
    time::{Duration, Instant},
};

use super::{
    AnyQuestion, Cells, Change, Estimate, Failure, Job, Lane, Need, Question, Rows, Spawner, ask,
    cells::is_slow,
    question::{AnyAnswer, Erased},
    worker::{Delivery, Worker},
};
use crate::{
    analysis::{Analyst, Cell, difficulty::RatedGame},
    game::Rules,
    solver::{Budget, Progress, SolveError},
};

/// Past this many answers, those that are not in use are dropped. It is more than the longest game
/// asks for.
const KEPT_ANSWERS: usize = 25_000;

/// An estimate takes a millisecond, which is too much for every frame.
const ESTIMATE_LASTS: Duration = Duration::from_millis(500);

/// Why a lane's next question is not being worked on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    Stopped,
    Failed(Failure),
    /// It waits for the user's consent to this much time and memory.
    Costly(Need),
}

impl Halt {
    /// A question that was over the budget can be offered with more memory.
    fn after(failure: Failure, question: Option<&AnyQuestion>, budget: &Budget) -> Self {
        // A trace cannot tell ahead how much it needs.
        let is_trace = question.and_then(AnyQuestion::as_kind::<ask::Trace>).is_some();
        match failure {
            Failure::Solve(SolveError::OverBudget(bytes, _)) if !is_trace => {
                Self::Costly(Need::new(bytes, None, budget))
            }
            failure => Self::Failed(failure),
        }
    }
}

/// What a lane with an open question is doing.
#[derive(Debug, PartialEq)]
pub enum Status<'a> {
    Running { progress: Progress, age: Duration },
    Halted(&'a Halt),
}

#[derive(Default)]
struct LaneState {
    /// The wanted questions that have no answer, by priority.
    open: Vec<AnyQuestion>,
    running: Option<RunningJob>,
    /// It lasts until a retry, or until another question comes first.
    halt: Option<Halt>,
}

struct RunningJob {
    job: Job<Delivery>,
    /// The questions that it has still to answer.
    queue: Vec<AnyQuestion>,
}

#[derive(Clone, Copy)]
struct DatedEstimate {
    made: Instant,
    estimate: Estimate,
}

struct Kept {
    answer: AnyAnswer,
    /// The [`Scheduler::round`] in which it was last read.
    last_read: cell::Cell<u64>,
}

pub struct Scheduler {
    pub spawner: Spawner,
    lanes: [LaneState; 3],
    answers: HashMap<AnyQuestion, Kept>,
    /// It goes up with each list of wanted questions.
    round: u64,
    cells: Cells,
    seconds_per_unit: Option<f64>,
    estimates: RefCell<HashMap<Rows, DatedEstimate>>,
    /// The game that may be solved whatever it costs, for as long as it stays on screen.
    consent: Option<Rules>,
}

impl Scheduler {
    pub fn new(spawner: Spawner, saved: &[Cell], rated: &[RatedGame]) -> Self {
        let mut cells = Cells::default();
        for &cell in saved {
            cells.insert(cell);
        }
        for &game in rated {
            cells.insert_difficulty(game);
        }
        Self {
            spawner,
            lanes: Default::default(),
            answers: HashMap::new(),
            round: 1,
            cells,
            seconds_per_unit: None,
            consent: None,
            estimates: RefCell::default(),
        }
    }

    pub fn answer<Q: Question>(&self, question: &Q) -> Option<&Q::Answer> {
        let kept = self.answers.get(question as &dyn Erased)?;
        kept.last_read.set(self.round);
        kept.answer.downcast_ref()
    }

    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    pub fn status(&self, lane: Lane) -> Option<Status<'_>> {
        let state = &self.lanes[lane as usize];
        if let Some(RunningJob { job, .. }) = &state.running {
            return Some(Status::Running {
                progress: job.control.progress(),
                age: job.started.elapsed(),
            });
        }
        state.halt.as_ref().map(Status::Halted)
    }

    /// The question that a lane's status is about.
    pub fn question(&self, lane: Lane) -> Option<&AnyQuestion> {
        self.lanes[lane as usize].open.first()
    }

    /// How long this much work takes, once this machine has been timed.
    pub fn time_for(&self, units: u64) -> Option<Duration> {
        self.seconds_per_unit.map(|pace| Duration::from_secs_f64(units as f64 * pace))
    }

    pub fn is_running(&self, lane: Lane) -> bool {
        self.lanes[lane as usize].running.is_some()
    }

    /// `None` if no cell is missing.
    pub fn estimate(&self, rows: &Rows) -> Option<Estimate> {
        self.cells.missing(rows).next()?;
        let mut estimates = self.estimates.borrow_mut();
        estimates.retain(|_, dated| dated.made.elapsed() < ESTIMATE_LASTS);
        let dated = estimates.entry(rows.clone()).or_insert_with(|| {
            let time_for = |units| self.time_for(units);
            let estimate = Estimate::of(rows, &self.cells, &self.spawner.budget, time_for);
            DatedEstimate { made: Instant::now(), estimate }
        });
        Some(dated.estimate)
    }

    /// Works on these questions from now on, the earlier ones first, and on no others.
    pub fn want(&mut self, wanted: &[AnyQuestion]) {
        if self.answers.len() > KEPT_ANSWERS {
            let wanted: HashSet<&AnyQuestion> = wanted.iter().collect();
            // A view may list only what it lacks, but it has read the rest to find that out.
            self.answers.retain(|question, kept| {
                wanted.contains(question) || kept.last_read.get() == self.round
            });
        }
        self.round += 1;
        if let Some(rules) = self.consent
            && !wanted.iter().filter_map(AnyQuestion::board).any(|board| board.rules == rules)
        {
            self.consent = None;
        }
        for lane in [Lane::Table, Lane::Search, Lane::Map] {
            self.want_in(lane, wanted);
        }
    }

    fn want_in(&mut self, lane: Lane, wanted: &[AnyQuestion]) {
        let open: Vec<AnyQuestion> = wanted
            .iter()
            .filter(|question| question.lane() == lane && !self.answers.contains_key(*question))
            .cloned()
            .collect();
        let must_wait =
            lane == Lane::Map && (self.is_running(Lane::Table) || self.is_running(Lane::Search));

        let state = &mut self.lanes[lane as usize];
        if state.open.first() != open.first() {
            state.halt = None;
        }
        if let Some(running) = &state.running
            && (must_wait || open.is_empty() || running.queue.first() != open.first())
        {
            state.running = None;
        }
        state.open = open;
        if !must_wait && state.running.is_none() && state.halt.is_none() {
            self.start(lane);
        }
    }

    /// One job goes through all the open questions, so that quick ones are done by the next frame.
    fn start(&mut self, lane: Lane) {
        let mut queue = self.lanes[lane as usize].open.clone();
        if let Some((index, need)) = self.first_costly(&queue) {
            if index == 0 {
                self.lanes[lane as usize].halt = Some(Halt::Costly(need));
            }
            queue.truncate(index);
        }
        let Some(first) = queue.first() else { return };
        if first.is_bulky() {
            self.answers.retain(|other, _| !other.is_same_kind(first));
        }
        let mut missing = Vec::new();
        if let Some(rows) = first.as_kind::<Rows>() {
            missing.extend(self.cells.missing(rows));
        }
        let mut tasks_left = Vec::new();
        if let Some(difficulty) = first.as_kind::<ask::Difficulty>() {
            tasks_left.extend(difficulty.tasks.iter().filter(|&&task| self.cells.lacks(task)));
        }
        // These two get jobs of their own, since the work before them can change what they lack.
        let fills_map = |other: &AnyQuestion| {
            other.as_kind::<Rows>().is_some() || other.as_kind::<ask::Difficulty>().is_some()
        };
        if let Some(index) = queue.iter().position(fills_map) {
            queue.truncate(index.max(1));
        }

        let known = self.known_starts(&queue);
        let questions = queue.clone();
        let job = self.spawner.spawn(move |control, send| {
            let mut worker = Worker {
                control,
                send,
                analyst: Analyst::new(control),
                known,
                missing,
                tasks_left,
            };
            for question in &questions {
                question.put_to(&mut worker)?;
            }
            Ok(())
        });
        self.lanes[lane as usize].running = Some(RunningJob { job, queue });
    }

    /// The index of the first question that waits for the user's consent, and what it would take.
    fn first_costly(&self, questions: &[AnyQuestion]) -> Option<(usize, Need)> {
        for (index, question) in questions.iter().enumerate() {
            if let Some(board) = question.board()
                && self.consent != Some(board.rules)
                && let Some(need) = Need::of(board, &self.spawner.budget)
            {
                return Some((index, need));
            }
        }
        None
    }

    /// The answers at hand that these questions start from, directly or not.
    fn known_starts(&self, questions: &[AnyQuestion]) -> HashMap<AnyQuestion, AnyAnswer> {
        let mut known = HashMap::new();
        for question in questions {
            let mut next = question.starts_from();
            while let Some(starts_from) = next {
                next = starts_from.starts_from();
                if let Some(kept) = self.answers.get(&starts_from) {
                    known.insert(starts_from, kept.answer.clone());
                }
            }
        }
        known
    }

    /// Takes in the jobs' news. If there was any, returns what is worth saving, and
    /// [`Self::want`] must be called again.
    pub fn poll(&mut self) -> Option<Vec<Change>> {
        let mut has_news = false;
        let mut changes = Vec::new();
        for state in &mut self.lanes {
            let Some(running) = &mut state.running else { continue };
            let end = running.job.poll(|delivery| {
                has_news = true;
                match delivery {
                    Delivery::Answer(question, answer) => {
                        self.answers.insert(question, Kept { answer, last_read: 0.into() });
                    }
                    Delivery::Difficulty(game) => {
                        self.cells.insert_difficulty(game);
                        if !game.rules.reuse() {
                            changes.push(Change::Difficulty(game));
                        }
                    }
                    Delivery::Pace(seconds) => self.seconds_per_unit = Some(seconds),
                    Delivery::Cells(cells) => {
                        let slow: Vec<Cell> =
                            cells.iter().copied().filter(|cell| is_slow(cell.rules)).collect();
                        if !slow.is_empty() {
                            changes.push(Change::Cells(slow));
                        }
                        for cell in cells {
                            self.cells.insert(cell);
                        }
                    }
                }
            });
            if has_news {
                running.queue.retain(|question| !self.answers.contains_key(question));
                state.open.retain(|question| !self.answers.contains_key(question));
            }
            let Some(end) = end else { continue };
            // A job may run ahead to a question that is no longer wanted, and fail there.
            if let Err(failure) = end
                && running.queue.first() == state.open.first()
            {
                state.halt = Some(Halt::after(failure, state.open.first(), &self.spawner.budget));
            }
            state.running = None;
            has_news = true;
        }
        if has_news { Some(changes) } else { None }
    }

    /// Stops all but the map. Nothing more is taken from the work, even if it has been sent already.
    pub fn stop(&mut self) {
        for lane in [Lane::Table, Lane::Search] {
            let state = &mut self.lanes[lane as usize];
            if state.running.is_some() {
                state.running = None;
                state.halt = Some(Halt::Stopped);
            }
        }
    }

    /// Lets a lane that was stopped, or has failed, go on.
    pub fn retry(&mut self, lane: Lane) {
        self.lanes[lane as usize].halt = None;
    }

    /// Gives a costly question the time and the memory that it waits for.
    pub fn allow(&mut self, lane: Lane) {
        let state = &mut self.lanes[lane as usize];
        let Some(Halt::Costly(need)) = state.halt.take() else { return };
        self.spawner.budget.raise_to(need.bytes);
        if let Some(board) = state.open.first().and_then(AnyQuestion::board) {
            self.consent = Some(board.rules);
        }
    }

    /// Forgets the rows that are computed on request, and the studies.
    pub fn forget_slow_rows(&mut self) {
        self.lanes[Lane::Map as usize] = LaneState::default();
        self.cells.forget_slow();
        self.answers.retain(|question, _| question.lane() != Lane::Map);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Board;

    fn question(total: usize) -> ask::WinningPicks {
        ask::WinningPicks { board: Board::new(Rules::new(1, total as i64).unwrap()) }
    }

    #[test]
    fn a_full_cache_keeps_what_is_wanted_and_what_is_being_read() {
        let mut scheduler = Scheduler::new(Spawner::new(Budget::default(), || {}), &[], &[]);
        let all: Vec<AnyQuestion> =
            (0..=KEPT_ANSWERS).map(|total| question(total).into()).collect();
        scheduler.want(&all);
        while scheduler.is_running(Lane::Table) {
            scheduler.poll();
        }

        // A view that lists only what it lacks has read this one on the way.
        assert!(scheduler.answer(&question(1)).is_some());
        scheduler.want(&[question(2).into()]);
        let is_kept = |total| scheduler.answer(&question(total)).is_some();
        assert_eq!([1, 2, 3].map(is_kept), [true, true, false]);
    }
}
