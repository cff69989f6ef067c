//! The numbers to pick from.

use egui::{Align2, Rect, Response, Ui, vec2};

use super::logic::{Attempt, Drill, Hint, Phase, Practice, PracticeAction};
use crate::{
    game::Position,
    views::common::context::ViewContext,
    widgets::{self, Tile},
};

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, Practice>, position: &Position) {
    let drill = cx.view.drill.as_ref();
    let mut tiles = widgets::plain_tiles(position);
    if let Some(drill) = drill {
        mark(&mut tiles, drill);
    }
    let accepts_picks =
        drill.and_then(|drill| drill.attempt.as_ref()).is_some_and(Attempt::accepts_picks);
    // While the computer moves, the tiles stay enabled, and so keep the keyboard's focus.
    let is_enabled =
        drill.and_then(|drill| drill.attempt.as_ref()).is_some() && !position.is_over();
    let responses = draw(ui, rect, &tiles, position, is_enabled);
    if !accepts_picks {
        cx.memory.typed.clear();
    } else if let Some(pick) = cx.memory.typed.read_or_click(ui, &responses) {
        cx.act(PracticeAction::Pick(pick));
    }
}

pub fn draw(
    ui: &mut Ui,
    rect: Rect,
    tiles: &[Tile],
    position: &Position,
    is_enabled: bool,
) -> Vec<Response> {
    // In a taller place the tiles would take another row, and no longer span the page.
    let rect = rect.shrink2(vec2(0.0, (rect.height() - 0.29 * rect.width()).max(0.0) / 2.0));
    widgets::within(ui, rect, |ui| {
        if !is_enabled {
            ui.visuals_mut().disabled_alpha = 0.85;
            ui.disable();
        }
        widgets::tiles(ui, rect, tiles, position.board().moves, 200.0, Align2::CENTER_CENTER)
    })
}

/// Colours the slip, or the pick that a hint has given away, for the player who wins after it.
pub fn mark(tiles: &mut [Tile], drill: &Drill) {
    let Some(attempt) = drill.attempt.as_ref() else { return };
    let mut colour = |pick: u8, winner| {
        let tile = &mut tiles[usize::from(pick) - 1];
        tile.outcome = Some((winner, None));
        tile.highlighted = true;
    };
    if let Phase::Slipped(slip) = attempt.phase {
        colour(slip, attempt.side.other());
    } else if attempt.accepts_picks()
        && attempt.hint == Hint::Pick
        && let Some(advice) = drill.advice.as_ref()
    {
        colour(advice.pick, attempt.side);
    }
}
