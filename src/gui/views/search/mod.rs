//! The Search view: a recorded search, replayed step by step.

mod camera;
mod commands;
mod counts;
mod figures;
mod narration;
mod node;
mod panels;
mod replay;
mod sidebar;
mod spans;
mod transport;
mod tree;
mod twins;
mod walk;

use egui::{Rect, Ui};

use self::{
    commands::COMPARE, narration::narration, node::text_size, replay::replay, transport::transport,
};
use super::{Sidebar, ViewUi, parts::reveal_button, status::status};
use crate::{
    analysis::trace::Trace,
    game::limits,
    gui::{
        context::ViewContext,
        theme::Palette,
        widgets::{self, Cut, GAP, card, row},
    },
    state::search::{Picture, SearchAction, SearchOptions, Steps},
    text::{errors, t},
    work::Lane,
};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar { options: Some(sidebar::show), ..Sidebar::USUAL },
    commands: commands::ALL,
    takes_numbers: false,
    figures: figures::FIGURES,
    files: figures::FILES,
};

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    let (options, ink) = (cx.state.screen.search, Palette::of(ui).ink);
    if options.picture != Picture::Tree && cx.state.rules().max() <= limits::SEARCH_MAX {
        let is_question = options.picture != Picture::Twins && cx.shown.moves.is_none();
        let height = if is_question { 106.0 } else { page.height() };
        return comparison(ui, card(ui, page.cut_top(height, 0.0)), cx);
    }
    let mut top = card(ui, page.cut_top(118.0, GAP));
    if let Some(trace) = Steps::of(cx.state).trace() {
        transport(ui, top.cut_top(28.0, 8.0), cx, trace);
        narration(ui, top, trace, cx.state.search.step, text_size(cx));
        return widgets::remember(&ui.ctx().clone(), "tree camera", |camera| {
            replay(ui, page, cx, trace, camera)
        });
    }
    let Some((limit, smaller)) = Steps::of(cx.state).too_large() else {
        row(ui, top, |ui| status(ui, cx, Lane::Search));
        return;
    };
    let below = widgets::headline(ui, top.cut_top(56.0, 8.0), &t!("search-too-large"), ink);
    row(ui, below, |ui| ui.label(errors::solve(limit)));
    row(ui, top, |ui| {
        if ui.button(t!("search-try", max = smaller.max(), total = smaller.total())).clicked() {
            cx.act(SearchAction::SearchGame(smaller));
        }
        if !options.memo && ui.button(t!("search-memo-on")).clicked() {
            cx.act(SearchAction::SetOptions(SearchOptions { memo: true, ..options }));
        }
        if cx.state.rules().max() <= limits::SEARCH_MAX {
            cx.button(ui, COMPARE);
        }
    });
}

fn picture_tabs(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let options = cx.state.screen.search;
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) =
        (24.0, egui::vec2(7.0, 2.0));
    ui.spacing_mut().item_spacing.x = 4.0;
    if let Some(picture) = widgets::choices(ui, "view-of-search", options.picture) {
        cx.act(SearchAction::SetOptions(SearchOptions { picture, ..options }));
    }
}

/// The pictures that are about the whole search, and so have no steps.
fn comparison(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    row(ui, rect.cut_top(28.0, 10.0), |ui| {
        picture_tabs(ui, cx);
        if cx.shown.moves.is_none() {
            widgets::at_right(ui, "reveal", |ui| reveal_button(ui, cx));
        }
    });
    match (cx.state.screen.search.picture, cx.shown.moves) {
        (Picture::Twins, _) => twins::show(ui, rect, cx),
        (_, Some(moves)) => counts::show(ui, rect, cx, moves),
        (_, None) => drop(widgets::headline(
            ui,
            rect.cut_top(34.0, 0.0),
            &t!("counts-question"),
            Palette::of(ui).ink,
        )),
    }
}

fn draw_tree(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>, trace: &Trace) {
    widgets::remember(&ui.ctx().clone(), "tree camera", |camera| {
        tree::show(ui, rect, cx, trace, camera)
    });
}
