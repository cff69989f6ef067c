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

/// A block before it is filled.
#[derive(Clone, Copy)]
pub struct PlannedBlock {
    /// Which of the high numbers are free.
    pub mask: u32,
    /// The table's slack less those numbers, which is the slack for the low ones.
    pub slack: i32,
}

pub struct Plan {
    pub groups: Groups,
    /// The numbers that index the blocks.
    high: Vec<i32>,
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
        let with_number = PlannedBlock { mask: block.mask | 1 << bit, slack: block.slack - number };
        self.gather(bit + 1, with_number, needed);
        self.gather(bit + 1, block, needed - number);
    }

    /// The blocks in order, in batches whose members do not depend on each other.
    pub fn batches(&self) -> impl Iterator<Item = &[PlannedBlock]> {
        self.layers.iter().flat_map(|layer| layer.chunks(self.batch_size))
    }

    /// The blocks one move away.
    pub fn children(&self, block: PlannedBlock) -> impl Iterator<Item = PlannedBlock> {
        (0..self.high.len())
            .filter(move |bit| block.mask >> bit & 1 == 1)
            .map(move |bit| self.child(block, bit))
    }

    /// The children whose last parent this is.
    pub fn last_needed_by(&self, block: PlannedBlock) -> impl Iterator<Item = PlannedBlock> {
        (0..self.high.len())
            .rev()
            .take_while(move |bit| block.mask >> bit & 1 == 1)
            .map(move |bit| self.child(block, bit))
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
