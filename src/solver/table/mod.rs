//! The table engine: the memo filled bottom-up, one bit per subset.
//!
//! A game is described by its *slack*: the sum of the free numbers, less what is still needed. No
//! move changes the slack, and it does not depend on max. So one table answers every position
//! with that slack, in every game whose numbers are among the table's.

mod kernel;
mod reuse;

use fearless_simd::Level;
use rayon::prelude::*;

use self::kernel::{BLOCK_BITS, GROUP_BITS, Group, Kernel, Question, subset_sums};
pub use self::reuse::ReuseTable;
use super::{Control, SolveError, buffer::Buffer};
use crate::game::Pool;

/// A table over more numbers than this is filled by several threads. Smaller ones are filled by
/// the caller's thread, which leaves the caller free to run many side by side.
pub const ONE_THREAD_NUMBERS: usize = 24;

/// Memory and lookup tables that are kept from one pass to the next.
pub struct Table {
    control: Control,
    level: Level,
    buffer: Option<Buffer>,
    layout: Option<Layout>,
}

/// How the subsets of one pool are cut into blocks.
struct Layout {
    pool: Pool,
    kernel: Kernel,
    /// How many numbers index the positions within a block, and their sum.
    low_bits: usize,
    low_sum: i32,
    /// The numbers that index the blocks, and each block's sum of them.
    high: Vec<i32>,
    high_sums: Vec<i32>,
}

impl Layout {
    fn new(pool: Pool) -> Self {
        let mut low: Vec<i32> = pool.iter().map(i32::from).collect();
        let high = low.split_off(low.len().min(BLOCK_BITS));
        // The padding is never free in a position that is asked about, or in its descendants.
        low.resize(low.len().max(GROUP_BITS), 0);
        Self {
            pool,
            kernel: Kernel::new(&low),
            low_bits: low.len(),
            low_sum: low.iter().sum(),
            high_sums: subset_sums(&high),
            high,
        }
    }

    /// The blocks that hold an unfinished game, by how many of the high numbers are free. A layer
    /// depends only on the one before, so its blocks are independent and two layers are enough.
    fn layers(&self, slack: i32) -> Vec<Vec<usize>> {
        let mut layers = vec![Vec::new(); self.high.len() + 1];
        for (block, sum) in self.high_sums.iter().enumerate() {
            if sum + self.low_sum > slack {
                layers[block.count_ones() as usize].push(block);
            }
        }
        layers
    }

    /// A position's block, and its index within that block.
    fn locate(&self, free: Pool) -> (usize, usize) {
        let rank = |number| (self.pool.0 & Pool::up_to(number - 1).0).count_ones();
        let index: usize = free.iter().map(|number| 1 << rank(number)).sum();
        (index >> self.low_bits, index & ((1 << self.low_bits) - 1))
    }
}

impl Table {
    pub fn new(control: &Control) -> Self {
        Self { control: control.clone(), level: Level::new(), buffer: None, layout: None }
    }

    /// The picks from `free` after which the opponent loses, when `needed` is within reach.
    ///
    /// With a `deadline`, whoever is to move after that many moves is safe if the game still goes
    /// on. So an odd deadline gives the picks that win in time, and an even one gives the picks
    /// that do not lose in time.
    pub fn good_picks(
        &mut self,
        free: Pool,
        needed: i64,
        deadline: Option<u32>,
    ) -> Result<Pool, SolveError> {
        let floor = deadline.map_or(-1, |moves| free.len() as i32 - moves as i32);
        let children: Vec<Pool> = free.iter().map(|pick| free.without(pick)).collect();
        let lost = self.lost(free, free.sum() - needed, floor, &children)?;
        Ok(free.iter().zip(lost).filter_map(|(pick, lost)| lost.then_some(pick)).collect())
    }

    /// The units of progress in one pass over this pool.
    pub fn pass_units(pool: Pool) -> u64 {
        1 << pool.len()
    }

    /// Fills the table over `pool`, and tells for each of `asked` whether its mover loses. The
    /// mover is safe in an unfinished game with `floor` free numbers or fewer.
    pub fn lost(
        &mut self,
        pool: Pool,
        slack: i64,
        floor: i32,
        asked: &[Pool],
    ) -> Result<Vec<bool>, SolveError> {
        let Self { control, level, buffer, layout } = self;
        layout.take_if(|layout| layout.pool != pool);
        let layout = &*layout.get_or_insert_with(|| Layout::new(pool));
        let layers = layout.layers(slack as i32);
        let block_len = 1 << (layout.low_bits - GROUP_BITS);
        let block_units = Self::pass_units(pool) / layers.iter().flatten().count().max(1) as u64;

        let widest =
            |parity| layers.iter().skip(parity).step_by(2).map(Vec::len).max().unwrap_or(0);
        let bytes = (widest(0) + widest(1)).max(1) * block_len * size_of::<Group>();
        buffer.take_if(|buffer| buffer.bytes.len() < bytes);
        let buffer = match buffer {
            Some(buffer) => buffer,
            None => buffer.insert(Buffer::new(bytes, control)?),
        };
        let groups: &mut [Group] = bytemuck::cast_slice_mut(&mut buffer.bytes);
        let (mut current, mut previous) = groups.split_at_mut(widest(0) * block_len);

        let mut answers: Vec<bool> = asked.iter().map(|free| free.sum() <= slack).collect();
        let places: Vec<(usize, usize)> = asked.iter().map(|&free| layout.locate(free)).collect();
        let mut slots: Vec<Option<usize>> = vec![None; layout.high_sums.len()];
        for (free_count, layer) in layers.iter().enumerate() {
            let fill = |(groups, &block): (&mut [Group], &usize)| {
                control.check()?;
                let children: Vec<&[Group]> = (0..layout.high.len())
                    .filter(|bit| block >> bit & 1 == 1)
                    .filter_map(|bit| slots[block ^ (1 << bit)])
                    .map(|start| &previous[start..start + block_len])
                    .collect();
                let question = Question {
                    slack: slack as i32 - layout.high_sums[block],
                    floor: floor - free_count as i32,
                    largest: block.checked_ilog2().map_or(0, |bit| layout.high[bit as usize]),
                };
                layout.kernel.fill(*level, question, &children, groups);
                control.advance(block_units);
                Ok::<_, SolveError>(())
            };
            if pool.len() > ONE_THREAD_NUMBERS {
                current.par_chunks_mut(block_len).zip(layer).try_for_each(fill)?;
            } else {
                current.chunks_mut(block_len).zip(layer).try_for_each(fill)?;
            }
            for (place, &block) in layer.iter().enumerate() {
                slots[block] = Some(place * block_len);
            }
            for (answer, &(block, index)) in answers.iter_mut().zip(&places) {
                if let Some(start) =
                    slots[block].filter(|_| block.count_ones() as usize == free_count)
                {
                    let words: &[u64] = bytemuck::cast_slice(&current[start..]);
                    *answer |= words[index / 64] >> (index % 64) & 1 == 1;
                }
            }
            std::mem::swap(&mut current, &mut previous);
        }
        Ok(answers)
    }
}

#[cfg(test)]
mod tests;
