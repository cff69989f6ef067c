//! Runs the questions that are wanted, and keeps their answers.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    iter, mem,
    time::{Duration, Instant},
};

use super::{
    Answer, Cells, Failure, Job, Lane, Need, Question, Rows, Spawner,
    cells::is_slow,
    worker::{Delivery, Worker},
};
use crate::{
    analysis::{Analyst, Cell, sweep::cost},
    game::{Board, Rules},
    solver::{Progress, SolveError, table::Subsets},
};

/// Past this many answers, those that are not wanted are dropped. It is more than the longest game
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

/// What a lane with an open question is doing.
#[derive(Debug, PartialEq)]
pub enum Status<'a> {
    Running { progress: Progress, age: Duration },
    Halted(&'a Halt),
}

/// The state of a lane.
#[derive(Default)]
struct Track {
    /// The wanted questions that have no answer, by priority.
    open: Vec<Question>,
    /// The job, and the questions that it has still to answer.
    job: Option<(Job<Delivery>, Vec<Question>)>,
    /// It lasts until a retry, or until another question comes first.
    halt: Option<Halt>,
}

pub struct Scheduler {
    pub spawner: Spawner,
    tracks: [Track; 3],
    answers: HashMap<Question, Answer>,
    cells: Cells,
    seconds_per_unit: Option<f64>,
    /// When each was made, the work that was left, and all the work.
    estimates: RefCell<HashMap<Rows, (Instant, u64, u64)>>,
    /// The game that may be solved whatever it costs, for as long as it stays on screen.
    consent: Option<Rules>,
}

impl Scheduler {
    pub fn new(spawner: Spawner, saved: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells = Cells::default();
        saved.into_iter().for_each(|cell| cells.insert(cell));
        Self {
            spawner,
            tracks: Default::default(),
            answers: HashMap::new(),
            cells,
            seconds_per_unit: None,
            consent: None,
            estimates: RefCell::default(),
        }
    }

    pub fn answer(&self, question: &Question) -> Option<&Answer> {
        self.answers.get(question)
    }

    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    pub fn status(&self, lane: Lane) -> Option<Status<'_>> {
        let track = &self.tracks[lane as usize];
        let running = track.job.as_ref().map(|(job, _)| Status::Running {
            progress: job.control.progress(),
            age: job.started.elapsed(),
        });
        running.or(track.halt.as_ref().map(Status::Halted))
    }

    /// The question that a lane's status is about.
    pub fn question(&self, lane: Lane) -> Option<&Question> {
        self.tracks[lane as usize].open.first()
    }

    /// How long this much work takes, once this machine has been timed.
    pub fn time_for(&self, units: u64) -> Option<Duration> {
        self.seconds_per_unit.map(|pace| Duration::from_secs_f64(units as f64 * pace))
    }

    pub fn is_running(&self, lane: Lane) -> bool {
        self.tracks[lane as usize].job.is_some()
    }

    /// Of the work for these rows that fits the budget, the share that is done and the time for the
    /// rest. `None` if no cell is missing.
    pub fn estimate(&self, rows: &Rows) -> Option<(f32, Option<Duration>)> {
        self.cells.missing(rows).next()?;
        let fits = |&rules: &Rules| {
            self.spawner.budget.afford(Subsets::of(Board::new(rules)).rough_bytes()).is_ok()
        };
        let mut kept = self.estimates.borrow_mut();
        kept.retain(|_, (made, ..)| made.elapsed() < ESTIMATE_LASTS);
        let &mut (_, left, all) = kept.entry(rows.clone()).or_insert_with(|| {
            (
                Instant::now(),
                cost(self.cells.missing(rows).filter(fits), rows.detail),
                cost(rows.games().filter(fits), rows.detail),
            )
        });
        Some((1.0 - left as f32 / all.max(1) as f32, self.time_for(left)))
    }

    /// Works on these questions from now on, the earlier ones first, and on no others.
    pub fn want(&mut self, wanted: &[Question]) {
        if self.answers.len() > KEPT_ANSWERS {
            let wanted: HashSet<&Question> = wanted.iter().collect();
            self.answers.retain(|question, _| wanted.contains(question));
        }
        self.consent.take_if(|&mut rules| {
            !wanted.iter().filter_map(Question::board).any(|board| board.rules == rules)
        });
        for lane in [Lane::Table, Lane::Search, Lane::Map] {
            let may_run = lane != Lane::Map
                || !self.is_running(Lane::Table) && !self.is_running(Lane::Search);
            let open = wanted
                .iter()
                .filter(|question| question.lane() == lane && !self.answers.contains_key(question));
            let (open, track): (Vec<_>, _) =
                (open.cloned().collect(), &mut self.tracks[lane as usize]);
            track.halt.take_if(|_| track.open.first() != open.first());
            track
                .job
                .take_if(|(_, queue)| !may_run || open.is_empty() || queue.first() != open.first());
            track.open = open;
            if may_run && track.job.is_none() && track.halt.is_none() {
                self.tracks[lane as usize].job = self.start(lane);
            }
        }
    }

    /// One job goes through all the open questions, so that quick ones are done by the next frame.
    fn start(&mut self, lane: Lane) -> Option<(Job<Delivery>, Vec<Question>)> {
        let mut queue = self.tracks[lane as usize].open.clone();
        let (mut missing, budget) = (Vec::new(), &self.spawner.budget);
        let boards =
            queue.iter().enumerate().filter_map(|(at, question)| Some((at, question.board()?)));
        match boards
            .filter(|(_, board)| Some(board.rules) != self.consent)
            .find_map(|(at, board)| Some((at, Need::of(board, budget)?)))
        {
            Some((0, need)) => {
                (queue, self.tracks[lane as usize].halt) = (Vec::new(), Some(Halt::Costly(need)))
            }
            Some((at, _)) => queue.truncate(at),
            None => {}
        }
        match queue.first()? {
            Question::Rows(rows) => {
                missing.extend(self.cells.missing(rows));
                queue.truncate(1);
            }
            first if first.is_bulky() => {
                self.answers.retain(|other, _| mem::discriminant(other) != mem::discriminant(first))
            }
            _ => {}
        }
        let bases =
            queue.iter().flat_map(|question| iter::successors(question.basis(), Question::basis));
        let known =
            bases.filter_map(|basis| Some((basis.clone(), self.answers.get(&basis)?.clone())));
        let (known, questions) = (known.collect(), queue.clone());
        let job = self.spawner.spawn(move |control, send| {
            let mut worker =
                Worker { control, send, analyst: Analyst::new(control), known, missing };
            questions.iter().try_for_each(|question| worker.answer(question).map(drop))
        });
        Some((job, queue))
    }

    /// Takes in the jobs' news. If there was any, returns the new cells that are worth saving, and
    /// [`Self::want`] must be called again.
    pub fn poll(&mut self) -> Option<Vec<Cell>> {
        let mut news = None;
        for track in &mut self.tracks {
            let Some((job, queue)) = &mut track.job else { continue };
            let end = job.poll(|delivery| {
                let slow: &mut Vec<Cell> = news.get_or_insert_default();
                match delivery {
                    Delivery::Answer(question, answer) => {
                        drop(self.answers.insert(question, answer))
                    }
                    Delivery::Pace(seconds) => self.seconds_per_unit = Some(seconds),
                    Delivery::Cells(cells) => {
                        slow.extend(cells.iter().filter(|cell| is_slow(cell.rules)));
                        for cell in cells {
                            self.cells.insert(cell);
                        }
                    }
                }
            });
            if news.is_some() {
                queue.retain(|question| !self.answers.contains_key(question));
                track.open.retain(|question| !self.answers.contains_key(question));
            }
            if let Some(end) = end {
                // A job may run ahead to a question that is no longer wanted.
                let is_trace = matches!(queue.first(), Some(Question::Trace(..)));
                track.halt =
                    end.err().filter(|_| queue.first() == track.open.first()).map(|failure| {
                        match failure {
                            // A trace cannot tell ahead how much it needs.
                            Failure::Solve(SolveError::OverBudget(bytes, _)) if !is_trace => {
                                Halt::Costly(Need::new(bytes, None, &self.spawner.budget))
                            }
                            failure => Halt::Failed(failure),
                        }
                    });
                track.job = None;
                news.get_or_insert_default();
            }
        }
        news
    }

    /// Stops all but the map. Nothing more is taken from the work, even if it has been sent already.
    pub fn stop(&mut self) {
        for track in &mut self.tracks[..Lane::Map as usize] {
            if track.job.take().is_some() {
                track.halt = Some(Halt::Stopped);
            }
        }
    }

    /// Lets a lane that was stopped, or has failed, go on.
    pub fn retry(&mut self, lane: Lane) {
        self.tracks[lane as usize].halt = None;
    }

    /// Gives a costly question the time and the memory that it waits for.
    pub fn allow(&mut self, lane: Lane) {
        let track = &mut self.tracks[lane as usize];
        if let Some(Halt::Costly(need)) = track.halt.take() {
            self.spawner.budget.raise_to(need.bytes);
            self.consent = track
                .open
                .first()
                .and_then(Question::board)
                .map(|board| board.rules)
                .or(self.consent);
        }
    }

    /// Forgets the rows that are computed on request.
    pub fn forget_slow_rows(&mut self) {
        self.tracks[Lane::Map as usize] = Track::default();
        self.cells.forget_slow();
        self.answers.retain(|question, _| question.lane() != Lane::Map);
    }
}
