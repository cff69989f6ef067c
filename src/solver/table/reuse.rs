use crate::game::{Board, Variant};

/// The table for games with reuse, where a position is just the amount still needed.
#[derive(Default)]
pub struct ReuseTable {
    max: u8,
    variant: Variant,
    /// The moves left with best play, by the amount needed.
    moves_left: Vec<u32>,
}

impl ReuseTable {
    /// The moves left with best play. The table grows on demand.
    pub fn moves_left(&mut self, board: Board) -> u32 {
        let max = board.rules().max();
        let variant = board.rules().variant();
        if max != self.max || variant != self.variant {
            *self = Self { max, variant, moves_left: vec![0] };
        }
        let needed = board.needed().max(0) as usize;
        for amount in self.moves_left.len()..=needed {
            let after = &self.moves_left[amount.saturating_sub(max.into())..];
            let fastest_win = after.iter().filter(|&&moves| !variant.mover_wins_in(moves)).min();
            let best = match fastest_win {
                Some(&moves) => moves,
                // Every pick loses, so best play is the slowest loss.
                None => after.iter().copied().max().unwrap_or(0),
            };
            self.moves_left.push(best + 1);
        }
        self.moves_left[needed]
    }
}
