//! Which card hangs from the tiles: that of a hint or, after a win, the game's own. The computer's
//! card is never drawn, since it would read as advice.

use super::logic::{Drill, Phase};
use crate::{analysis::strategy::Following, game::Board, widgets::CardFace};

pub fn in_sight(drill: &Drill) -> Option<CardFace> {
    let attempt = drill.attempt.as_ref()?;
    let position = &attempt.position;
    if attempt.phase == Phase::Yours || matches!(attempt.phase, Phase::Judging(_)) {
        let following = drill.advice.as_ref()?.card.as_ref()?;
        if !following.is_worth_drawing() {
            return None;
        }
        return Some(CardFace::at(following, position));
    }
    Some(CardFace::whole(&games_card(drill)?))
}

/// Seeing it after a win costs nothing, and the next position is answered by the same one.
pub fn games_card(drill: &Drill) -> Option<Following> {
    let attempt = drill.attempt.as_ref()?;
    let following =
        Following { guide: drill.games_guide.clone()?, from: Board::new(attempt.position.rules()) };
    let has_won_level = matches!(attempt.phase, Phase::Won { .. }) && attempt.level.is_some();
    if has_won_level && following.is_worth_drawing() { Some(following) } else { None }
}
