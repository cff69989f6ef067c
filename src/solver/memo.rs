//! The memoized search. It keeps its own stack, since a game with reuse runs 10,000 calls deep.

use serde::{Deserialize, Serialize};

use super::{Control, SolveError, buffer::Buffer};
use crate::game::{Board, InputError, Pool, Position, Winner, limits};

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

#[derive(Clone, Copy)]
struct Frame {
    used: Pool,
    needed: i64,
    untried: Pool,
}

const UNKNOWN: u8 = 0;
const LOSES: u8 = 1;
const WINS: u8 = 2;

/// [`search`], telling `observe` each event. An error from it ends the search. An observer that
/// does nothing is compiled away.
pub(crate) fn search_observed(
    board: Board,
    method: Method,
    control: &Control,
    mut observe: impl FnMut(Event) -> Result<(), SolveError>,
) -> Result<Searched, SolveError> {
    if board.rules.max() > limits::SEARCH_MAX {
        return Err(InputError::SearchMax(board.rules.max()).into());
    }
    control.check()?;
    let mut counters = Counters::default();
    if let Some(winner) = board.foregone() {
        return Ok(Searched { winner, counters });
    }
    let (rules, pool) = (board.rules, board.rules.pool());
    let by_sum = rules.reuse();
    let slot = |frame: Frame| if by_sum { frame.needed as usize } else { frame.used.0 as usize };
    let slots = slot(Frame { used: pool, needed: board.needed(), untried: pool }) + 1;
    let mut buffer = Buffer::new(slots, control)?;
    let memo = &mut buffer.bytes[..];
    control.plan(slots as u64);

    let mut stack: Vec<Frame> = Vec::new();
    let mut frame = Frame { used: board.used, needed: board.needed(), untried: board.free() };
    let mut reported = 0;
    loop {
        counters.calls += 1;
        if counters.calls.is_multiple_of(4096) {
            control.check()?;
            control.advance(counters.stored - std::mem::replace(&mut reported, counters.stored));
        }
        observe(Event::Enter)?;
        // Whether the mover wins in `frame`, once that call has returned.
        let mut returned = if frame.needed <= 0 {
            observe(Event::Over)?;
            Some(rules.misere())
        } else if !method.memo {
            None
        } else if memo[slot(frame)] == UNKNOWN {
            observe(Event::Miss)?;
            None
        } else {
            let mover_wins = memo[slot(frame)] == WINS;
            counters.memo_hits += 1;
            observe(Event::Hit { mover_wins })?;
            Some(mover_wins)
        };
        // Return through the finished calls, until one has a pick left to try.
        let pick = loop {
            if let Some(mover_wins) = returned {
                let Some(caller) = stack.pop() else {
                    let winner = Winner::of(board.mover(), mover_wins);
                    return Ok(Searched { winner, counters });
                };
                frame = caller;
            }
            let mover_wins = match frame.untried.smallest() {
                _ if returned == Some(false) => true,
                None => false,
                Some(pick) if method.style == Style::Bitmask && i64::from(pick) >= frame.needed => {
                    observe(Event::Reach(pick))?;
                    !rules.misere()
                }
                Some(pick) => break pick,
            };
            if method.memo {
                memo[slot(frame)] = if mover_wins { WINS } else { LOSES };
                counters.stored += 1;
            }
            observe(Event::Return { mover_wins })?;
            returned = Some(mover_wins);
        };
        observe(Event::Try(pick))?;
        stack.push(Frame { untried: frame.untried.without(pick), ..frame });
        let used = rules.variant().used_after(frame.used, pick);
        frame = Frame { used, needed: frame.needed - i64::from(pick), untried: pool.minus(used) };
    }
}
