//! Why a pick loses.

use super::Guide;
use crate::game::Board;

/// What the other side does about a losing pick, the plainest reason first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// The pick has reached the total, where that loses.
    ReachedTotal,
    Finish(u8),
    Trap(u8),
    /// This reply wins, and the guide takes over.
    Guide {
        reply: u8,
        guide: Guide,
    },
    /// This reply wins, for no reason that is known to be short.
    Reply(u8),
}

impl Refutation {
    /// The reason, if it takes no solving. `board` is the one after the losing pick.
    pub fn at_sight(board: Board) -> Option<Self> {
        if board.is_over() {
            return Some(Self::ReachedTotal);
        }
        if let Some(reply) = board.finishing_picks().smallest() {
            return Some(Self::Finish(reply));
        }
        board.trapping_picks().smallest().map(Self::Trap)
    }

    pub fn reply(&self) -> Option<u8> {
        match *self {
            Self::ReachedTotal => None,
            Self::Finish(reply)
            | Self::Trap(reply)
            | Self::Guide { reply, .. }
            | Self::Reply(reply) => Some(reply),
        }
    }
}
