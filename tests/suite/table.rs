//! The table engine's bits, with each instruction set and at sizes that no minimax can check.

use can_i_win::{
    game::Pool,
    solver::{
        Control,
        table::{NO_FLOOR, SubsetTable, Subsets},
    },
};
use fearless_simd::Level;

/// Every instruction set that this processor can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[allow(unused_mut, reason = "only x86 has a level in between")]
    let mut levels = vec![Level::baseline(), best];
    #[cfg(target_arch = "x86_64")]
    levels.extend(best.as_avx2().map(Level::Avx2));
    levels
}

/// A random subset with about three quarters of the pool, followed by its children.
fn random_family(pool: Pool, random: &mut fastrand::Rng) -> Vec<Pool> {
    let parent: Pool = pool.iter().filter(|_| random.u8(0..4) > 0).collect();
    let mut family = vec![parent];
    for picked in parent {
        family.push(parent.iter().filter(|&number| number != picked).collect());
    }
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
            assert!(answers.iter().all(|other| *other == answers[0]), "{pool:?}, slack {slack}");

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
        let pool: Pool = if round % 2 == 0 {
            (1..=size as u8).collect()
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
        assert_eq!(answers, answers_at(Level::new(), tight.plain(), floor, &asked), "{tight:?}");
        assert!(answers.contains(&true) && answers.contains(&false));
        assert!(tight.units() < tight.plain().units() && tight.bytes() <= tight.plain().bytes());
    }
}
