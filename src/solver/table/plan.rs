//! The order in which blocks are filled, and when each one's memory is free again.
//!
//! A block is the set of high numbers that are free, as a mask. Blocks with equally many form a
//! layer, whose children all lie in the layer before. Within a layer the order is lexicographic:
//! all blocks with the first high number come first. So the last parent of a block is the one that
//! adds its highest missing number, and little more than one layer is alive at a time.

use super::{
    Subsets,
    kernel::{BLOCK_BITS, CHUNK_BYTES, CHUNK_GROUPS, Groups},
};

pub struct Plan {
    pub groups: Groups,
    /// The numbers that index the blocks.
    high: Vec<i32>,
    /// The blocks that hold an unfinished game, each with the slack that is left for its positions.
    layers: Vec<Vec<(u32, i32)>>,
    /// How many blocks are filled side by side.
    batch: usize,
}

impl Plan {
    pub fn new(subsets: Subsets) -> Self {
        let mut low: Vec<i32> = subsets.pool.iter().map(i32::from).collect();
        let high = low.split_off(low.len().min(BLOCK_BITS));
        let mut plan = Self {
            groups: Groups::new(&low),
            layers: vec![Vec::new(); high.len() + 1],
            high,
            batch: 1,
        };
        plan.gather(0, 0, subsets.slack, subsets.pool.sum() as i32 - subsets.slack);
        if subsets.takes_all_threads() {
            plan.batch = (plan.layers.iter().map(Vec::len).sum::<usize>() / 64).clamp(8, 256);
        }
        plan
    }

    /// Decides the high numbers from `bit` on. Those that are used must leave something needed.
    fn gather(&mut self, bit: usize, block: u32, slack: i32, needed: i32) {
        match self.high.get(bit) {
            _ if needed <= 0 => {}
            None => self.layers[block.count_ones() as usize].push((block, slack)),
            Some(&number) => {
                self.gather(bit + 1, block | 1 << bit, slack - number, needed);
                self.gather(bit + 1, block, slack, needed - number);
            }
        }
    }

    /// The blocks in order, in batches that do not depend on each other.
    pub fn batches(&self) -> impl Iterator<Item = &[(u32, i32)]> {
        self.layers.iter().flat_map(|layer| layer.chunks(self.batch))
    }

    /// The blocks one move away.
    pub fn children(&self, block: u32) -> impl Iterator<Item = u32> {
        (0..self.high.len())
            .filter(move |bit| block >> bit & 1 == 1)
            .map(move |bit| block ^ 1 << bit)
    }

    /// The children whose last parent this is, each with the number that it lacks.
    pub fn last_needed_by(&self, block: u32) -> impl Iterator<Item = (u32, i32)> {
        (0..self.high.len())
            .rev()
            .take_while(move |bit| block >> bit & 1 == 1)
            .map(move |bit| (block ^ 1 << bit, self.high[bit]))
    }

    /// The chunks that a block with this slack left takes.
    pub fn chunks(&self, slack: i32) -> usize {
        self.groups.live(slack).div_ceil(CHUNK_GROUPS)
    }

    /// The most memory that is alive at once.
    pub fn bytes(&self) -> usize {
        let (mut alive, mut peak) = (0, 1);
        for batch in self.batches() {
            alive += batch.iter().map(|&(_, slack)| self.chunks(slack)).sum::<usize>();
            peak = peak.max(alive);
            for &(block, slack) in batch {
                alive -= self
                    .last_needed_by(block)
                    .map(|(_, number)| self.chunks(slack + number))
                    .sum::<usize>();
            }
        }
        peak * CHUNK_BYTES
    }
}
