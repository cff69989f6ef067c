//! Fills one block of the table, 512 positions an instruction.
//!
//! A position is the set of numbers still free. Its bit is set when the player to move loses.
//! With the numbers in ascending order, bit `i` of a position's index says whether the `i`th is
//! free, and the index splits like this:
//!
//! ```text
//!  | block | group in the block | cube in the group | implied | lane | bit in the lane |
//!     rest        up to 8                2               1        3           6
//! ```
//!
//! A cube is two vectors: its positions with an even count of free numbers, and those with an odd
//! count. The vector and the place in it imply the tenth bit.
//!
//! A move clears one bit of the index, so children always come before their parents. Where the
//! game is over the mover has won, so a group that is over throughout is all zeros. It is neither
//! filled nor stored.

use std::{array, cmp::Reverse};

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

type Vector = [u64; 8];
type Cube = [Vector; 2];
type Group = [Cube; 4];
/// The piece in which a block takes its memory.
pub type Chunk = [Group; CHUNK_GROUPS];

const CUBE_BITS: usize = 10;
pub const GROUP_BITS: usize = 12;
pub const BLOCK_BITS: usize = 20;
pub const CHUNK_GROUPS: usize = 16;
/// One cache line more than a chunk, or the chunks that are read together would all compete for
/// the same few places in the cache.
pub const CHUNK_BYTES: usize = size_of::<Chunk>() + 64;

/// The places of a lane whose index has an odd number of ones.
const ODD: u64 = 0x6996_9669_9669_6996;

/// The sum of every subset of `numbers`, by index.
fn subset_sums(numbers: &[i32]) -> Vec<i32> {
    let mut sums = Vec::with_capacity(1 << numbers.len());
    sums.push(0);
    for number in numbers {
        for index in 0..sums.len() {
            sums.push(sums[index] + number);
        }
    }
    sums
}

/// Where a position lies in its cube.
struct BitAddress {
    vector: usize,
    lane: usize,
    mask: u64,
}

impl BitAddress {
    fn of(index: usize) -> Self {
        let free_in_cube = (index % (1 << CUBE_BITS)).count_ones() as usize;
        Self { vector: free_in_cube % 2, lane: index / 64 % 8, mask: 1 << (index % 64) }
    }
}

/// For any bound, the positions of a cube whose weight is at most that bound.
struct AtMost {
    /// For each bound from -1, which no position meets, to the weight that all of them meet.
    cubes: Vec<Cube>,
}

impl AtMost {
    fn new(weights: &[i32]) -> Self {
        let sums = subset_sums(weights);
        let heaviest = sums[sums.len() - 1];
        let mut cubes = vec![Cube::default(); heaviest as usize + 2];
        for (index, &sum) in sums.iter().enumerate() {
            let BitAddress { vector, lane, mask } = BitAddress::of(index);
            cubes[sum as usize + 1][vector][lane] |= mask;
        }
        // So far each cube holds the positions of one weight. Add all the lighter ones.
        let mut lighter = Cube::default();
        for cube in &mut cubes {
            for (lane, lighter) in cube.as_flattened_mut().iter_mut().zip(lighter.as_flattened()) {
                *lane |= lighter;
            }
            lighter = *cube;
        }
        Self { cubes }
    }

    #[inline(always)]
    fn get(&self, bound: i32) -> &Cube {
        let index = (bound + 1).max(0) as usize;
        &self.cubes[index.min(self.cubes.len() - 1)]
    }
}

/// The groups of a block, ranked from the largest sum down. The unfinished ones thus come first.
pub struct Groups {
    /// The numbers within a group. The padding is never free in a position that is asked about,
    /// or in its descendants.
    inner: [i32; GROUP_BITS],
    inner_sum: i32,
    ranked: Vec<RankedGroup>,
}

#[derive(Clone, Copy)]
struct RankedGroup {
    /// The group's bits of a position's index.
    index: usize,
    /// The numbers that those bits stand for, added up.
    sum: i32,
}

impl Groups {
    /// For blocks over these numbers: at most `BLOCK_BITS` of them.
    pub fn new(numbers: &[i32]) -> Self {
        let inner = array::from_fn(|bit| numbers.get(bit).copied().unwrap_or(0));
        let sums = subset_sums(numbers.get(GROUP_BITS..).unwrap_or_default());
        let mut ranked: Vec<_> =
            sums.into_iter().enumerate().map(|(index, sum)| RankedGroup { index, sum }).collect();
        ranked.sort_unstable_by_key(|group| Reverse(group.sum));
        Self { inner, inner_sum: inner.iter().sum(), ranked }
    }

    /// How many groups hold a position whose numbers add up to more than `slack`.
    pub fn live(&self, slack: i32) -> usize {
        self.ranked.partition_point(|group| group.sum + self.inner_sum > slack)
    }
}

/// The `live` first groups of a block.
pub struct Block<'a> {
    pub chunks: Vec<&'a mut Chunk>,
    pub live: usize,
}

impl Block<'_> {
    /// `None` for a group in which every game is over.
    #[inline(always)]
    fn group(&self, rank: usize) -> Option<&Group> {
        if rank < self.live {
            Some(&self.chunks[rank / CHUNK_GROUPS][place_in_chunk(rank)])
        } else {
            None
        }
    }

    #[inline(always)]
    fn group_mut(&mut self, rank: usize) -> &mut Group {
        &mut self.chunks[rank / CHUNK_GROUPS][place_in_chunk(rank)]
    }
}

/// Groups are filled from the last rank to the first. A chunk holds them in reverse, so that
/// filling runs forward in memory.
#[inline(always)]
fn place_in_chunk(rank: usize) -> usize {
    !rank % CHUNK_GROUPS
}

/// What all the blocks of one table have in common.
pub struct Kernel<'a> {
    level: Level,
    groups: &'a Groups,
    /// A group's rank, by its index.
    ranks: Vec<usize>,
    /// For each cube of a group, the sum of the numbers that are free throughout it.
    cube_sums: Vec<i32>,
    by_sum: AtMost,
    by_count: AtMost,
}

impl<'a> Kernel<'a> {
    pub fn new(level: Level, groups: &'a Groups) -> Self {
        let mut ranks = vec![0; groups.ranked.len()];
        for (rank, group) in groups.ranked.iter().enumerate() {
            ranks[group.index] = rank;
        }
        let (within, across) = groups.inner.split_at(CUBE_BITS);
        Self {
            level,
            groups,
            ranks,
            cube_sums: subset_sums(across),
            by_sum: AtMost::new(within),
            by_count: AtMost::new(&[1; CUBE_BITS]),
        }
    }

    pub fn is_lost(&self, block: &Block<'_>, index: usize) -> bool {
        let Some(group) = block.group(self.ranks[index >> GROUP_BITS]) else { return false };
        let cube = &group[(index >> CUBE_BITS) % 4];
        let BitAddress { vector, lane, mask } = BitAddress::of(index);
        cube[vector][lane] & mask != 0
    }

    /// [`Self::is_lost`] for the 64 positions from `index` on, which is a multiple of 64.
    pub fn lost_word(&self, block: &Block<'_>, index: usize) -> u64 {
        let Some(group) = block.group(self.ranks[index >> GROUP_BITS]) else { return 0 };
        let cube = &group[(index >> CUBE_BITS) % 4];
        let BitAddress { vector, lane, .. } = BitAddress::of(index);
        cube[vector][lane] & !ODD | cube[1 - vector][lane] & ODD
    }

    /// Fills `block`, given the blocks that are one move away. The game is over where the block's
    /// free numbers add up to no more than `slack`. Positions with fewer than `floor` free numbers
    /// are left at zero too, which makes every unfinished one with just that many a loss.
    pub fn fill(&self, block: &mut Block<'_>, children: &[&Block<'_>], slack: i32, floor: i32) {
        dispatch!(self.level, simd => self.fill_with(simd, block, children, slack, floor));
    }

    #[inline(always)]
    fn fill_with<S: Simd>(
        &self,
        simd: S,
        block: &mut Block<'_>,
        children: &[&Block<'_>],
        slack: i32,
        floor: i32,
    ) {
        for rank in (0..block.live).rev() {
            let RankedGroup { index, sum } = self.groups.ranked[rank];

            // First the moves that lead out of the group: to another block, or within this one.
            let mut won = [[u64x8::splat(simd, 0); 2]; 4];
            for child in children {
                if let Some(group) = child.group(rank) {
                    absorb(simd, &mut won, group);
                }
            }
            let mut bits = index;
            while bits != 0 {
                let child_index = index ^ (1 << bits.trailing_zeros());
                if let Some(group) = block.group(self.ranks[child_index]) {
                    absorb(simd, &mut won, group);
                }
                bits &= bits - 1;
            }

            // Then the moves within the group, a cube at a time.
            let slack = slack - sum;
            let floor = floor - index.count_ones() as i32;
            let group = block.group_mut(rank);
            // A macro and not a loop: with constant indices, `won` stays in registers.
            macro_rules! settle_cubes {
                ($($cube:literal)*) => {$({
                    let cube: usize = $cube;
                    // Settling reads no memory, so there is time to fetch for the next group.
                    for child in children {
                        if let Some(next) = child.group(rank.wrapping_sub(1)) {
                            prefetch(simd, &next[cube]);
                        }
                    }
                    let over = self.by_sum.get(slack - self.cube_sums[cube]);
                    let late = self.by_count.get(floor - 1 - cube.count_ones() as i32);
                    let open_even = open(simd, won[cube][0], &over[0], &late[0]);
                    let open_odd = open(simd, won[cube][1], &over[1], &late[1]);
                    let lost = settle(simd, open_even, open_odd);
                    for half in [0, 1] {
                        lost[half].store_array(&mut group[cube][half]);
                        // The cubes with one more number free have a move into this one.
                        won[cube | 1][half] |= lost[half];
                        won[cube | 2][half] |= lost[half];
                    }
                })*};
            }
            settle_cubes!(0 1 2 3);
        }
    }
}

/// A position is won if one of its children is lost.
#[inline(always)]
fn absorb<S: Simd>(simd: S, won: &mut [[u64x8<S>; 2]; 4], child: &Group) {
    for (won, lost) in won.as_flattened_mut().iter_mut().zip(child.as_flattened()) {
        *won |= u64x8::load_array_ref(simd, lost);
    }
}

/// The positions that may yet be lost.
#[inline(always)]
fn open<S: Simd>(simd: S, won: u64x8<S>, over: &Vector, late: &Vector) -> u64x8<S> {
    !(won | u64x8::load_array_ref(simd, over) | u64x8::load_array_ref(simd, late))
}

#[inline(always)]
#[allow(unused_variables, reason = "other processors go without the hint")]
fn prefetch<S: Simd>(simd: S, cube: &Cube) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(sse2: Sse2, vector: &Vector) {
                _mm_prefetch::<_MM_HINT_T0>(vector.as_ptr().cast())
            }
        );
        hint(sse2, &cube[0]);
        hint(sse2, &cube[1]);
    }
}

/// The lost positions of a cube, given those in each half that no move out of the cube wins.
///
/// Every move leads to the other half, so the halves are worked out from each other in turn, and
/// each turn makes one more layer right. Moves form no cycle, so the true answer is the only one
/// that a turn leaves unchanged.
#[inline(always)]
fn settle<S: Simd>(simd: S, open_even: u64x8<S>, open_odd: u64x8<S>) -> [u64x8<S>; 2] {
    let odd_places = u64x8::load_array(simd, [ODD, !ODD, !ODD, ODD, !ODD, ODD, ODD, !ODD]);
    let mut even = open_even;
    loop {
        let odd = open_odd & !(parents(simd, even) | even & !odd_places);
        let next = open_even & !(parents(simd, odd) | odd & odd_places);
        if next.simd_eq(even).all_true() {
            return [even, odd];
        }
        even = next;
    }
}

/// The places in a vector that have one more bit of the index set than one of `positions`.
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
