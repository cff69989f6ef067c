//! Which rule or card the user is following.

use std::iter;

use super::pending::{self, Pending};
use crate::{
    analysis::strategy::Following,
    game::{Board, Player, Position},
    session::Moves,
};

/// With the user to move. It is the game's guide for as long as that is followed. Each time a guide is
/// left, one is looked for from the next turn, though never from before `start` moves.
pub fn following(
    moves: Moves<'_>,
    position: &Position,
    start: usize,
) -> Pending<Option<Following>> {
    let boards: Vec<Board> = position.boards().collect();
    let turns = (start..boards.len()).filter(|&count| Player::after(count) == position.mover());

    let mut earliest = 0;
    for count in iter::once(0).chain(turns) {
        if count < earliest {
            continue;
        }
        let from = boards[count];
        let Some(guide) = pending::guide(moves, from)? else { continue };
        let following = Following { guide: guide.clone(), from };
        match following.departure(position) {
            Some(index) => earliest = index + 1,
            None => return Ok(Some(following)),
        }
    }
    Ok(None)
}
