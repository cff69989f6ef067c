use fearless_simd::Level;

use super::{Subsets, Table};
use crate::{game::Pool, solver::Control};

/// Every instruction set that this processor can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[allow(unused_mut, reason = "only x86 has levels in between")]
    let mut levels = vec![Level::baseline(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)]
            .into_iter()
            .flatten(),
    );
    levels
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
            let floor = if round % 2 == 0 { -1 } else { random.i32(0..size as i32) };
            let families: Vec<Vec<Pool>> = (0..400)
                .map(|_| Pool(pool.0 & (random.u64(..) | random.u64(..))))
                .map(|free| {
                    [free].into_iter().chain(free.iter().map(|n| free.without(n))).collect()
                })
                .collect();
            let asked = families.concat();

            let answers = levels().into_iter().map(|level| {
                let mut table = Table::new(&Control::default());
                table.level = level;
                // An earlier pass leaves other bits in the memory that is used again.
                table.fill(Subsets { pool, slack: 0 }, -1, &[]).unwrap();
                table.fill(Subsets { pool, slack }, floor, &asked).unwrap()
            });
            let answers: Vec<Vec<bool>> = answers.collect();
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
