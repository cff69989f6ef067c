//! Which rule or card the user is following.

use std::iter;

use crate::{
    analysis::strategy::Following,
    game::{Board, Player, Position},
    session::Moves,
};

/// With the user to move. It is the game's guide for as long as that is followed. Each time a guide is
/// left, one is looked for from the next turn, though never from before `start` moves.
#[allow(clippy::option_option, reason = "it may be known that there is none")]
pub fn guide_in_use(
    moves: Moves<'_>,
    position: &Position,
    start: usize,
) -> Option<Option<Following>> {
    let boards: Vec<Board> = position.boards().collect();
    let turns = (start..boards.len()).filter(|&count| Player::after(count) == position.mover());

    let mut earliest = 0;
    for count in iter::once(0).chain(turns) {
        if count < earliest {
            continue;
        }
        let from = boards[count];
        let Ok(guide) = moves.guide(from)? else { continue };
        let following = Following { guide: guide.clone(), from };
        match following.departure(position) {
            Some(index) => earliest = index + 1,
            None => return Some(Some(following)),
        }
    }
    Some(None)
}
