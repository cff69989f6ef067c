//! The board, small, as a worksheet and its key print it.

use egui::{Rect, Ui};

use super::{
    context::UiContext,
    export::{Captions, Export, PAPER_WIDTH},
};
use crate::{
    game::{Position, limits},
    session::Session,
    text::t,
    widgets::{self, Cut, Tile},
};

const BAR_HEIGHT: f32 = 42.0;
const TILES_HEIGHT: f32 = 50.0;

/// A figure with the room that [`draw`] needs.
pub fn figure<'a>(
    captions: Captions,
    session: &'a Session,
    draw: impl Fn(&mut Ui, Rect, &mut UiContext<'_>) + 'a,
) -> Export<'a> {
    let max = session.rules().max();
    let rows = if usize::from(max) > limits::CARD_NUMBERS { 2.0 } else { 1.0 };
    let width = if max <= 6 { PAPER_WIDTH / 2.0 } else { PAPER_WIDTH };
    Export::figure("line", BAR_HEIGHT + rows * TILES_HEIGHT, captions, session, draw)
        .with_paper_width(width)
}

/// The rules, and how the game stands once it has begun.
pub fn captions(position: &Position) -> Captions {
    let mut captions = Captions::of_game("line", position);
    if !position.played().is_empty() && !position.is_over() {
        let player = position.mover();
        captions.lines.push(t!("paper-to-move", player, needed = position.needed()));
    }
    captions
}

/// The bar of the moves that are played and of those `ahead`, and the tiles below it.
pub fn draw(ui: &mut Ui, mut rect: Rect, position: &Position, ahead: &[u8], tiles: &[Tile]) {
    let played = position.played();
    let picks = [played, ahead].concat();
    widgets::race_bar(
        ui,
        rect.cut_top(BAR_HEIGHT, 2.0),
        &picks,
        played.len(),
        position.rules(),
        None,
        &[],
    );
    widgets::tiles(ui, rect, tiles, played.len() as u32, 70.0);
}
