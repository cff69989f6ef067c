//! The Play view: the board above, the moves and the review below.

mod advice;
mod chart;
mod commands;
mod figures;
mod heading;
mod moves;
mod review;
mod sidebar;
mod tiles;

use egui::{Rect, Ui};

use self::{advice::advice, heading::heading, tiles::tiles};
use super::{Sidebar, ViewUi};
use crate::{
    gui::{
        context::ViewContext,
        widgets::{self, Cut, GAP, card, note, row},
    },
    state::{
        Moves, State,
        play::{Hints, PlayAction},
    },
    text::wording,
};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar { tells_rules: false, options: Some(sidebar::show), ..Sidebar::USUAL },
    commands: commands::ALL,
    takes_numbers: true,
    figures: figures::FIGURES,
    files: figures::FILES,
};

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    let position = cx.state.game().position();
    if let Some(code) = widgets::take_paste(ui.ctx(), usize::MAX) {
        cx.act(PlayAction::LoadCode(code));
    }
    let mut board = card(ui, page.cut_top((page.height() * 0.62).min(490.0), GAP));
    heading(ui, board.cut_top(56.0, 0.0), cx, &position);
    row(ui, board.cut_top(20.0, 8.0).with_min_x(board.left() + 18.0), |ui| {
        note(ui, wording::rules(position.rules()))
    });
    if position.rules().total() > 0 {
        let previewed = cx.state.preview().and(hints(cx)).and_then(Moves::line).unwrap_or_default();
        let picks = [position.played(), previewed].concat();
        widgets::race_bar(
            ui,
            board.cut_top(54.0, 4.0),
            &picks,
            position.played().len(),
            position.rules(),
        );
    }
    widgets::remember(&ui.ctx().clone(), "typed pick", |typed: &mut String| {
        row(ui, board.cut_bottom(28.0, 6.0), |ui| advice(ui, cx, typed));
        tiles(ui, board, cx, &position, typed);
    });

    let Some(values) = charted(cx.state) else {
        return moves::show(ui, card(ui, page), cx);
    };
    moves::show(ui, card(ui, page.cut_left(page.width() * 0.46, GAP)), cx);
    chart::show(ui, card(ui, page), cx, values);
}

/// The values for the chart. With hints off, it would tell who is winning before the game does.
fn charted(state: &State) -> Option<Moves<'_>> {
    let may_tell = state.screen.play.hints != Hints::Off || state.game().line().is_over();
    state.shown().moves.filter(|_| may_tell && state.rules().foregone().is_none())
}

/// The moves' values, if the player to move is given hints.
fn hints<'a>(cx: &ViewContext<'a>) -> Option<Moves<'a>> {
    cx.shown.moves.filter(|_| cx.state.screen.play.hints_for(cx.state.board().mover()))
}
