//! What the map's slow layers have found about each game.

use super::AUTOMATIC_ROWS;
use crate::{
    analysis::difficulty::{Difficulty, Explanation, RatedGame, Task},
    game::{Rules, Variant, limits},
};

pub struct Difficulties {
    /// By variant, then max − 1, then total − 1.
    rows: [[Vec<Difficulty>; limits::MAX as usize]; Variant::ALL.len()],
}

impl Default for Difficulties {
    fn default() -> Self {
        Self { rows: [const { [const { Vec::new() }; _] }; _] }
    }
}

impl Difficulties {
    #[inline]
    pub fn get(&self, variant: Variant, max: u8, total: i64) -> Difficulty {
        // No card is looked for in the larger rows, and a rule would take a pass over each game's table.
        if !variant.reuse && max > AUTOMATIC_ROWS {
            return Difficulty { calls: None, explanation: Some(Explanation::PastLimit) };
        }
        let Ok(index) = usize::try_from(total - 1) else { return Difficulty::default() };
        self.row(variant, max).get(index).copied().unwrap_or_default()
    }

    /// From total 1 up, as far as any is known.
    #[inline]
    pub fn row(&self, variant: Variant, max: u8) -> &[Difficulty] {
        &self.rows[variant.index()][usize::from(max) - 1]
    }

    pub fn of(&self, rules: Rules) -> Difficulty {
        self.get(rules.variant(), rules.max(), rules.total().max(0))
    }

    pub fn lacks(&self, task: Task) -> bool {
        self.of(task.rules).lacks(task)
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().flatten().all(Vec::is_empty)
    }

    /// Every game of which anything is known.
    pub fn all(&self) -> Vec<RatedGame> {
        let mut games = Vec::new();
        for variant in Variant::ALL {
            for (max, row) in (1..).zip(&self.rows[variant.index()]) {
                for (total, &difficulty) in (1..).zip(row) {
                    if let Ok(rules) = Rules::of(max, total, variant) {
                        games.push(RatedGame { rules, difficulty });
                    }
                }
            }
        }
        games
    }

    /// The game's total is within its row.
    pub(super) fn insert(&mut self, RatedGame { rules, difficulty }: RatedGame) {
        let row = &mut self.rows[rules.variant().index()][usize::from(rules.max()) - 1];
        let total = rules.total() as usize;
        if row.len() < total {
            row.resize(total, Difficulty::default());
        }
        row[total - 1].add(difficulty);
    }
}
