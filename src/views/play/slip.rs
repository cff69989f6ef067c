//! Why a slip loses, for the coach and for the review of a game.

use super::page::{Message, News};
use crate::{
    analysis::advice::Advice,
    game::{Player, Position},
    session::{Moves, Slip},
    text::{practice, t},
};

/// The other side's advice, after this slip of the line.
pub fn refutation(moves: Moves<'_>, line: &Position, slip: Slip) -> Option<Advice> {
    moves.advice(&line.rewound(slip.before.moves() as usize + 1))
}

/// `you` is the side of a person who has made the slip against the computer.
pub fn message(slip: Slip, refutation: Option<&Advice>, you: Option<Player>) -> Message {
    let Slip { before, pick, .. } = slip;
    let player = before.mover();
    let winner =
        if you.is_some() { t!("side-computer") } else { t!("side", player = player.other()) };
    Message {
        title: t!("slip", yours = you.is_some(), player, pick),
        text: refutation.map(|advice| practice::slip(before.after(pick), advice, &winner)),
        news: News::Wrong,
    }
}
