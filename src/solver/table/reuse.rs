use crate::game::{Board, Variant};

/// The table for games with reuse, where a position is just the amount still needed.
#[derive(Default)]
pub struct ReuseTable {
    game: (u8, Variant),
    /// The moves left with best play, by the amount needed.
    moves_left: Vec<u32>,
}

impl ReuseTable {
    /// The moves left with best play. The table grows on demand.
    pub fn moves_left(&mut self, board: Board) -> u32 {
        let game @ (max, variant) = (board.rules.max(), board.rules.variant());
        if game != self.game {
            *self = Self { game, moves_left: vec![0] };
        }
        let needed = board.needed().max(0) as usize;
        for amount in self.moves_left.len()..=needed {
            let after = &self.moves_left[amount.saturating_sub(max.into())..];
            let fastest_win = after.iter().filter(|&&moves| !variant.mover_wins_in(moves)).min();
            let best = fastest_win.or_else(|| after.iter().max()).copied().unwrap_or(0);
            self.moves_left.push(best + 1);
        }
        self.moves_left[needed]
    }
}
