//! A table that is kept whole, for work that cannot tell ahead which boards it will ask about.

use super::{SubsetTable, Subsets};
use crate::{
    game::{Board, Pool, limits},
    solver::{Control, SolveError},
};

/// How many bytes the mask of a [`Pool`] has in use.
const POOL_BYTES: usize = limits::MAX.div_ceil(8) as usize;

/// Who wins on every board that follows one root, in a game without reuse.
pub struct WholeTable {
    /// For each byte of a pool's mask and each of its values, that byte's part of the pool's index.
    index_parts: [[u32; 256]; POOL_BYTES],
    lost: Vec<u64>,
}

impl WholeTable {
    /// The memory that it holds while it is being filled. The engine takes its part from the
    /// budget, and the caller must count the rest.
    pub fn bytes(root: Board) -> u64 {
        let subsets = Subsets::of(root).plain();
        subsets.bytes() + (1 << subsets.pool.len()) / 8
    }

    /// The root's total is within reach, and it has at most 32 free numbers.
    pub fn new(root: Board, control: &Control) -> Result<Self, SolveError> {
        let mut index_parts = [[0; 256]; POOL_BYTES];
        for (rank, number) in root.free().iter().enumerate() {
            let bit = usize::from(number - 1);
            for (value, part) in index_parts[bit / 8].iter_mut().enumerate() {
                if value >> (bit % 8) & 1 == 1 {
                    *part |= 1 << rank;
                }
            }
        }
        let lost = SubsetTable::new(control).fill_whole(Subsets::of(root))?;
        Ok(Self { index_parts, lost })
    }

    /// Numbers the subsets of the root's free numbers, from 0 and without gaps.
    #[inline]
    pub fn index(&self, pool: Pool) -> usize {
        let mut index = 0;
        for (parts, byte) in self.index_parts.iter().zip(pool.bits().to_le_bytes()) {
            index |= parts[usize::from(byte)];
        }
        index as usize
    }

    /// Whether the player to move loses.
    #[inline]
    pub fn is_lost(&self, board: Board) -> bool {
        if board.is_over() {
            return !board.rules.misere();
        }
        let index = self.index(Subsets::pool_of(board));
        self.lost[index / 64] >> (index % 64) & 1 == 1
    }

    /// The picks after which the player to move still wins.
    pub fn winning_picks(&self, board: Board) -> Pool {
        if board.is_over() {
            return Pool::default();
        }
        board.free().filter(|pick| self.is_lost(board.after(pick)))
    }
}
