//! The memoized search. It keeps its own stack, since a game with reuse runs 10,000 calls deep.

use serde::{Deserialize, Serialize};

use super::{Control, SolveError, buffer::Buffer};
use crate::game::{Board, InputError, Pool, Position, Variant, Winner, limits};

/// The two ways in which tutorials write the search. Both give the same answers.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Style {
    /// A pick that reaches the total ends the game without another call.
    #[default]
    Bitmask,
    /// Every pick is a call, and a call that needs 0 or less finds the game over.
    CountDown,
}

/// How to search. The default is the bitmask style with the memo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Method {
    /// Which form of the search to run.
    pub style: Style,
    /// Whether answers are stored and looked up.
    pub memo: bool,
}

impl Method {
    /// The search in this style, with or without its memo.
    #[must_use]
    pub fn new(style: Style, memo: bool) -> Self {
        Self { style, memo }
    }
}

impl Default for Method {
    fn default() -> Self {
        Self::new(Style::Bitmask, true)
    }
}

/// What a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counters {
    /// Every entry into the function, the root and memo hits included.
    pub calls: u64,
    /// Calls answered from the memo.
    pub memo_hits: u64,
    /// Positions written to the memo.
    pub stored: u64,
}

/// The result of a finished search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Searched {
    /// Who wins with best play.
    pub winner: Winner,
    /// What it took to find out.
    pub counters: Counters,
}

/// Runs the memoized search from a position.
///
/// Its progress is the share of the memo that is filled, so it usually ends well before 1.
///
/// # Errors
/// If max is past [`limits::SEARCH_MAX`], memory is short, or the work is stopped.
pub fn search(
    position: &Position,
    method: Method,
    control: &Control,
) -> Result<Searched, SolveError> {
    search_observed(position.board(), method, control, |_| Ok(()))
}

/// One thing that the search does, in the call that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The call begins.
    Enter,
    /// Nothing more is needed, so the game is over. Count-down style only.
    Over,
    /// The memo knows whether the player to move wins, and the call returns that.
    Hit { mover_wins: bool },
    /// The memo does not know the position.
    Miss,
    /// This pick reaches the total, as all larger ones would. Bitmask style only.
    Reach(u8),
    /// This pick is tried with a new call.
    Try(u8),
    /// The call stores its answer and returns it.
    Return { mover_wins: bool },
}

/// [`search`], telling `observe` each event. An error from it ends the search. An observer that
/// does nothing is compiled away.
pub(crate) fn search_observed(
    board: Board,
    method: Method,
    control: &Control,
    observe: impl FnMut(Event) -> Result<(), SolveError>,
) -> Result<Searched, SolveError> {
    if board.rules().max() > limits::SEARCH_MAX {
        return Err(InputError::SearchMax(board.rules().max()).into());
    }
    control.check()?;
    if let Some(winner) = board.foregone() {
        return Ok(Searched { winner, counters: Counters::default() });
    }
    let variant = board.rules().variant();
    let pool = board.rules().pool();
    let last_slot = memo_slot(variant, pool, board.needed());
    let mut buffer = Buffer::new(last_slot + 1, control)?;
    control.plan(last_slot as u64 + 1);

    let mut searcher = Searcher {
        variant,
        pool,
        method,
        control,
        observe,
        memo: &mut buffer.bytes,
        counters: Counters::default(),
        reported: 0,
    };
    let first = StackFrame { used: board.used(), needed: board.needed(), untried: board.free() };
    let mover_wins = searcher.run(first)?;
    Ok(Searched { winner: Winner::of(board.mover(), mover_wins), counters: searcher.counters })
}

/// Where the memo keeps a position. With reuse no number is ever used up, so what is needed is all
/// that tells positions apart.
#[inline(always)]
fn memo_slot(variant: Variant, used: Pool, needed: i64) -> usize {
    if variant.reuse { needed as usize } else { used.bits() as usize }
}

// What a byte of the memo says about the player to move.
const UNKNOWN: u8 = 0;
const LOSES: u8 = 1;
const WINS: u8 = 2;

/// How often the search reports its progress and looks whether it was stopped.
const CALLS_PER_REPORT: u64 = 4096;

/// A call that has not returned yet.
#[derive(Clone, Copy)]
struct StackFrame {
    used: Pool,
    needed: i64,
    untried: Pool,
}

/// What the running call does next.
#[derive(Clone, Copy)]
enum NextStep {
    Try(u8),
    Return { mover_wins: bool },
}

/// A search under way. Its steps run for every call, so they are inlined into one loop.
struct Searcher<'a, Observer> {
    variant: Variant,
    pool: Pool,
    method: Method,
    control: &'a Control,
    observe: Observer,
    memo: &'a mut [u8],
    counters: Counters,
    /// How many of the stored positions `control` has been told of.
    reported: u64,
}

impl<Observer: FnMut(Event) -> Result<(), SolveError>> Searcher<'_, Observer> {
    /// Whether the player to move wins in the first call.
    #[inline(always)]
    fn run(&mut self, first: StackFrame) -> Result<bool, SolveError> {
        let mut callers = Vec::new();
        let mut frame = first;
        loop {
            let mut next = self.enter(frame)?;
            // Return through the finished calls, until one has a pick left to try.
            let pick = loop {
                let callee_wins = match next {
                    NextStep::Try(pick) => break pick,
                    NextStep::Return { mover_wins } => mover_wins,
                };
                let Some(caller) = callers.pop() else { return Ok(callee_wins) };
                frame = caller;
                next = if callee_wins { self.next_pick(frame)? } else { self.store(frame, true)? };
            };
            (self.observe)(Event::Try(pick))?;
            callers.push(StackFrame { untried: frame.untried.without(pick), ..frame });
            let used = self.variant.used_after(frame.used, pick);
            let needed = frame.needed - i64::from(pick);
            frame = StackFrame { used, needed, untried: self.pool.minus(used) };
        }
    }

    /// Begins a call, which returns at once if the game is over or the memo has the answer.
    #[inline(always)]
    fn enter(&mut self, frame: StackFrame) -> Result<NextStep, SolveError> {
        self.counters.calls += 1;
        if self.counters.calls.is_multiple_of(CALLS_PER_REPORT) {
            self.control.check()?;
            self.control.advance(self.counters.stored - self.reported);
            self.reported = self.counters.stored;
        }
        (self.observe)(Event::Enter)?;
        if frame.needed <= 0 {
            (self.observe)(Event::Over)?;
            return Ok(NextStep::Return { mover_wins: self.variant.misere });
        }
        if self.method.memo {
            let known = self.memo[memo_slot(self.variant, frame.used, frame.needed)];
            if known != UNKNOWN {
                let mover_wins = known == WINS;
                self.counters.memo_hits += 1;
                (self.observe)(Event::Hit { mover_wins })?;
                return Ok(NextStep::Return { mover_wins });
            }
            (self.observe)(Event::Miss)?;
        }
        self.next_pick(frame)
    }

    /// Goes on with a call in which no pick has won so far.
    #[inline(always)]
    fn next_pick(&mut self, frame: StackFrame) -> Result<NextStep, SolveError> {
        let Some(pick) = frame.untried.smallest() else { return self.store(frame, false) };
        if self.method.style == Style::Bitmask && i64::from(pick) >= frame.needed {
            (self.observe)(Event::Reach(pick))?;
            return self.store(frame, !self.variant.misere);
        }
        Ok(NextStep::Try(pick))
    }

    /// Ends a call that has worked out its answer.
    #[inline(always)]
    fn store(&mut self, frame: StackFrame, mover_wins: bool) -> Result<NextStep, SolveError> {
        if self.method.memo {
            let slot = memo_slot(self.variant, frame.used, frame.needed);
            self.memo[slot] = if mover_wins { WINS } else { LOSES };
            self.counters.stored += 1;
        }
        (self.observe)(Event::Return { mover_wins })?;
        Ok(NextStep::Return { mover_wins })
    }
}
