//! What large work would take, so that the user can decide whether it starts.

use crate::{
    analysis::LENGTH_PASSES,
    game::Board,
    solver::{Budget, available_bytes, table::Subsets},
};

/// Larger work does not start by itself. On two cores, a verdict of this many units takes under a
/// second, and the whole game a few.
const UNASKED_UNITS: u64 = 1 << 22;
const UNASKED_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    pub bytes: u64,
    /// The work, if it is known.
    pub units: Option<u64>,
    pub fit: Fit,
}

/// What the memory fits into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Budget,
    Machine,
    /// Only this many bytes are available.
    Nothing(u64),
}

impl Need {
    pub(super) fn new(bytes: u64, units: Option<u64>, budget: &Budget) -> Self {
        if budget.afford(bytes).is_ok() {
            return Self { bytes, units, fit: Fit::Budget };
        }
        let fit = match available_bytes() {
            // The rest of the machine keeps a tenth.
            Some(available) if bytes > available / 10 * 9 => Fit::Nothing(available),
            _ => Fit::Machine,
        };
        Self { bytes, units, fit }
    }

    /// What solving these boards in turn takes, if any is too much to start unasked.
    pub fn of_all(boards: &[Board], budget: &Budget) -> Option<Self> {
        let needs: Vec<Self> = boards.iter().filter_map(|&board| Self::of(board, budget)).collect();
        let bytes = needs.iter().map(|need| need.bytes).max()?;
        Some(Self::new(bytes, needs.iter().map(|need| need.units).sum(), budget))
    }

    /// What solving a board takes, if that is too much to start unasked.
    pub(crate) fn of(board: Board, budget: &Budget) -> Option<Self> {
        // With up to 32 free numbers, no table is that large.
        if board.free().len() <= 32 || board.rules().reuse() || board.foregone().is_some() {
            return None;
        }
        let subsets = Subsets::of(board);
        let bytes = subsets.bytes();
        let units = subsets.units();
        if bytes <= UNASKED_BYTES && units <= UNASKED_UNITS {
            return None;
        }
        Some(Self::new(bytes, Some(units * (LENGTH_PASSES + 2)), budget))
    }
}
