//! What spares a walk over every defence from visiting each board. A tight game has millions.

use crate::game::{Board, Pool};

/// The moves to the end of the game, if it takes as many with the largest numbers as with the smallest.
pub fn moves_in_every_order(board: Board) -> Option<u32> {
    let free = board.free();
    let (most, fewest) = if board.rules().reuse() {
        let needed = board.needed().max(0) as u32;
        (needed, needed.div_ceil(board.rules().max().into()))
    } else {
        (
            moves_to_reach(board.needed(), free.iter()),
            moves_to_reach(board.needed(), free.iter().rev()),
        )
    };
    if most == fewest { Some(most) } else { None }
}

fn moves_to_reach(mut needed: i64, numbers: impl Iterator<Item = u8>) -> u32 {
    let mut moves = 0;
    for number in numbers {
        if needed <= 0 {
            break;
        }
        needed -= i64::from(number);
        moves += 1;
    }
    moves
}

/// Numbers that a walk need not tell apart. By default there are none.
#[derive(Clone, Copy, Default)]
pub struct Alike {
    numbers: Pool,
}

impl Alike {
    /// The game goes on while any number above the slack is free. To a winner who always takes the
    /// smallest or the largest number, it does not matter which of them are.
    pub fn above_slack(board: Board) -> Self {
        if board.rules().reuse() {
            return Self::default();
        }
        let slack = board.free().sum() - board.needed();
        Self { numbers: board.free().minus(board.free().below(slack + 1)) }
    }

    /// The free numbers, with just one of those that are alike.
    pub fn distinct_picks(self, board: Board) -> Pool {
        let others = board.free().minus(self.numbers);
        match board.free().shared_with(self.numbers).smallest() {
            Some(one) => others.with(one),
            None => others,
        }
    }

    /// A board in one word, since millions are remembered. Of the numbers that are alike, it tells
    /// only how many are used.
    pub fn key(self, board: Board) -> u64 {
        if self.numbers.is_empty() {
            return board.used().bits() | (board.sum() as u64) << 48;
        }
        board.used().minus(self.numbers).bits() | (board.used().len() as u64) << 48
    }
}
