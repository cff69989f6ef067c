//! One pass over a table, and what it says about boards.

use std::collections::HashMap;

use fearless_simd::Level;
use rayon::prelude::*;

use super::{
    Subsets,
    kernel::{BLOCK_BITS, Block, CHUNK_BYTES, Chunk, Kernel},
    plan::Plan,
};
use crate::{
    game::{Board, Pool},
    solver::{Control, SolveError, buffer::Buffer},
};

/// Memory that is kept from one pass to the next.
pub struct Table {
    control: Control,
    pub(super) level: Level,
    buffer: Option<Buffer>,
}

impl Table {
    pub fn new(control: &Control) -> Self {
        Self { control: control.clone(), level: Level::new(), buffer: None }
    }

    /// For each of `asked`, whether its mover loses. They have the slack of `root`, whose total is
    /// within reach, and only numbers that are free there.
    ///
    /// With a `deadline`, whoever should have won by that many moves from `root`, and has not,
    /// counts as the loser. Its parity tells who that is.
    pub fn lost(
        &mut self,
        root: Board,
        deadline: Option<u32>,
        asked: &[Board],
    ) -> Result<Vec<bool>, SolveError> {
        // A game that is won by reaching the total lasts one move longer than its table's.
        let (subsets, longer) = (Subsets::of(root), i32::from(!root.rules.misere()));
        let floor = deadline.map_or(-1, |moves| subsets.pool.len() as i32 - moves as i32 + longer);
        let pools: Vec<Pool> = asked.iter().map(|&board| Subsets::of(board).pool).collect();
        let found = self.fill(subsets, floor, &pools)?.into_iter().zip(asked);
        let settled = |board: &Board| {
            let is_late = deadline.is_some_and(|moves| board.moves >= root.moves + moves);
            (board.is_over() || is_late).then(|| board.is_over() != board.rules.misere())
        };
        Ok(found.map(|(lost, board)| settled(board).unwrap_or(lost)).collect())
    }

    /// For each of the `asked` subsets, whether its mover loses. An unfinished game with just
    /// `floor` free numbers counts as lost, and one with fewer as won.
    pub(super) fn fill(
        &mut self,
        subsets: Subsets,
        floor: i32,
        asked: &[Pool],
    ) -> Result<Vec<bool>, SolveError> {
        let (plan, control) = (Plan::new(subsets), &self.control);
        let bytes = plan.bytes();
        // A table that grows from pass to pass gets room ahead, since fresh pages are slow.
        let outgrown = self.buffer.take_if(|buffer| buffer.bytes.len() < bytes).is_some();
        let roomy = Some(bytes + bytes / 4)
            .filter(|&roomy| outgrown && control.budget.afford(roomy as u64).is_ok());
        let buffer = match &mut self.buffer {
            Some(buffer) => buffer,
            empty => empty.insert(Buffer::new(roomy.unwrap_or(bytes), control)?),
        };
        let chunks = buffer.bytes[..bytes].chunks_exact_mut(CHUNK_BYTES).rev();
        let mut spare: Vec<&mut Chunk> = chunks
            .map(|bytes| bytemuck::from_bytes_mut(&mut bytes[..size_of::<Chunk>()]))
            .collect();

        // For each block, which answers it holds and at what index.
        let mut wanted = HashMap::<u32, Vec<(usize, usize)>>::new();
        for (answer, free) in asked.iter().enumerate() {
            let rank = |number| (subsets.pool.0 & Pool::up_to(number - 1).0).count_ones();
            let index: u64 = free.iter().map(|number| 1 << rank(number)).sum();
            wanted
                .entry((index >> BLOCK_BITS) as u32)
                .or_default()
                .push((answer, index as usize % (1 << BLOCK_BITS)));
        }

        let (kernel, mut answers) =
            (Kernel::new(self.level, &plan.groups), vec![false; asked.len()]);
        let mut alive = HashMap::<u32, Block<'_>>::new();
        let mut run = || {
            for batch in plan.batches() {
                control.check()?;
                let take = |&(_, slack): &(u32, i32)| Block {
                    chunks: spare.split_off(spare.len() - plan.chunks(slack)),
                    live: plan.groups.live(slack),
                };
                let mut filled: Vec<Block<'_>> = batch.iter().map(take).collect();
                let fill = |(block, &(mask, slack)): (&mut Block<'_>, &(u32, i32))| {
                    let children: Vec<_> =
                        plan.children(mask).filter_map(|child| alive.get(&child)).collect();
                    kernel.fill(block, &children, slack, floor - mask.count_ones() as i32);
                };
                if subsets.takes_all_threads() {
                    filled.par_iter_mut().zip(batch).with_max_len(1).for_each(fill);
                } else {
                    filled.iter_mut().zip(batch).for_each(fill);
                }
                control.advance(filled.iter().map(|block| block.live as u64).sum());
                for (block, &(mask, _)) in filled.into_iter().zip(batch) {
                    for &(answer, index) in wanted.get(&mask).into_iter().flatten() {
                        answers[answer] = kernel.is_lost(&block, index);
                    }
                    spare.extend(
                        plan.last_needed_by(mask)
                            .filter_map(|(child, _)| alive.remove(&child))
                            .flat_map(|child| child.chunks),
                    );
                    alive.insert(mask, block);
                }
            }
            Ok::<_, SolveError>(())
        };
        // From inside the pool, handing out a batch wakes no thread.
        if subsets.takes_all_threads() { rayon::scope(|_| run()) } else { run() }?;
        Ok(answers)
    }
}
