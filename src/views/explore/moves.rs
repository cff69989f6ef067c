//! The current game's openings and its best line.

use egui::{Align2, Rect, RichText, Ui};

use super::{
    commands::PLAY_OUT,
    logic::{Explore, ExploreAction},
};
use crate::{
    analysis::Evaluation,
    game::Rules,
    session::Moves,
    text::{t, wording},
    views::common::{
        context::ViewContext,
        parts::{WHOLE_POOL_HEIGHT, points_elsewhere, whole_pool},
        status::status,
    },
    widgets::{self, Cut, Tile, muted, note, row, title},
    work::Lane,
};

/// `spacing` is added between the parts.
pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Explore>, spacing: f32) {
    let rules = cx.session.rules();
    if cx.shown.verdicts.is_some()
        && let Some(reason) = wording::foregone(rules)
    {
        foregone(ui, rect, rules, reason);
        return;
    }
    let line_height = if cx.shown.map.is_some() { 78.0 + 0.5 * spacing } else { 96.0 };
    let below = rect.cut_bottom(line_height, 2.0 + spacing);
    tiles(ui, rect, cx);
    line(ui, below, cx);
}

/// Why a game needs no search and, for a total out of reach, how far all the numbers get.
fn foregone(ui: &mut Ui, mut rect: Rect, rules: Rules, reason: String) {
    let below = rect.cut_bottom(WHOLE_POOL_HEIGHT, 0.0);
    if rules.total() > 0 {
        whole_pool(ui, below, rules);
    }
    row(ui, rect, |ui| ui.add(egui::Label::new(RichText::new(reason).size(18.0)).wrap()));
}

fn tiles(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Explore>) {
    let moves = cx.shown.moves;
    row(ui, rect.cut_top(24.0, 2.0), |ui| {
        title(ui, t!("openings"));
        note(ui, if moves.is_some() { t!("openings-note") } else { t!("openings-hidden") });
    });
    let tiles = opening_tiles(cx);
    let responses = widgets::tiles(ui, rect, &tiles, 0, 130.0, Align2::LEFT_CENTER);

    // After a click its line stays, for "Play this out" and for a lesson's stop.
    if let Some(index) = responses.iter().position(egui::Response::clicked) {
        cx.act(ExploreAction::SelectOpening(cx.session.rules(), tiles[index].number));
    }
    let pointed = if moves.is_some() { widgets::pointed_tile(&responses) } else { None };
    if points_elsewhere(ui, &cx.view.preview, pointed) {
        cx.act(ExploreAction::Point(pointed));
    }
}

pub fn opening_tiles(cx: &ViewContext<'_, Explore>) -> Vec<Tile> {
    let moves = cx.shown.moves;
    let first_pick = moves.and_then(|moves| cx.view.preview.lead(moves)).map(|lead| lead.pick);
    let tile = |number| Tile {
        number,
        taken_by: None,
        outcome: moves.and_then(|moves| moves.outcome(cx.session.start(), number)),
        highlighted: first_pick == Some(number),
    };
    cx.session.rules().pool().iter().map(tile).collect()
}

fn line(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Explore>) {
    row(ui, rect.cut_top(28.0, 4.0), |ui| {
        if let Some(moves) = cx.shown.moves {
            line_title(ui, cx, moves);
            widgets::at_right(ui, "play out", |ui| cx.button(ui, PLAY_OUT));
        }
    });
    if cx.shown.verdicts.is_some() {
        let status_row = rect.with_max_y(rect.top() + 30.0);
        let has_status = row(ui, status_row, |ui| status(ui, cx, Lane::Table));
        if has_status {
            return;
        }
    }
    let picks = cx.shown.moves.and_then(|moves| cx.view.preview.line(moves)).unwrap_or_default();
    widgets::race_bar(ui, rect, picks, usize::MAX, cx.session.rules());
}

fn line_title(ui: &mut Ui, cx: &ViewContext<'_, Explore>, moves: Moves<'_>) {
    let best = moves.evaluation(cx.session.start()).and_then(Evaluation::best);
    if let Some(lead) = cx.view.preview.lead(moves)
        && Some(lead) != best
    {
        title(ui, t!("best-line-after", pick = lead.pick));
        muted(ui, wording::verdict(lead.winner.into(), Some(lead.length), 0));
    } else {
        title(ui, t!("best-line"));
        muted(ui, t!("best-line-note"));
    }
}
