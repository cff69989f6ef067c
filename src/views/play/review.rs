//! What there is to learn from a finished game.

use super::{page::Message, slip};
use crate::{
    game::{Player, Pool, Position},
    session::{Moves, Slip},
    text::{t, wording},
};

/// What to say of a `line` that has ended, and the last win that a person threw away in it. `you` is
/// the side of a person who has played the computer.
pub fn of(moves: Moves<'_>, line: &Position, you: Option<Player>) -> (Message, Option<Slip>) {
    let end = line.played().len();
    let slips = moves.slips(line, 0..end);
    let is_persons = |slip: &&Slip| you.is_none_or(|you| you == slip.before.mover());
    let last_slip = slips.iter().rfind(is_persons);
    // The moves before that one do not matter, and may need far larger tables.
    let first_needed = last_slip.map_or(0, |slip| slip.before.moves() as usize);
    if !moves.has_judged(line, first_needed..end) {
        return (Message { title: t!("review"), ..Message::default() }, None);
    }
    if let Some(&slip) = last_slip {
        let mut message = slip::message(slip, slip::refutation(moves, line, slip).as_ref(), you);
        let number = slip.before.moves() + 1;
        message.add(t!("review-better", number, better = some_of(slip.would_have_won)));
        return (message, Some(slip));
    }
    let text = match (you, slips.last()) {
        (None, _) => t!("review-clean"),
        (_, Some(slip)) => t!("review-chance", pick = slip.pick, number = slip.before.moves() + 1),
        (Some(you), _) if line.board().foregone() == Some(you.into()) => t!("review-kept"),
        (Some(you), _) => t!("review-never", player = you.other()),
    };
    (Message::new(t!("review"), text), None)
}

fn some_of(picks: Pool) -> String {
    if picks.len() <= 4 {
        return wording::any_of(picks);
    }
    t!("review-others", picks = wording::ranges(picks.iter().take(3).collect()))
}
