//! Fills one block of the table, 512 positions an instruction.
//!
//! A position is the set of numbers still free. Its bit is set when the player to move loses.
//! With the numbers in ascending order, bit `i` of a position's index says whether the `i`th is
//! free, and the index splits like this:
//!
//! ```text
//!  | block | group in the block | vector in the group | lane | bit in the lane |
//!     rest        up to 8                 3              3           6
//! ```
//!
//! A move clears one bit of the index, so children always come before their parents.

use std::array;

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

pub type Vector = [u64; 8];
pub type Group = [Vector; 8];

const VECTOR_BITS: usize = 9;
pub const GROUP_BITS: usize = 12;
pub const BLOCK_BITS: usize = 20;

/// The sum of every subset of `numbers`, by index.
pub fn subset_sums(numbers: &[i32]) -> Vec<i32> {
    let mut sums = Vec::with_capacity(1 << numbers.len());
    sums.push(0);
    for number in numbers {
        for index in 0..sums.len() {
            sums.push(sums[index] + number);
        }
    }
    sums
}

/// For any bound, the positions of a vector whose weight is at most that bound.
struct AtMost(Vec<Vector>);

impl AtMost {
    fn new(weights: &[i32]) -> Self {
        let sums = subset_sums(weights);
        let mut masks = vec![[0; 8]; sums[sums.len() - 1] as usize + 2];
        for (index, &sum) in sums.iter().enumerate() {
            masks[sum as usize + 1][index / 64] |= 1 << (index % 64);
        }
        for bound in 1..masks.len() {
            masks[bound] = array::from_fn(|lane| masks[bound][lane] | masks[bound - 1][lane]);
        }
        Self(masks)
    }

    #[inline(always)]
    fn get(&self, bound: i32) -> &Vector {
        &self.0[((bound + 1).max(0) as usize).min(self.0.len() - 1)]
    }
}

/// What all the blocks over one set of numbers have in common.
pub struct Kernel {
    /// The numbers that index the groups of a block.
    group_numbers: Vec<i32>,
    group_sums: Vec<i32>,
    vector_sums: Vec<i32>,
    /// The sum of all the numbers within a group.
    group_span: i32,
    by_sum: AtMost,
    by_count: AtMost,
}

/// The question put to one block, with the block's own numbers already taken out.
#[derive(Clone, Copy)]
pub struct Question {
    /// The game is over where the free numbers add up to no more than this.
    pub slack: i32,
    /// Time is up, and the player to move is safe, where no more numbers than this are free.
    pub floor: i32,
    /// The largest number that is free throughout the block, or 0.
    pub largest: i32,
}

impl Kernel {
    /// For blocks over these numbers: from `GROUP_BITS` to `BLOCK_BITS` of them.
    pub fn new(numbers: &[i32]) -> Self {
        Self {
            group_numbers: numbers[GROUP_BITS..].to_vec(),
            group_sums: subset_sums(&numbers[GROUP_BITS..]),
            vector_sums: subset_sums(&numbers[VECTOR_BITS..GROUP_BITS]),
            group_span: numbers[..GROUP_BITS].iter().sum(),
            by_sum: AtMost::new(&numbers[..VECTOR_BITS]),
            by_count: AtMost::new(&[1; VECTOR_BITS]),
        }
    }

    /// Fills `block`, given the blocks that are one move away. Groups in which the game is over
    /// throughout are left as they were, and never read.
    pub fn fill(
        &self,
        level: Level,
        question: Question,
        children: &[&[Group]],
        block: &mut [Group],
    ) {
        dispatch!(level, simd => self.fill_with(simd, question, children, block));
    }

    #[inline(always)]
    fn fill_with<S: Simd>(
        &self,
        simd: S,
        question: Question,
        children: &[&[Group]],
        block: &mut [Group],
    ) {
        for index in 0..block.len() {
            let slack = question.slack - self.group_sums[index];
            let most_needed = self.group_span - slack;
            if most_needed <= 0 {
                continue;
            }
            // Where one number finishes from every position, only finished games are lost.
            let largest = index.checked_ilog2().map_or(0, |bit| self.group_numbers[bit as usize]);
            if most_needed <= largest.max(question.largest) {
                for (vector, sum) in block[index].iter_mut().zip(&self.vector_sums) {
                    *vector = *self.by_sum.get(slack - sum);
                }
                continue;
            }

            let mut won = [u64x8::splat(simd, 0); 8];
            for child in children {
                absorb(simd, &mut won, &child[index]);
            }
            let mut bits = index;
            while bits != 0 {
                absorb(simd, &mut won, &block[index ^ (1 << bits.trailing_zeros())]);
                bits &= bits - 1;
            }

            let floor = question.floor - index.count_ones() as i32;
            let group = &mut block[index];
            // Unrolled by hand, `won` stays in registers, and this order lets neighbours overlap.
            macro_rules! settle_vectors {
                ($($at:literal)*) => {$({
                    let at: usize = $at;
                    let over = u64x8::load_array_ref(simd, self.by_sum.get(slack - self.vector_sums[at]));
                    let safe = u64x8::load_array_ref(simd, self.by_count.get(floor - at.count_ones() as i32));
                    let lost = settle(simd, over, !(won[at] | safe));
                    lost.store_array(&mut group[at]);
                    for bit in [1, 2, 4] {
                        won[at | bit] |= lost;
                    }
                })*};
            }
            settle_vectors!(0 1 2 4 3 5 6 7);
        }
    }
}

/// A position is won if one of its children is lost.
#[inline(always)]
fn absorb<S: Simd>(simd: S, won: &mut [u64x8<S>; 8], child: &Group) {
    for (won, lost) in won.iter_mut().zip(child) {
        *won |= u64x8::load_array_ref(simd, lost);
    }
}

/// The lost positions of a vector, given those that no move out of the vector wins.
///
/// Each round makes one more layer of the vector right. Moves form no cycle, so the true answer
/// is the only one that a round leaves unchanged; it usually comes in the first or second.
#[inline(always)]
fn settle<S: Simd>(simd: S, over: u64x8<S>, open: u64x8<S>) -> u64x8<S> {
    let mut lost = over | open;
    loop {
        let next = over | (open & !parents(simd, lost));
        if next.simd_eq(lost).all_true() {
            return lost;
        }
        lost = next;
    }
}

/// The positions of a vector from which one move leads to one of `positions`.
#[inline(always)]
fn parents<S: Simd>(simd: S, positions: u64x8<S>) -> u64x8<S> {
    const ON: u64 = u64::MAX;
    let odd_lanes = u64x8::load_array(simd, [0, ON, 0, ON, 0, ON, 0, ON]);
    let odd_pairs = u64x8::load_array(simd, [0, 0, ON, ON, 0, 0, ON, ON]);
    (positions << 1) & 0xaaaa_aaaa_aaaa_aaaa
        | (positions << 2) & 0xcccc_cccc_cccc_cccc
        | (positions << 4) & 0xf0f0_f0f0_f0f0_f0f0
        | (positions << 8) & 0xff00_ff00_ff00_ff00
        | (positions << 16) & 0xffff_0000_ffff_0000
        | positions << 32
        | positions.shift_elements_right::<1>(0) & odd_lanes
        | positions.shift_elements_right::<2>(0) & odd_pairs
        | positions.shift_elements_right::<4>(0)
}
