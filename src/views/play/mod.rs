//! The Play view: the board above, and below it the moves, the chart and the review.

mod advice;
mod chart;
mod commands;
mod figures;
mod heading;
pub mod logic;
mod moves;
mod review;
mod sidebar;
mod tiles;

use egui::{Rect, Ui};

use self::logic::{Hints, PlayAction};
use super::{
    Sidebar, ViewUi,
    common::{context::ViewContext, parts::GAME_HEADING_HEIGHT},
};
use crate::{
    game::Position,
    session::{Moves, State},
    text::wording,
    widgets::{self, Cut, GAP, TypedPick, note, panel, row},
};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar { tells_rules: false, options: Some(sidebar::show), ..Sidebar::USUAL },
    commands: commands::ALL,
    takes_numbers: true,
    figures: figures::FIGURES,
    on_paper: figures::on_paper,
    files: figures::FILES,
};

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    if let Some(code) = widgets::take_paste(ui.ctx()) {
        cx.act(PlayAction::LoadCode(code));
    }
    let values = chart_values(cx.state);
    let chart_height = if values.is_some() { (page.height() * 0.27).max(130.0) } else { 0.0 };
    let moves_height = moves::height(ui, page.height());
    let mut lower = page.cut_bottom(moves_height + chart_height + 20.0, GAP);
    board(ui, panel(ui, page), cx);

    lower = panel(ui, lower);
    moves::show(ui, lower.cut_top(moves_height, 6.0), cx);
    if let Some(values) = values {
        chart::show(ui, lower, cx, values);
    }
}

fn board(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let position = cx.state.game().position();
    heading::show(ui, rect.cut_top(GAME_HEADING_HEIGHT, 0.0), cx, &position);
    let rules_row = rect.cut_top(20.0, 8.0).with_min_x(rect.left() + 18.0);
    row(ui, rules_row, |ui| note(ui, wording::rules(position.rules())));
    if position.rules().total() > 0 {
        race_bar(ui, rect.cut_top(54.0, 4.0), cx, &position);
    }
    widgets::remember(&ui.ctx().clone(), "typed pick", |typed: &mut TypedPick| {
        row(ui, rect.cut_bottom(28.0, 6.0), |ui| advice::show(ui, cx, typed));
        tiles::show(ui, rect, cx, &position, typed);
    });
}

/// The picks so far and, while a tile is previewed, the line that would follow.
fn race_bar(ui: &mut Ui, rect: Rect, cx: &ViewContext<'_>, position: &Position) {
    let mut picks = position.played().to_vec();
    if cx.state.preview().is_some()
        && let Some(line) = hints(cx).and_then(Moves::line)
    {
        picks.extend_from_slice(line);
    }
    widgets::race_bar(ui, rect, &picks, position.played().len(), position.rules());
}

/// The moves' values, if the chart is to be shown.
fn chart_values(state: &State) -> Option<Moves<'_>> {
    // With hints off, the chart would tell who is winning before the game does.
    let would_spoil = state.screen.play.hints == Hints::Off && !state.game().line().is_over();
    if would_spoil || state.rules().foregone().is_some() {
        return None;
    }
    state.shown().moves
}

/// The moves' values, if the player to move is given hints.
fn hints<'a>(cx: &ViewContext<'a>) -> Option<Moves<'a>> {
    let mover = cx.state.board().mover();
    if cx.state.screen.play.hints_for(mover) { cx.shown.moves } else { None }
}
