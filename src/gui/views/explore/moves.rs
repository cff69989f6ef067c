//! The current game's openings and its best line.

use egui::{Rect, RichText, Ui};

use super::commands::PLAY_OUT;
use crate::{
    game::Rules,
    gui::{
        context::ViewContext,
        views::{
            parts::{WHOLE_POOL_HEIGHT, preview, whole_pool},
            status::status,
        },
        widgets::{self, Cut, Tile, muted, note, row, title},
    },
    state::Moves,
    text::{t, wording},
    work::Lane,
};

/// Why a game needs no search and, for a total out of reach, how far all the numbers get.
pub fn foregone(ui: &mut Ui, mut rect: Rect, rules: Rules, reason: String) {
    let below = rect.cut_bottom(WHOLE_POOL_HEIGHT, 0.0);
    if rules.total() > 0 {
        whole_pool(ui, below, rules);
    }
    row(ui, rect, |ui| ui.add(egui::Label::new(RichText::new(reason).size(18.0)).wrap()));
}

pub fn tiles(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let (state, rules, moves) = (cx.state, cx.state.rules(), cx.shown.moves);
    row(ui, rect.cut_top(24.0, 2.0), |ui| {
        title(ui, t!("openings"));
        note(ui, if moves.is_some() { t!("openings-note") } else { t!("openings-hidden") });
    });
    let traced = moves.and_then(Moves::lead).map(|value| value.pick);
    let tile = |number| Tile {
        number,
        taken_by: None,
        outcome: moves.and_then(|moves| moves.outcome(state.board(), number)),
        highlighted: traced == Some(number),
    };
    let tiles: Vec<Tile> = rules.pool().iter().map(tile).collect();
    let responses = widgets::tiles(ui, rect, &tiles, 0, 130.0);

    // A click gives a tile the focus, so its line stays while the pointer goes to "Play this out".
    responses.iter().filter(|tile| tile.clicked()).for_each(egui::Response::request_focus);
    preview(ui, cx, moves.and(widgets::pointed_tile(&responses)));
}

pub fn line(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let (state, moves) = (cx.state, cx.shown.moves);
    let best = moves.and_then(|moves| moves.evaluation(state.board())?.best());
    row(ui, rect.cut_top(28.0, 4.0), |ui| {
        if moves.is_none() {
            return;
        }
        match moves.and_then(Moves::lead).filter(|&value| Some(value) != best) {
            Some(value) => {
                title(ui, t!("best-line-after", pick = value.pick));
                muted(ui, wording::verdict(value.winner.into(), Some(value.length), 0));
            }
            None => {
                title(ui, t!("best-line"));
                muted(ui, t!("best-line-note"));
            }
        }
        widgets::at_right(ui, "play out", |ui| cx.button(ui, PLAY_OUT));
    });

    if cx.shown.verdicts.is_none()
        || !row(ui, rect.with_max_y(rect.top() + 30.0), |ui| status(ui, cx, Lane::Table))
    {
        widgets::race_bar(
            ui,
            rect,
            moves.and_then(Moves::line).unwrap_or_default(),
            usize::MAX,
            state.rules(),
        );
    }
}
