//! Works on the questions whose answers are being read, and keeps those answers.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    time::Duration,
};

use foldhash::HashSet;

use super::{
    AnyQuestion, Cells, Failure, Job, Lane, MapNews, Need, Question, Spawner,
    question::{AnyAnswer, Erased},
    worker::{Delivery, Worker},
};
use crate::{
    analysis::Analyst,
    game::Rules,
    solver::{Budget, Progress, SolveError},
};

/// Past this many answers, those that are not in use are dropped. It is more than the longest game
/// asks for.
const KEPT_ANSWERS: usize = 25_000;

/// Who is reading answers. Each goes on wanting what it has missed until it begins to read anew, so
/// work goes on while no page is drawn, as in a window that is minimized.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// The views' updates, whose questions come first.
    Views,
    Page,
}

/// What one reader has read and not found.
#[derive(Default)]
struct Missed {
    in_order: Vec<AnyQuestion>,
    all: HashSet<AnyQuestion>,
    /// The [`Scheduler::round`] in which the reader last began.
    since: u64,
}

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
        let knows_its_memory = question.is_none_or(|question| question.knows_its_memory);
        match failure {
            Failure::Solve(SolveError::OverBudget(bytes, _)) if knows_its_memory => {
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

struct Kept {
    answer: AnyAnswer,
    /// The [`Scheduler::round`] in which it was last read.
    last_read: Cell<u64>,
}

pub struct Scheduler {
    pub spawner: Spawner,
    lanes: [LaneState; 3],
    answers: foldhash::HashMap<AnyQuestion, Kept>,
    /// By [`Reader`]. A page has only a shared reference, and yet its reading counts.
    missed: [RefCell<Missed>; 2],
    reader: Reader,
    /// It goes up whenever a reader begins.
    round: u64,
    /// The game that may be solved whatever it costs.
    consent: Option<Rules>,
}

impl Scheduler {
    pub fn new(spawner: Spawner) -> Self {
        Self {
            spawner,
            lanes: Default::default(),
            answers: foldhash::HashMap::default(),
            missed: Default::default(),
            reader: Reader::Page,
            round: 0,
            consent: None,
        }
    }

    /// The answer, if it is there. Otherwise the question is now wanted.
    pub fn answer<Q: Question>(&self, question: &Q) -> Option<&Q::Answer> {
        let answer = self.known(question);
        if answer.is_none() {
            self.ask(question.clone().into());
        }
        answer
    }

    /// The answer, if it is there. This asks for nothing.
    pub fn known<Q: Question>(&self, question: &Q) -> Option<&Q::Answer> {
        let kept = self.answers.get(question as &dyn Erased)?;
        kept.last_read.set(self.round);
        kept.answer.downcast_ref()
    }

    fn ask(&self, question: AnyQuestion) {
        if let Some(first) = question.starts_from()
            && !self.answers.contains_key(&first)
        {
            self.ask(first);
        }
        let mut missed = self.missed[self.reader as usize].borrow_mut();
        if missed.all.insert(question.clone()) {
            missed.in_order.push(question);
        }
    }

    /// What this reader has missed so far is no longer wanted, unless it is read again.
    pub fn begin_reading(&mut self, reader: Reader) {
        self.round += 1;
        self.reader = reader;
        *self.missed[reader as usize].get_mut() = Missed { since: self.round, ..Missed::default() };
    }

    /// Whatever is read outside the views' updates counts as the page's.
    pub fn end_reading(&mut self) {
        self.reader = Reader::Page;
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

    pub fn is_running(&self, lane: Lane) -> bool {
        self.lanes[lane as usize].running.is_some()
    }

    /// Works on the questions that are wanted, in the order in which they were read, and stops all
    /// others. Consent lasts for as long as its game is the one `on_screen`.
    pub fn work_on_wanted(&mut self, cells: &Cells, on_screen: Rules) {
        self.consent.take_if(|rules| *rules != on_screen);
        if self.answers.len() > KEPT_ANSWERS {
            self.drop_unread(|_| true);
        }
        let [of_views, of_page] = self.missed.each_mut().map(RefCell::get_mut);
        let mut wanted = of_views.in_order.clone();
        wanted.extend(of_page.in_order.iter().filter(|&one| !of_views.all.contains(one)).cloned());
        wanted.retain(|question| !self.answers.contains_key(question));
        wanted.sort_by_key(|question| question.can_wait);
        for lane in [Lane::Table, Lane::Search, Lane::Map] {
            self.work_in(lane, &wanted, cells);
        }
    }

    /// Drops the answers to such questions, except those that either reader has just read.
    fn drop_unread(&mut self, is_such: impl Fn(&AnyQuestion) -> bool) {
        let [of_views, of_page] = self.missed.each_mut().map(RefCell::get_mut);
        let since = of_views.since.min(of_page.since);
        self.answers.retain(|question, kept| !is_such(question) || kept.last_read.get() >= since);
    }

    fn work_in(&mut self, lane: Lane, wanted: &[AnyQuestion], cells: &Cells) {
        let open: Vec<AnyQuestion> =
            wanted.iter().filter(|question| question.lane == lane).cloned().collect();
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
            self.start(lane, cells);
        }
    }

    /// One job goes through all the open questions, so that quick ones are done by the next frame.
    fn start(&mut self, lane: Lane, cells: &Cells) {
        let mut queue = self.lanes[lane as usize].open.clone();
        if let Some((index, need)) = self.first_costly(&queue) {
            if index == 0 {
                self.lanes[lane as usize].halt = Some(Halt::Costly(need));
            }
            queue.truncate(index);
        }
        if queue.is_empty() {
            return;
        }
        for bulky in queue.iter().filter(|question| question.is_bulky) {
            self.drop_unread(|other| other.is_same_kind(bulky));
        }

        let known = self.known_starts(&queue);
        let questions = queue.clone();
        let cells = cells.clone();
        let job = self.spawner.spawn(move |control, send| {
            let mut worker = Worker { control, send, analyst: Analyst::new(control), known, cells };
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
            if let Some(board) = question.board
                && self.consent != Some(board.rules())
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

    /// Takes in the jobs' answers, and returns what they have found for the map.
    pub fn poll(&mut self) -> Vec<MapNews> {
        let mut news = Vec::new();
        for state in &mut self.lanes {
            let Some(running) = &mut state.running else { continue };
            let mut has_answers = false;
            let end = running.job.poll(|delivery| match delivery {
                Delivery::Answer(question, answer) => {
                    self.answers.insert(question, Kept { answer, last_read: self.round.into() });
                    has_answers = true;
                }
                Delivery::Map(found) => news.push(found),
            });
            if has_answers {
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
        }
        news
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
        if let Some(board) = state.open.first().and_then(|question| question.board) {
            self.consent = Some(board.rules());
        }
    }

    /// Stops a lane, and forgets its answers.
    pub fn clear(&mut self, lane: Lane) {
        self.lanes[lane as usize] = LaneState::default();
        self.answers.retain(|question, _| question.lane != lane);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::Board, work::ask};

    fn question(total: usize) -> ask::WinningPicks {
        ask::WinningPicks { board: Board::new(Rules::new(1, total as i64).unwrap()) }
    }

    fn scheduler() -> Scheduler {
        Scheduler::new(Spawner::new(Budget::default(), || {}))
    }

    fn work(scheduler: &mut Scheduler) {
        scheduler.work_on_wanted(&Cells::default(), Rules::default());
    }

    #[test]
    fn reading_asks_and_what_is_no_longer_read_is_stopped() {
        let mut scheduler = scheduler();
        let slow =
            ask::Evaluation { board: "32/430".parse::<crate::game::Position>().unwrap().board() };
        assert!(scheduler.known(&slow).is_none());
        work(&mut scheduler);
        assert!(!scheduler.is_running(Lane::Table));

        assert!(scheduler.answer(&slow).is_none());
        // The views' next reading leaves the page's alone.
        scheduler.begin_reading(Reader::Views);
        work(&mut scheduler);
        let first = AnyQuestion::from(ask::WinningPicks { board: slow.board });
        assert_eq!(scheduler.question(Lane::Table), Some(&first));
        assert!(scheduler.is_running(Lane::Table));

        scheduler.begin_reading(Reader::Page);
        work(&mut scheduler);
        assert!(!scheduler.is_running(Lane::Table));
    }

    #[test]
    fn a_full_cache_keeps_what_is_being_read() {
        let mut scheduler = scheduler();
        for total in 0..=KEPT_ANSWERS {
            scheduler.answer(&question(total));
        }
        work(&mut scheduler);
        while scheduler.is_running(Lane::Table) {
            scheduler.poll();
        }

        for (reader, total) in [(Reader::Views, 1), (Reader::Page, 2)] {
            scheduler.begin_reading(reader);
            assert!(scheduler.answer(&question(total)).is_some());
        }
        work(&mut scheduler);
        let is_kept = |total| scheduler.known(&question(total)).is_some();
        assert_eq!([1, 2, 3].map(is_kept), [true, true, false]);
    }
}
