//! Why a slip loses, for the coach and for the review of a game.

use super::page::{Message, News};
use crate::{
    analysis::strategy::Refutation,
    game::Player,
    session::{Moves, Slip},
    text::{argument::Sides, practice, t},
};

/// It waits for the plainest reason, so that none is replaced while it is being read.
pub fn refutation(moves: Moves<'_>, slip: Slip) -> Option<Refutation> {
    let tried = slip.before.after(slip.pick);
    if Refutation::at_sight(tried).is_none() && moves.guide(tried).is_none() {
        return None;
    }
    moves.refutation(tried)
}

/// `you` is the side of a person who has made the slip against the computer.
pub fn message(slip: Slip, refutation: Option<&Refutation>, you: Option<Player>) -> Message {
    let Slip { before, pick, .. } = slip;
    let player = before.mover();
    let sides = if you.is_some() { Sides::computer_wins() } else { Sides::by_turn(player.other()) };
    Message {
        title: t!("slip", yours = you.is_some(), player, pick),
        text: refutation.map(|refutation| practice::slip(before, pick, refutation, sides)),
        news: News::Wrong,
    }
}
