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

use std::cell::RefCell;

use egui::{Rect, Ui};

use self::logic::{Hints, Play, PlayAction};
use super::common::{
    command::Command,
    context::{Part, ViewContext},
    data_file::DataFile,
    figure::Figure,
    page::{Layout, Page},
    parts::GAME_HEADING_HEIGHT,
};
use crate::{
    game::{Board, Position},
    session::{Moves, Session},
    text::wording,
    widgets::{self, Cut, GAP, TypedPick, note, panel, row},
};

#[derive(Clone, Default)]
pub struct Memory {
    typed: TypedPick,
    /// What the list of moves took in the last frame, and the board that it showed.
    list_height: f32,
    listed_board: Board,
}

impl Part for Play {
    type Action = PlayAction;
    type Memory = Memory;

    fn memory(&self) -> &RefCell<Memory> {
        &self.memory
    }
}

impl Page for Play {
    const LAYOUT: Layout =
        Layout { has_options: true, tells_rules: false, takes_numbers: true, ..Layout::USUAL };
    const COMMANDS: &[Command<Self>] = commands::ALL;
    const FIGURES: &[Figure<Self>] = figures::FIGURES;
    const FILES: &[DataFile<Self>] = figures::FILES;

    fn page(ui: &mut Ui, page: Rect, cx: &mut ViewContext<'_, Self>) {
        show(ui, page, cx);
    }

    fn sidebar(ui: &mut Ui, cx: &mut ViewContext<'_, Self>) {
        sidebar::show(ui, cx);
    }

    fn on_paper(&self, _: &Session) -> Option<Figure<Self>> {
        Some(figures::on_paper())
    }
}

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Play>) {
    if let Some(code) = widgets::take_paste(ui.ctx()) {
        cx.act(PlayAction::LoadCode(code));
    }
    let values = chart_values(cx.view, cx.session);
    let chart_height = if values.is_some() { (page.height() * 0.27).max(130.0) } else { 0.0 };
    let moves_height = moves::height(cx.memory, page.height());
    let mut lower = page.cut_bottom(moves_height + chart_height + 20.0, GAP);
    board(ui, panel(ui, page), cx);

    lower = panel(ui, lower);
    moves::show(ui, lower.cut_top(moves_height, 6.0), cx);
    if let Some(values) = values {
        chart::show(ui, lower, cx, values);
    }
}

fn board(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Play>) {
    let position = cx.session.game().position();
    heading::show(ui, rect.cut_top(GAME_HEADING_HEIGHT, 0.0), cx, &position);
    let rules_row = rect.cut_top(20.0, 8.0).with_min_x(rect.left() + 18.0);
    row(ui, rules_row, |ui| note(ui, wording::rules(position.rules())));
    if position.rules().total() > 0 {
        race_bar(ui, rect.cut_top(54.0, 4.0), cx, &position);
    }
    cx.memory.typed.follow(position.board());
    row(ui, rect.cut_bottom(28.0, 6.0), |ui| advice::show(ui, cx));
    tiles::show(ui, rect, cx, &position);
}

/// The picks so far and, while a tile is previewed, the line that would follow.
fn race_bar(ui: &mut Ui, rect: Rect, cx: &ViewContext<'_, Play>, position: &Position) {
    let mut picks = position.played().to_vec();
    if cx.view.preview.pick().is_some()
        && let Some(line) = hints(cx).and_then(|moves| cx.view.preview.line(moves))
    {
        picks.extend_from_slice(line);
    }
    widgets::race_bar(ui, rect, &picks, position.played().len(), position.rules());
}

/// The moves' values, if the chart is to be shown.
fn chart_values<'a>(view: &Play, session: &'a Session) -> Option<Moves<'a>> {
    // With hints off, the chart would tell who is winning before the game does.
    let would_spoil = view.options.hints == Hints::Off && !session.game().line().is_over();
    if would_spoil || session.rules().foregone().is_some() {
        return None;
    }
    session.shown().moves
}

/// The moves' values, if the player to move is given hints.
fn hints<'a>(cx: &ViewContext<'a, Play>) -> Option<Moves<'a>> {
    let mover = cx.session.board().mover();
    if cx.view.options.hints_for(mover) { cx.shown.moves } else { None }
}
