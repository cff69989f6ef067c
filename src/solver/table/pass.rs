//! One pass over a table, and what it says about boards.

use std::collections::HashMap;

use fearless_simd::Level;
use rayon::prelude::*;

use super::{
    Subsets,
    kernel::{BLOCK_BITS, Block, CHUNK_BYTES, Chunk, Kernel},
    plan::{Plan, PlannedBlock},
};
use crate::{
    game::{Board, Pool},
    solver::{Control, SolveError, buffer::Buffer},
};

/// A floor that no position is at or below.
pub(super) const NO_FLOOR: i32 = -1;

/// The table for games without reuse. It keeps its memory from one pass to the next.
pub struct SubsetTable {
    control: Control,
    pub(super) level: Level,
    buffer: Option<Buffer>,
}

impl SubsetTable {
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
        let subsets = Subsets::of(root);
        let floor = match deadline {
            None => NO_FLOOR,
            Some(moves) => {
                // A game that is won by reaching the total lasts one move longer than its table's.
                let table_moves = moves as i32 - i32::from(!root.rules().misere());
                subsets.pool.len() as i32 - table_moves
            }
        };
        let pools: Vec<Pool> = asked.iter().map(|&board| Subsets::of(board).pool).collect();
        let mut answers = self.fill(subsets, floor, &pools)?;

        // The table knows nothing of boards at or past the end of the game, or of the deadline.
        for (is_lost, board) in answers.iter_mut().zip(asked) {
            if board.is_over() {
                *is_lost = !board.rules().misere();
            } else if deadline.is_some_and(|moves| board.moves() >= root.moves() + moves) {
                *is_lost = board.rules().misere();
            }
        }
        Ok(answers)
    }

    /// For each of the `asked` subsets, whether its mover loses. An unfinished game with just
    /// `floor` free numbers counts as lost, and one with fewer as won.
    pub(super) fn fill(
        &mut self,
        subsets: Subsets,
        floor: i32,
        asked: &[Pool],
    ) -> Result<Vec<bool>, SolveError> {
        let lookups = lookups_by_block(subsets, asked);
        let mut answers = vec![false; asked.len()];
        self.pass(subsets, floor, &mut |kernel, block, mask| {
            for lookup in lookups.get(&mask).into_iter().flatten() {
                answers[lookup.answer] = kernel.is_lost(block, lookup.index_in_block);
            }
        })?;
        Ok(answers)
    }

    /// A bit for every subset, by its index: whether its mover loses.
    pub(super) fn fill_whole(&mut self, subsets: Subsets) -> Result<Vec<u64>, SolveError> {
        let mut words = vec![0; (1_usize << subsets.pool.len()).div_ceil(64)];
        self.pass(subsets.plain(), NO_FLOOR, &mut |kernel, block, mask| {
            let mut blocks = words.chunks_mut((1 << BLOCK_BITS) / 64);
            let copy = blocks.nth(mask as usize).expect("every block has its words");
            for (index, word) in copy.iter_mut().enumerate() {
                *word = kernel.lost_word(block, 64 * index);
            }
        })?;
        Ok(words)
    }

    fn pass(&mut self, subsets: Subsets, floor: i32, read: Reader<'_>) -> Result<(), SolveError> {
        let plan = Plan::new(subsets);
        let bytes = plan.bytes();
        let buffer = self.take_buffer(bytes)?;
        let buffer = self.buffer.insert(buffer);
        let mut pass = Pass {
            plan: &plan,
            kernel: Kernel::new(self.level, &plan.groups),
            floor,
            is_parallel: subsets.takes_all_threads(),
            spare: cut_into_chunks(&mut buffer.bytes[..bytes]),
            alive: HashMap::new(),
        };
        if pass.is_parallel {
            // From inside rayon's pool, handing out a batch wakes no thread.
            rayon::scope(|_| pass.run(&self.control, read))
        } else {
            pass.run(&self.control, read)
        }
    }

    /// A buffer of at least this many bytes: that of the last pass, if it is large enough.
    fn take_buffer(&mut self, bytes: usize) -> Result<Buffer, SolveError> {
        let Some(kept) = self.buffer.take() else { return Buffer::new(bytes, &self.control) };
        if kept.bytes.len() >= bytes {
            return Ok(kept);
        }
        // The old buffer must leave the budget before the new one is counted.
        drop(kept);
        // A table that grows from pass to pass gets room ahead, since fresh pages are slow.
        let roomy = bytes + bytes / 4;
        let is_affordable = self.control.budget.afford(roomy as u64).is_ok();
        Buffer::new(if is_affordable { roomy } else { bytes }, &self.control)
    }
}

/// The first chunk comes last, since blocks take theirs from the end of the list.
fn cut_into_chunks(memory: &mut [u8]) -> Vec<&mut Chunk> {
    let pieces = memory.chunks_exact_mut(CHUNK_BYTES).rev();
    pieces.map(|piece| bytemuck::from_bytes_mut(&mut piece[..size_of::<Chunk>()])).collect()
}

/// A position that was asked about.
struct Lookup {
    /// Its place among the answers.
    answer: usize,
    index_in_block: usize,
}

/// Where the `asked` subsets lie, by the mask of their block.
fn lookups_by_block(subsets: Subsets, asked: &[Pool]) -> HashMap<u32, Vec<Lookup>> {
    let pool = subsets.pool;
    let indexed = subsets.indexed();
    // A number's bit in the index is the count of the pool's smaller numbers.
    let bit_of = |number: u8| (pool.bits() & Pool::up_to(number - 1).bits()).count_ones();
    let mut lookups = HashMap::<u32, Vec<Lookup>>::new();
    for (answer, free) in asked.iter().enumerate() {
        let bits: u64 = free.iter().map(|number| 1 << bit_of(number)).sum();
        let free_counted = (bits >> indexed).count_ones();
        let index = (bits % (1 << indexed)) | ((1 << free_counted) - 1) << indexed;
        let mask = (index >> BLOCK_BITS) as u32;
        let index_in_block = index as usize % (1 << BLOCK_BITS);
        lookups.entry(mask).or_default().push(Lookup { answer, index_in_block });
    }
    lookups
}

/// Blocks do not last, so each is handed to a reader, with its mask, as soon as it is full.
type Reader<'a> = &'a mut (dyn FnMut(&Kernel<'_>, &Block<'_>, u32) + Send);

/// A pass under way.
struct Pass<'a> {
    plan: &'a Plan,
    kernel: Kernel<'a>,
    floor: i32,
    is_parallel: bool,
    /// The memory that no block holds.
    spare: Vec<&'a mut Chunk>,
    /// The filled blocks that a later one still needs, by their masks.
    alive: HashMap<u32, Block<'a>>,
}

impl<'a> Pass<'a> {
    fn run(&mut self, control: &Control, read: Reader<'_>) -> Result<(), SolveError> {
        for batch in self.plan.batches() {
            control.check()?;
            let mut blocks: Vec<_> = batch.iter().map(|&planned| self.allot(planned)).collect();
            self.fill_batch(&mut blocks, batch);
            control.advance(blocks.iter().map(|block| block.live as u64).sum());
            for (block, &planned) in blocks.into_iter().zip(batch) {
                read(&self.kernel, &block, planned.mask);
                self.release_children(planned);
                self.alive.insert(planned.mask, block);
            }
        }
        Ok(())
    }

    /// Gives a block its memory.
    fn allot(&mut self, planned: PlannedBlock) -> Block<'a> {
        let left_over = self.spare.len() - self.plan.chunks(planned);
        Block {
            chunks: self.spare.split_off(left_over),
            live: self.plan.groups.live(planned.slack),
        }
    }

    fn fill_batch(&self, blocks: &mut [Block<'a>], batch: &[PlannedBlock]) {
        if self.is_parallel {
            let jobs = blocks.par_iter_mut().zip(batch).with_max_len(1);
            jobs.for_each(|(block, &planned)| self.fill_block(block, planned));
        } else {
            for (block, &planned) in blocks.iter_mut().zip(batch) {
                self.fill_block(block, planned);
            }
        }
    }

    fn fill_block(&self, block: &mut Block<'a>, planned: PlannedBlock) {
        // A child in which every game is over was never filled.
        let children: Vec<_> =
            self.plan.children(planned).filter_map(|child| self.alive.get(&child.mask)).collect();
        let floor = self.floor - planned.mask.count_ones() as i32;
        self.kernel.fill(block, &children, planned.slack, floor);
    }

    /// Takes back the memory of the blocks that no later one needs.
    fn release_children(&mut self, planned: PlannedBlock) {
        for child in self.plan.last_needed_by(planned) {
            if let Some(block) = self.alive.remove(&child.mask) {
                self.spare.extend(block.chunks);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every instruction set that this processor can run.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        #[allow(unused_mut, reason = "only x86 has levels in between")]
        let mut levels = vec![Level::baseline(), best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(best.as_sse4_2().map(Level::Sse4_2));
            levels.extend(best.as_avx2().map(Level::Avx2));
        }
        levels
    }

    /// A random subset with about three quarters of the pool, followed by its children.
    fn random_family(pool: Pool, random: &mut fastrand::Rng) -> Vec<Pool> {
        let parent = Pool(pool.bits() & (random.u64(..) | random.u64(..)));
        let mut family = vec![parent];
        family.extend(parent.iter().map(|number| parent.without(number)));
        family
    }

    fn answers_at(level: Level, subsets: Subsets, floor: i32, asked: &[Pool]) -> Vec<bool> {
        let mut table = SubsetTable::new(&Control::default());
        table.level = level;
        // An earlier pass leaves other bits in the memory that is used again.
        table.fill(Subsets::new(subsets.pool, 0).plain(), NO_FLOOR, &[]).unwrap();
        table.fill(subsets, floor, asked).unwrap()
    }

    /// Each answer must follow from its children's, which proves the table by induction. The sizes
    /// cover a padded vector, one block, several blocks, and several threads.
    #[test]
    fn every_instruction_set_gives_a_table_that_follows_from_its_children() {
        let mut random = fastrand::Rng::with_seed(464);
        for size in [3, 9, 12, 13, 19, 20, 22, 26] {
            for round in 0..6 {
                let pool = random.choose_multiple(1..=40, size).into_iter().collect::<Pool>();
                let slack = random.i64(0..pool.sum()) as i32;
                let floor = if round % 2 == 0 { NO_FLOOR } else { random.i32(0..size as i32) };
                let families: Vec<_> = (0..400).map(|_| random_family(pool, &mut random)).collect();
                let asked = families.concat();

                let subsets = Subsets::new(pool, slack);
                let answers: Vec<Vec<bool>> = levels()
                    .into_iter()
                    .map(|level| answers_at(level, subsets, floor, &asked))
                    .collect();
                assert!(
                    answers.iter().all(|other| *other == answers[0]),
                    "{pool:?}, slack {slack}"
                );

                let mut lost = answers[0].iter().copied();
                for family in &families {
                    let lost: Vec<bool> = lost.by_ref().take(family.len()).collect();
                    let is_open = family[0].sum() > slack.into() && family[0].len() as i32 >= floor;
                    let expected = is_open && !lost[1..].contains(&true);
                    assert_eq!(lost[0], expected, "{:?}, slack {slack}, floor {floor}", family[0]);
                }
            }
        }
    }

    #[test]
    fn a_tight_table_answers_as_the_plain_one_does_in_less_memory() {
        let mut random = fastrand::Rng::with_seed(464);
        for round in 0..40 {
            let size = random.usize(22..=27);
            let pool = if round % 2 == 0 {
                Pool::up_to(size as u8)
            } else {
                random.choose_multiple(1..=40, size).into_iter().collect()
            };
            let second_largest = pool.iter().nth_back(1).unwrap();
            let tight = Subsets::new(pool, random.i32(0..second_largest.into()));
            let floor = if round % 4 < 2 { NO_FLOOR } else { random.i32(0..8) };
            // A tight game is decided among its last few numbers, so many subsets are nearly empty.
            let mut asked = Vec::new();
            for _ in 0..1000 {
                let count = random.usize(0..=size);
                asked.push(random.choose_multiple(pool, count).into_iter().collect());
            }
            let answers = answers_at(Level::new(), tight, floor, &asked);
            assert_eq!(
                answers,
                answers_at(Level::new(), tight.plain(), floor, &asked),
                "{tight:?}"
            );
            assert!(answers.contains(&true) && answers.contains(&false));
            assert!(
                tight.units() < tight.plain().units() && tight.bytes() <= tight.plain().bytes()
            );
        }
    }
}
