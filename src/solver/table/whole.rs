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
    /// The same for each number by itself.
    index_of_number: [u32; 256],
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
        let mut index_of_number = [0; 256];
        for (rank, number) in root.free().iter().enumerate() {
            index_of_number[usize::from(number)] = 1 << rank;
            let bit = usize::from(number - 1);
            for (value, part) in index_parts[bit / 8].iter_mut().enumerate() {
                if value >> (bit % 8) & 1 == 1 {
                    *part |= 1 << rank;
                }
            }
        }
        let lost = SubsetTable::new(control).fill_whole(Subsets::of(root))?;
        Ok(Self { index_parts, index_of_number, lost })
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
            return !board.rules().misere();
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

    /// The same among some picks that are short of the total.  The board is numbered once, and each
    /// pick only takes its own bit off.
    #[inline]
    pub fn winning_among(&self, board: Board, picks: Pool) -> Pool {
        let pool = Subsets::pool_of(board);
        let index = self.index(pool);
        let mut winning = 0;
        for pick in picks.shared_with(pool) {
            let after = index - self.index_of_number[usize::from(pick)] as usize;
            winning |= (self.lost[after / 64] >> (after % 64) & 1) << (pick - 1);
        }
        // That leaves the largest number, where the table does without it.
        if let Some(largest) = picks.minus(pool).largest()
            && self.is_lost(board.after(largest))
        {
            return Pool(winning).with(largest);
        }
        Pool(winning)
    }
}
