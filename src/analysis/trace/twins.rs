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
    let ascending = |board: Board| {
        board
            .free()
            .iter()
            .filter(move |&pick| Some(pick) > board.used.largest())
            .map(move |pick| board.after(pick))
    };
    let pairs = ascending(start).flat_map(ascending);
    let mut boards: Vec<Board> =
        pairs.clone().chain(pairs.flat_map(ascending)).filter(|board| !board.is_over()).collect();
    boards.sort_by_key(|board| (board.moves, board.sum));
    let winners = analyst.lost(start, &boards)?.into_iter().zip(boards);
    let winners: Vec<_> = winners
        .map(|(lost, board)| (board, if lost { board.mover().other() } else { board.mover() }))
        .collect();
    let are_twins = |&&[(a, one), (b, other)]: &&[(Board, Player); 2]| {
        (a.moves, a.sum) == (b.moves, b.sum) && one != other
    };
    Ok(winners.array_windows().find(are_twins).copied())
}
