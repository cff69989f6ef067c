//! The order in which blocks are filled, and when each one's memory is free again.
//!
//! A block is the set of high numbers that are free, as a mask. Blocks with equally many form a
//! layer, whose children all lie in the layer before. Within a layer the order is lexicographic:
//! all blocks with the first high number come first. So the last parent of a block is the one that
//! adds its highest missing number, and little more than one layer is alive at a time.
//!
//! Of the numbers that are only [counted](Subsets::counted), the free ones are always taken to be
//! the smallest. So picking any of them takes away the largest that is free.

use super::{
    Subsets,
    kernel::{BLOCK_BITS, CHUNK_BYTES, CHUNK_GROUPS, Groups},
};

/// A block before it is filled.
#[derive(Clone, Copy)]
pub struct PlannedBlock {
    /// Which of the high numbers are free.
    pub mask: u32,
    /// The table's slack less those numbers, which is the slack for the low ones.
    pub slack: i32,
}

impl PlannedBlock {
    fn has(self, bit: usize) -> bool {
        self.mask >> bit & 1 == 1
    }
}

pub struct Plan {
    pub groups: Groups,
    /// The numbers that index the blocks.
    high: Vec<i32>,
    /// How many of those have a bit of their own. The rest are counted.
    indexed: usize,
    /// The blocks that hold an unfinished game, by how many high numbers are free.
    layers: Vec<Vec<PlannedBlock>>,
    /// How many blocks are filled side by side.
    batch_size: usize,
}

impl Plan {
    pub fn new(subsets: Subsets) -> Self {
        let mut low: Vec<i32> = subsets.pool.iter().map(i32::from).collect();
        let high = low.split_off(low.len().min(BLOCK_BITS));
        let mut plan = Self {
            groups: Groups::new(&low),
            layers: vec![Vec::new(); high.len() + 1],
            indexed: high.len() - subsets.counted,
            high,
            batch_size: 1,
        };
        let needed = subsets.pool.sum() as i32 - subsets.slack;
        plan.gather(0, PlannedBlock { mask: 0, slack: subsets.slack }, needed);
        if subsets.takes_all_threads() {
            let blocks: usize = plan.layers.iter().map(Vec::len).sum();
            plan.batch_size = (blocks / 64).clamp(8, 256);
        }
        plan
    }

    /// Adds every block that agrees with `block` below `bit`, by trying each further high number
    /// as free and as used. Once the used ones leave nothing `needed`, every game is over.
    fn gather(&mut self, bit: usize, block: PlannedBlock, needed: i32) {
        if needed <= 0 {
            return;
        }
        let Some(&number) = self.high.get(bit) else {
            self.layers[block.mask.count_ones() as usize].push(block);
            return;
        };
        if bit <= self.indexed || block.has(bit - 1) {
            let mask = block.mask | 1 << bit;
            self.gather(bit + 1, PlannedBlock { mask, slack: block.slack - number }, needed);
        }
        self.gather(bit + 1, block, needed - number);
    }

    /// The blocks in order, in batches whose members do not depend on each other.
    pub fn batches(&self) -> impl Iterator<Item = &[PlannedBlock]> {
        self.layers.iter().flat_map(|layer| layer.chunks(self.batch_size))
    }

    /// The blocks one move away.
    pub fn children(&self, block: PlannedBlock) -> impl Iterator<Item = PlannedBlock> {
        let indexed = (0..self.indexed).filter(move |&bit| block.has(bit));
        indexed.chain(self.top_counted_bit(block)).map(move |bit| self.child(block, bit))
    }

    /// The children whose last parent this is.
    pub fn last_needed_by(&self, block: PlannedBlock) -> impl Iterator<Item = PlannedBlock> {
        // A child that lacks a counted number has its last parent in the block with one more.
        let lacks_counted = (self.indexed..self.high.len()).any(|bit| !block.has(bit));
        let candidates = if lacks_counted { 0..0 } else { 0..self.indexed };
        let indexed = candidates.rev().take_while(move |&bit| block.has(bit));
        indexed.chain(self.top_counted_bit(block)).map(move |bit| self.child(block, bit))
    }

    /// The bit that goes when a counted number is picked.
    fn top_counted_bit(&self, block: PlannedBlock) -> Option<usize> {
        (self.indexed..self.high.len()).rfind(|&bit| block.has(bit))
    }

    /// The block after the high number at `bit` is picked.
    fn child(&self, block: PlannedBlock, bit: usize) -> PlannedBlock {
        PlannedBlock { mask: block.mask ^ 1 << bit, slack: block.slack + self.high[bit] }
    }

    /// How many chunks of memory a block takes.
    pub fn chunks(&self, block: PlannedBlock) -> usize {
        self.groups.live(block.slack).div_ceil(CHUNK_GROUPS)
    }

    /// The most memory that is alive at once.
    pub fn bytes(&self) -> usize {
        let mut alive = 0;
        let mut peak = 1;
        for batch in self.batches() {
            for &block in batch {
                alive += self.chunks(block);
            }
            peak = peak.max(alive);
            for &block in batch {
                for child in self.last_needed_by(block) {
                    alive -= self.chunks(child);
                }
            }
        }
        peak * CHUNK_BYTES
    }
}
