//! Why the sum is no key for the memo.

use crate::{
    analysis::Analyst,
    game::{Board, Player, Rules},
    solver::SolveError,
};

/// Two boards with the same sum and the same player to move, each with its winner, where the
/// winners differ. It looks two moves into the game, and then three.
pub(crate) fn twins(
    rules: Rules,
    analyst: &mut Analyst,
) -> Result<Option<[(Board, Player); 2]>, SolveError> {
    let start = Board::new(rules);
    if rules.reuse() || start.foregone().is_some() {
        return Ok(None);
    }
    let after_two: Vec<Board> = with_larger_pick(start).flat_map(with_larger_pick).collect();
    let after_three = after_two.iter().copied().flat_map(with_larger_pick).collect();
    let mut boards = [after_two, after_three].concat();
    boards.retain(|board| !board.is_over());
    boards.sort_by_key(|board| (board.moves(), board.sum()));

    let lost = analyst.lost(start, &boards)?;
    let with_winner = |index: usize| {
        let board = boards[index];
        let winner = if lost[index] { board.mover().other() } else { board.mover() };
        (board, winner)
    };
    for (index, [one, next]) in boards.array_windows().enumerate() {
        if one.moves() == next.moves() && one.sum() == next.sum() && lost[index] != lost[index + 1]
        {
            return Ok(Some([with_winner(index), with_winner(index + 1)]));
        }
    }
    Ok(None)
}

/// The boards after each pick above all those so far, so that every set of picks comes up once.
fn with_larger_pick(board: Board) -> impl Iterator<Item = Board> {
    let largest_used = board.used().largest().unwrap_or(0);
    board.free().iter().filter(move |&pick| pick > largest_used).map(move |pick| board.after(pick))
}
