//! The Search view: a recorded search, replayed step by step.

mod camera;
mod canvas;
mod commands;
mod counts;
mod figures;
pub mod logic;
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

use std::cell::RefCell;

use egui::{Rect, Ui, vec2};

use self::{
    camera::TreeCamera,
    commands::COMPARE,
    logic::{Picture, Search, SearchAction, SearchOptions},
};
use super::common::{
    command::Command,
    context::{Part, ViewContext},
    data_file::DataFile,
    figure::Figure,
    page::{Layout, Page},
    parts::reveal_button,
    status::status,
};
use crate::{
    game::{Rules, limits},
    session::Session,
    solver::SolveError,
    text::{errors, t},
    views::common::figure::Printed,
    widgets::{self, Cut, GAP, panel, row, theme::Palette},
    work::{Lane, ask::TooLarge},
};

#[derive(Clone, Default)]
pub struct Memory {
    camera: TreeCamera,
}

impl Part for Search {
    type Action = SearchAction;
    type Memory = Memory;

    fn memory(&self) -> &RefCell<Memory> {
        &self.memory
    }
}

impl Page for Search {
    const LAYOUT: Layout = Layout { has_options: true, ..Layout::USUAL };
    const COMMANDS: &[Command<Self>] = commands::ALL;
    const FIGURES: &[Figure<Self>] = figures::FIGURES;
    const FILES: &[DataFile<Self>] = figures::FILES;

    fn page(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Self>) {
        if cx.view.options.picture != Picture::Tree && is_searchable(cx.session.rules()) {
            whole_search(ui, page, cx);
            return;
        }
        let mut top = panel(ui, page.cut_top(118.0, GAP));
        if let Some(trace) = cx.view.trace() {
            transport::show(ui, top.cut_top(28.0, 8.0), cx, trace);
            narration::show(ui, top, trace, cx.view.step, text_size(cx));
            replay::show(ui, page, cx, trace);
        } else if let Some(TooLarge { limit, smaller }) = cx.view.too_large() {
            too_large(ui, top, cx, limit, *smaller);
        } else {
            row(ui, top, |ui| status(ui, cx, Lane::Search));
        }
    }

    fn sidebar(ui: &mut Ui, cx: &mut ViewContext<'_, Self>) {
        sidebar::show(ui, cx);
    }

    fn on_paper(&self, session: &Session) -> Option<Printed<Figure<Self>>> {
        figures::on_paper(self, session)
    }
}

fn is_searchable(rules: Rules) -> bool {
    rules.max() <= limits::SEARCH_MAX
}

/// Whether a class is looking on, for whom the lesser buttons are folded into a menu.
fn is_quiet(cx: &ViewContext<'_, Search>) -> bool {
    cx.session.prefs.projector && cx.session.lesson.is_some()
}

/// The size of the small text that the class must read: 20 pixels on a projector of 1366 × 768.
fn text_size(cx: &ViewContext<'_, Search>) -> f32 {
    if cx.session.prefs.projector { 16.0 } else { 12.5 }
}

/// Says which limit the search is over, and offers ways to get under it.
fn too_large(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut ViewContext<'_, Search>,
    limit: &SolveError,
    smaller: Rules,
) {
    let ink = Palette::of(ui).ink;
    let below = widgets::headline(ui, rect.cut_top(56.0, 8.0), &t!("search-too-large"), ink);
    row(ui, below, |ui| ui.label(errors::solve(limit)));
    row(ui, rect, |ui| {
        if ui.button(t!("search-try", max = smaller.max(), total = smaller.total())).clicked() {
            cx.act(SearchAction::SearchGame(smaller));
        }
        let options = cx.view.options;
        if !options.memo && ui.button(t!("search-memo-on")).clicked() {
            cx.act(SearchAction::SetOptions(SearchOptions { memo: true, ..options }));
        }
        if is_searchable(cx.session.rules()) {
            cx.button(ui, COMPARE);
        }
    });
}

fn picture_tabs(ui: &mut Ui, cx: &mut ViewContext<'_, Search>) {
    let spacing = ui.spacing_mut();
    spacing.interact_size.y = 24.0;
    spacing.button_padding = vec2(7.0, 2.0);
    spacing.item_spacing.x = 4.0;
    let options = cx.view.options;
    if let Some(picture) = widgets::choices(ui, "view-of-search", options.picture) {
        cx.act(SearchAction::SetOptions(SearchOptions { picture, ..options }));
    }
}

/// The pictures that are about the whole search, and so have no steps.
fn whole_search(ui: &mut Ui, page: Rect, cx: &mut ViewContext<'_, Search>) {
    let shows_twins = cx.view.options.picture == Picture::Twins;
    let mut rect = panel(ui, page);
    row(ui, rect.cut_top(28.0, 10.0), |ui| {
        picture_tabs(ui, cx);
        if cx.revealed.moves.is_none() {
            widgets::at_right(ui, "reveal", |ui| reveal_button(ui, cx));
        }
    });
    if shows_twins {
        twins::show(ui, rect, cx);
    } else if let Some(moves) = cx.revealed.moves {
        counts::show(ui, rect, cx, moves);
    } else {
        counts::question(ui, rect, cx.session.rules());
    }
}
