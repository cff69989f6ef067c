//! Makes a trace from the events of the real search.

use std::collections::{HashMap, TryReserveError};

use super::{Call, Ending, Event, Trace, TraceStep};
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
        let mut steps = vec![TraceStep::CheckTotal];
        if start.rules().total() > 0 && !start.rules().reuse() {
            steps.push(TraceStep::CheckReach);
        }
        let trace = Self {
            start: start.clone(),
            method,
            winner: Winner::Nobody,
            calls: Vec::new(),
            steps,
            hits: Vec::new(),
            stores: Vec::new(),
        };
        let mut recorder =
            Recorder { control, trace, running: 0, pick: 0, stored_by: HashMap::new() };
        let searched =
            search_observed(start.board(), method, control, |event| recorder.note(event))?;

        let mut trace = recorder.trace;
        trace.winner = searched.winner;
        if !trace.calls.is_empty() {
            trace.steps.push(TraceStep::Answer);
        }
        Ok(trace)
    }
}

struct Recorder<'a> {
    control: &'a Control,
    trace: Trace,
    /// The index of the call that is running.
    running: u32,
    /// The pick that the next call is about.
    pick: u8,
    /// The call that stored each position, by its used numbers and its sum.
    stored_by: HashMap<(Pool, u16), u32>,
}

impl Recorder<'_> {
    fn note(&mut self, event: Event) -> Result<(), SolveError> {
        if event == Event::Enter {
            self.make_room()?;
            self.enter();
        }
        let index = self.running;
        let trace = &mut self.trace;
        trace.steps.push(TraceStep::In(index, event));
        let call = &mut trace.calls[index as usize];
        let key = (call.used, call.sum);
        match event {
            Event::Enter | Event::Miss => {}
            Event::Try(pick) => {
                self.pick = pick;
                // This stands if the call returns a win before it tries another pick.
                call.ending = Ending::Refute(pick);
            }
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
        let calls = self.trace.calls.len();
        if calls as u64 == limits::TRACE_CALLS {
            return Err(SolveError::TraceTooLong);
        }
        if calls.is_multiple_of(AHEAD) {
            let bytes = (calls + AHEAD) as u64 * CALL_BYTES;
            self.control.budget.afford(bytes)?;
            self.reserve(AHEAD).map_err(|_| SolveError::OutOfMemory(bytes))?;
        }
        Ok(())
    }

    fn reserve(&mut self, calls: usize) -> Result<(), TryReserveError> {
        const STEPS_PER_CALL: usize = 8;
        self.trace.calls.try_reserve(calls)?;
        self.trace.steps.try_reserve(STEPS_PER_CALL * calls)?;
        self.trace.hits.try_reserve(calls)?;
        self.trace.stores.try_reserve(calls)?;
        self.stored_by.try_reserve(calls)
    }

    /// Adds a call and makes it the running one. How it ends is filled in later.
    fn enter(&mut self) {
        let trace = &mut self.trace;
        let mut call = Call {
            parent: self.running,
            end: 0,
            pick: self.pick,
            depth: 0,
            used: trace.start.board().used(),
            sum: trace.start.sum() as u16,
            first_step: trace.steps.len() as u32,
            last_step: 0,
            mover_wins: false,
            ending: Ending::Exhausted,
        };
        // Every call but the first goes on from its caller.
        if let Some(caller) = trace.calls.get(self.running as usize) {
            call.depth = caller.depth + 1;
            call.used = trace.start.rules().variant().used_after(caller.used, self.pick);
            call.sum = caller.sum + u16::from(self.pick);
        }
        self.running = trace.calls.len() as u32;
        trace.calls.push(call);
    }

    /// Ends the running call, and goes back to its caller.
    fn leave(&mut self, mover_wins: bool) {
        let end = self.trace.calls.len() as u32;
        let last_step = self.trace.last_step() as u32;
        let call = &mut self.trace.calls[self.running as usize];
        *call = Call { end, last_step, mover_wins, ..*call };
        self.running = call.parent;
    }
}
