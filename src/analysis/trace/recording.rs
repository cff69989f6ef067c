//! A recording of the memoized search, to be replayed in any order.
//!
//! Everything that a step shows is looked up from its index, and nothing is carried from step to
//! step. So a step looks the same however it was reached.

use std::iter;

use crate::{
    game::{Player, Pool, Position, Winner},
    solver::{Counters, Method, memo::Event},
};

/// What happens at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceStep {
    /// The check for a total of 0 or less.
    CheckTotal,
    /// The check for a total that is out of reach.
    CheckReach,
    /// An event in the call with this index.
    In(u32, Event),
    /// The first call's answer becomes the verdict.
    Answer,
}

/// How a call ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// From the memo, where the call with this index stored it.
    Hit { first: u32 },
    /// Nothing more was needed.
    Over,
    /// This pick reaches the total.
    Reach(u8),
    /// This pick leaves the opponent losing.
    Refute(u8),
    /// Every pick leaves the opponent winning.
    Exhausted,
}

/// One call. Calls are indexed in the order in which they begin.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The caller's index. The first call is its own caller.
    pub parent: u32,
    /// The index after its last descendant.
    pub end: u32,
    /// The pick that led here; 0 for the first call.
    pub pick: u8,
    pub depth: u16,
    pub used: Pool,
    pub sum: u16,
    pub first_step: u32,
    pub last_step: u32,
    pub mover_wins: bool,
    pub ending: Ending,
}

/// A whole search, recorded.
#[derive(Debug)]
pub struct Trace {
    pub start: Position,
    pub method: Method,
    pub winner: Winner,
    pub calls: Vec<Call>,
    pub steps: Vec<TraceStep>,
    /// The calls that hit the memo, and those that wrote to it, in the order of those events.
    pub(super) hits: Vec<u32>,
    pub(super) stores: Vec<u32>,
}

impl Trace {
    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn call(&self, index: u32) -> &Call {
        &self.calls[index as usize]
    }

    /// The call that is running at a step.
    pub fn running(&self, step: usize) -> Option<u32> {
        match self.steps[step] {
            TraceStep::In(call, _) => Some(call),
            _ => None,
        }
    }

    /// A call and its callers, from it up to the first.
    pub fn stack(&self, call: u32) -> impl Iterator<Item = u32> {
        let caller = |&call: &u32| if call == 0 { None } else { Some(self.call(call).parent) };
        iter::successors(Some(call), caller)
    }

    /// The picks that lead from the start to a call.
    pub fn path(&self, call: u32) -> Vec<u8> {
        let mut path: Vec<u8> = self.stack(call).map(|call| self.call(call).pick).collect();
        // No pick leads to the first call.
        path.pop();
        path.reverse();
        path
    }

    /// The calls whose answers are in the memo once a step is done, oldest first.
    pub fn memo(&self, step: usize) -> &[u32] {
        &self.stores[..self.ended_by(&self.stores, step)]
    }

    /// The call whose key is looked up in the memo at a step, or is stored there.
    pub fn memo_use(&self, step: usize) -> Option<&Call> {
        match self.steps[step] {
            TraceStep::In(call, Event::Hit { .. } | Event::Miss | Event::Return { .. })
                if self.method.memo =>
            {
                Some(self.call(call))
            }
            _ => None,
        }
    }

    /// The counters once a step is done.
    pub fn counters(&self, step: usize) -> Counters {
        Counters {
            calls: self.calls.partition_point(|call| call.first_step as usize <= step) as u64,
            memo_hits: self.ended_by(&self.hits, step) as u64,
            stored: self.memo(step).len() as u64,
        }
    }

    /// How many of these calls have ended once a step is done.
    fn ended_by(&self, calls: &[u32], step: usize) -> usize {
        calls.partition_point(|&call| self.call(call).last_step as usize <= step)
    }

    /// The step of the first memo hit after this one.
    pub fn next_hit(&self, step: usize) -> Option<usize> {
        let hit = self.hits.get(self.ended_by(&self.hits, step))?;
        Some(self.call(*hit).last_step as usize)
    }

    /// Where the call that begins at this step ends; from any other step, the next one.
    pub fn step_over(&self, step: usize) -> usize {
        match self.steps[step] {
            TraceStep::In(call, Event::Enter) => self.call(call).last_step as usize,
            TraceStep::In(_, Event::Try(_)) => self.step_over(step + 1),
            _ => self.last_step().min(step + 1),
        }
    }

    pub fn mover(&self, call: &Call) -> Player {
        Player::after(self.start.played().len() + usize::from(call.depth))
    }

    /// Who wins the position of a call.
    pub fn winner_at(&self, call: &Call) -> Player {
        if call.mover_wins { self.mover(call) } else { self.mover(call).other() }
    }

    pub fn free(&self, call: &Call) -> Pool {
        self.start.rules().pool().minus(call.used)
    }

    pub fn needed(&self, call: &Call) -> i64 {
        self.start.rules().total() - i64::from(call.sum)
    }

    /// The picks that a call never tries, because a smaller one has settled it.
    pub fn untried(&self, call: &Call) -> Pool {
        match call.ending {
            Ending::Reach(pick) | Ending::Refute(pick) => self.free(call).minus(Pool::up_to(pick)),
            _ => Pool::default(),
        }
    }
}
