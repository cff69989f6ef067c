//! The size of the shortest proof of every board that follows one root, in one pass over the sets
//! of free numbers.

use super::{Reason, sizes::needs_no_case};
use crate::{
    game::{Board, Pool},
    solver::{Control, Reservation, SolveError},
};

/// What an entry has added to it where the mover loses. Such entries are then the negative ones,
/// and the least of them has the shortest proof.
const LOST: i64 = i64::MIN;

/// The sets that differ only in this many of the smallest numbers are filled together.
const BLOCK_NUMBERS: usize = 6;
const BLOCK: usize = 1 << BLOCK_NUMBERS;

pub struct SizeTable {
    root: Board,
    /// For each set of free numbers, with a bit for each of the root's from the smallest up.
    ///
    /// Where the mover loses it is [`LOST`] plus the size. Where the mover wins, it is what that
    /// position adds to a proof as a case: 1 plus the size after the best answer, or 0 if it is no
    /// case. So a lost position's size is the sum of its children's entries.
    entries: Vec<i64>,
}

/// What is known of the children of one set.
#[derive(Clone, Copy)]
struct Children {
    least: i64,
    sum: i64,
}

impl Children {
    const NONE: Self = Self { least: 0, sum: 0 };

    #[inline(always)]
    fn add(&mut self, entry: i64) {
        self.least = self.least.min(entry);
        // The sum is used only if no entry is negative.
        self.sum = self.sum.wrapping_add(entry);
    }
}

impl SizeTable {
    /// It takes its memory from the budget while it is filled. A table that is kept holds no other
    /// work back.
    pub fn new(root: Board, control: &Control) -> Result<Self, SolveError> {
        let sets = 1 << root.free().len();
        let _memory = Reservation::new((sets * size_of::<i64>()) as u64, control)?;
        let mut table = Self { root, entries: vec![0; sets] };

        let small_sets: Vec<Pool> = (0..sets.min(BLOCK)).map(|index| table.set(index)).collect();
        control.plan(sets as u64);
        for first in (0..sets).step_by(BLOCK) {
            control.check()?;
            table.fill_block(first, &small_sets);
            control.advance(BLOCK as u64);
        }
        Ok(table)
    }

    /// `None` if the mover wins. The board follows the root, and is not over.
    pub fn size(&self, board: Board) -> Option<u64> {
        let mut index = 0;
        for (rank, number) in self.root.free().iter().enumerate() {
            index |= usize::from(board.free().contains(number)) << rank;
        }
        let entry = self.entries[index];
        (entry < 0).then(|| (entry - LOST) as u64)
    }

    fn set(&self, index: usize) -> Pool {
        self.root.free().select((0..usize::BITS).map(|rank| index >> rank & 1 == 1))
    }

    /// Nothing here asks whose move it is, so the moves are not counted.
    fn board(&self, free: Pool) -> Board {
        let used = self.root.rules().pool().minus(free);
        self.root.some_rounds_on(used, used.sum())
    }

    /// A child has one bit fewer, so it is in this block or an earlier one.
    fn fill_block(&mut self, first: usize, small_sets: &[Pool]) {
        let large_numbers = self.set(first);
        let fullest = large_numbers.joined_with(small_sets[small_sets.len() - 1]);
        if needs_no_case(self.board(fullest)) {
            return;
        }

        let mut children = [Children::NONE; BLOCK];
        for bit in bits_of(first) {
            let earlier = &self.entries[first - bit..][..BLOCK];
            for (known, &entry) in children.iter_mut().zip(earlier) {
                known.add(entry);
            }
        }
        for (place, &small_numbers) in small_sets.iter().enumerate() {
            let board = self.board(large_numbers.joined_with(small_numbers));
            if needs_no_case(board) {
                continue;
            }
            let mut known = children[place];
            for bit in bits_of(place) {
                known.add(self.entries[first + place - bit]);
            }
            self.entries[first + place] = entry(board, known);
        }
    }
}

#[inline(always)]
fn entry(board: Board, children: Children) -> i64 {
    if children.least < 0 {
        return 1 + (children.least - LOST);
    }
    // A reason leaves a reason after each move, so it cannot hold if any case needs more cases.
    let may_have_reason = children.sum <= board.free().len() as i64;
    if may_have_reason && Reason::of(board).is_some() { LOST } else { LOST + children.sum }
}

/// Each bit of an index by itself.
fn bits_of(mut index: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = index & index.wrapping_neg();
        index -= lowest;
        (lowest != 0).then_some(lowest)
    })
}
