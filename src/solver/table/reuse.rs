/// The table for games with reuse, where a position is just the amount still needed.
pub struct ReuseTable {
    max: u8,
    /// The moves left with best play, by the amount needed. Odd means that the mover wins.
    moves_left: Vec<u32>,
}

impl ReuseTable {
    pub fn new(max: u8) -> Self {
        Self { max, moves_left: vec![0] }
    }

    pub fn max(&self) -> u8 {
        self.max
    }

    /// The moves left with best play. The table grows to `needed` on demand.
    pub fn moves_left(&mut self, needed: i64) -> u32 {
        let needed = needed.max(0) as usize;
        for amount in self.moves_left.len()..=needed {
            let after = &self.moves_left[amount.saturating_sub(self.max.into())..];
            let fastest_win = after.iter().filter(|moves| moves.is_multiple_of(2)).min();
            let best = fastest_win.or_else(|| after.iter().max()).copied().unwrap_or(0);
            self.moves_left.push(best + 1);
        }
        self.moves_left[needed]
    }
}
