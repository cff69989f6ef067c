//! Makes a trace from the events of the real search.

use std::collections::HashMap;

use super::{Call, Ending, Event, Step, Trace};
use crate::{
    game::{Pool, Position, Winner, limits},
    solver::{Control, Method, SolveError, memo::search_observed},
};

impl Trace {
    /// Runs the search and records it.
    ///
    /// # Errors
    /// As [`crate::solver::search`], and past [`limits::TRACE_CALLS`].
    pub fn record(start: &Position, method: Method, control: &Control) -> Result<Self, SolveError> {
        let mut recorder = Recorder {
            trace: Self {
                start: start.clone(),
                method,
                winner: Winner::Nobody,
                calls: Vec::new(),
                steps: vec![Step::CheckTotal],
                hits: Vec::new(),
                stores: Vec::new(),
            },
            control,
            running: 0,
            pick: 0,

            stored_by: HashMap::new(),
        };
        if start.rules().total() > 0 && !start.rules().reuse() {
            recorder.trace.steps.push(Step::CheckReach);
        }
        let winner =
            search_observed(start.board(), method, control, |event| recorder.note(event))?.winner;
        let mut trace = Self { winner, ..recorder.trace };
        if !trace.calls.is_empty() {
            trace.steps.push(Step::Answer);
        }
        Ok(trace)
    }
}

struct Recorder<'a> {
    control: &'a Control,
    trace: Trace,
    running: u32,
    /// The pick that the next call is about.
    pick: u8,

    stored_by: HashMap<(Pool, u16), u32>,
}

impl Recorder<'_> {
    fn note(&mut self, event: Event) -> Result<(), SolveError> {
        if event == Event::Enter {
            self.make_room()?;
            self.enter();
        }
        let (trace, index) = (&mut self.trace, self.running);
        trace.steps.push(Step::In(index, event));
        let call = &mut trace.calls[index as usize];
        let key = (call.used, call.sum);
        match event {
            Event::Enter | Event::Miss => {}
            Event::Try(pick) => (self.pick, call.ending) = (pick, Ending::Refute(pick)),
            Event::Reach(pick) => call.ending = Ending::Reach(pick),
            Event::Over => {
                call.ending = Ending::Over;
                let mover_wins = trace.start.rules().misere();
                self.leave(mover_wins);
            }
            Event::Hit { mover_wins } => {
                call.ending = Ending::Hit { first: self.stored_by[&key] };
                trace.hits.push(index);
                self.leave(mover_wins);
            }
            Event::Return { mover_wins } => {
                if !mover_wins && !matches!(call.ending, Ending::Reach(_)) {
                    call.ending = Ending::Exhausted;
                }
                if trace.method.memo {
                    self.stored_by.insert(key, index);
                    trace.stores.push(index);
                }
                self.leave(mover_wins);
            }
        }
        Ok(())
    }

    /// Reserves ahead, so that a shortage of memory is an error and not the end of the program.
    fn make_room(&mut self) -> Result<(), SolveError> {
        const AHEAD: usize = 4096;
        // A call, its steps and its entries in the indexes, with the vectors' spare capacity.
        const CALL_BYTES: u64 = 128;
        let (calls, trace) = (self.trace.calls.len(), &mut self.trace);
        if calls as u64 == limits::TRACE_CALLS {
            return Err(SolveError::TraceTooLong);
        }
        if calls.is_multiple_of(AHEAD) {
            let bytes = (calls + AHEAD) as u64 * CALL_BYTES;
            self.control.budget.afford(bytes)?;
            (trace.calls.try_reserve(AHEAD).and(trace.steps.try_reserve(8 * AHEAD)))
                .and(trace.hits.try_reserve(AHEAD).and(trace.stores.try_reserve(AHEAD)))
                .and(self.stored_by.try_reserve(AHEAD))
                .map_err(|_| SolveError::OutOfMemory(bytes))?;
        }
        Ok(())
    }

    fn enter(&mut self) {
        let (trace, pick) = (&mut self.trace, self.pick);
        let (depth, used, sum) = match trace.calls.get(self.running as usize) {
            None => (0, trace.start.board().used, trace.start.sum() as u16),
            Some(caller) => {
                let used = trace.start.rules().variant().used_after(caller.used, pick);
                (caller.depth + 1, used, caller.sum + u16::from(pick))
            }
        };
        let parent = std::mem::replace(&mut self.running, trace.calls.len() as u32);
        trace.calls.push(Call {
            parent,
            end: 0,
            pick,
            depth,

            used,
            sum,
            first_step: trace.steps.len() as u32,
            last_step: 0,
            mover_wins: false,
            ending: Ending::Exhausted,
        });
    }

    fn leave(&mut self, mover_wins: bool) {
        let (end, last_step) = (self.trace.calls.len() as u32, self.trace.last_step() as u32);
        let call = &mut self.trace.calls[self.running as usize];
        *call = Call { end, last_step, mover_wins, ..*call };
        self.running = call.parent;
    }
}
