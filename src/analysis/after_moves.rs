//! The same moves in many games.
//!
//! Moves leave each max a pool of its own, so these games share no table, as those of a sweep do.

use rayon::prelude::*;

use super::{
    Analyst, Cell, Detail,
    sweep::{afford, needs_table},
};
use crate::{
    game::{Board, Position, Rules},
    solver::{Control, SolveError, table::Subsets},
};

/// The cell of each game after the moves of `played`, by max and then total. A game is left out if
/// it lacks one of the numbers, or if they have reached its total.
///
/// # Errors
/// If memory is short or the work is stopped. A game past the budget is refused before any work.
pub fn sweep_after(
    games: &[Rules],
    played: &Position,
    detail: Detail,
    control: &Control,
) -> Result<Vec<Cell>, SolveError> {
    let largest_move = played.played().iter().copied().max().unwrap_or(0);
    let mut boards = Vec::new();
    for &rules in games {
        if rules.max() >= largest_move {
            boards.extend(played.board().in_game(rules));
        }
    }
    afford(boards.iter().copied(), control)?;
    control.plan(boards.iter().copied().map(units).sum());

    let new_analyst = || Analyst::new(&control.part());
    let solve = |analyst: &mut Analyst, &board: &Board| -> Result<Cell, SolveError> {
        let winning = analyst.winning_picks(board)?;
        let cell = analyst.cell(board, winning, detail)?;
        control.advance(units(board));
        Ok(cell)
    };
    // Small tables run side by side. A large one takes all the threads, and all the memory, alone.
    let (large, small): (Vec<Board>, Vec<Board>) = boards.into_iter().partition(is_large);
    let mut cells: Vec<Cell> =
        small.par_iter().map_init(new_analyst, solve).collect::<Result<_, _>>()?;
    let mut analyst = new_analyst();
    for board in &large {
        cells.push(solve(&mut analyst, board)?);
    }
    cells.sort_by_key(|cell| cell.rules.place());
    Ok(cells)
}

fn is_large(&board: &Board) -> bool {
    needs_table(board.rules()) && Subsets::of(board).takes_all_threads()
}

fn units(board: Board) -> u64 {
    if needs_table(board.rules()) { Subsets::of(board).units() } else { 0 }
}
