//! The page as a whole: the four steps, and below them the replay or a picture of the whole search.

use egui::{Rect, Ui, vec2};

use super::{Picture, Search, counts, is_searchable, replay, twins};
use crate::{
    game::{InputError, Rules},
    solver::SolveError,
    text::{errors, name, t, wording},
    views::common::{algorithm::AlgorithmPage, context::UiContext, request::Request},
    widgets::{
        self, Cut, panel, row,
        theme::{Palette, type_size},
    },
};

pub fn show(ui: &mut Ui, mut page: Rect, view: &mut Search, cx: &mut UiContext<'_>) {
    if !cx.session.is_quiet() {
        let current = view.scene.page();
        let beside = current.show_all(ui, &mut page, cx);
        if view.start().played().is_empty() || view.scene.picture == Picture::Twins {
            current.show_idea(ui, beside, cx);
        } else {
            offer_opening(ui, beside, view, cx);
        }
    }
    let rules = cx.session.rules();
    if view.scene.picture == Picture::Tree {
        replay::show(ui, page, view, cx);
    } else if is_searchable(rules) {
        whole_search(ui, page, view, cx);
    } else {
        let limit = InputError::SearchMax(rules.max()).into();
        too_large(ui, panel(ui, page.cut_top(96.0, 0.0)), view, cx, &limit);
    }
}

/// The size of the small text that the class must read: 20 pixels on a projector of 1366 × 768.
pub fn text_size(cx: &UiContext<'_>) -> f32 {
    if cx.session.prefs.projector { type_size::LARGE } else { type_size::CODE }
}

/// For a row of buttons within a panel.
pub fn use_small_buttons(ui: &mut Ui) {
    let spacing = ui.spacing_mut();
    spacing.interact_size.y = 24.0;
    spacing.button_padding = vec2(7.0, 2.0);
    spacing.item_spacing.x = 4.0;
}

/// Says that the search starts after some moves.
fn offer_opening(ui: &mut Ui, rect: Rect, view: &Search, cx: &mut UiContext<'_>) {
    let button_left = row(ui, rect, |ui| {
        widgets::at_right(ui, "opening", |ui| {
            let left = ui.cursor().left();
            if ui.button(t!("search-from-opening")).clicked() {
                cx.change(|session| session.go_to_move(0));
            }
            left
        })
    });
    let sentence = t!("search-starts-after", picks = wording::moves_so_far(view.start()));
    widgets::fitted_paragraph(
        ui,
        rect.with_max_x(button_left - 6.0),
        "",
        &sentence,
        type_size::LEAD,
    );
}

/// A button that leads to a game whose whole tree can be read.
pub fn offer_small_game(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let small = small_game(cx.session.rules());
    if ui.button(t!("search-try", max = small.max(), total = small.total())).clicked() {
        cx.change(move |session| session.open_at_start(small));
    }
}

pub fn small_game(rules: Rules) -> Rules {
    rules.resized(4, 8).expect("it is within the limits")
}

/// Says which limit the search is over, and offers ways to get under it.
pub fn too_large(
    ui: &mut Ui,
    rect: Rect,
    view: &Search,
    cx: &mut UiContext<'_>,
    limit: &SolveError,
) {
    let mut rect = rect.with_max_y(rect.top() + widgets::HEADLINE_HEIGHT + 40.0);
    let ink = Palette::of(ui).ink;
    widgets::headline(
        ui,
        rect.cut_top(widgets::HEADLINE_HEIGHT, 4.0),
        &t!("search-too-large"),
        ink,
    );
    row(ui, rect, |ui| {
        offer_small_game(ui, cx);
        let may_fit = !view.scene.memo && *limit == SolveError::TraceTooLong;
        if may_fit && ui.button(t!("search-memo-on")).clicked() {
            cx.request(Request::OpenAlgorithm(AlgorithmPage::Remember));
        }
        widgets::note(ui, errors::solve(limit));
    });
}

/// The two pictures that go with the memo.
pub fn picture_tabs(ui: &mut Ui, picture: &mut Picture) {
    let tabs = [Picture::Tree, Picture::Twins].map(|tab| (tab, name("view-of-search", tab)));
    if let Some(chosen) = widgets::segmented(ui, tabs, *picture) {
        *picture = chosen;
    }
}

/// The pictures that are about the whole search, and so have no steps.
fn whole_search(ui: &mut Ui, page: Rect, view: &mut Search, cx: &mut UiContext<'_>) {
    let shows_twins = view.scene.picture == Picture::Twins;
    let mut rect = panel(ui, page);
    if shows_twins && !cx.session.is_quiet() {
        row(ui, rect.cut_top(28.0, 10.0), |ui| picture_tabs(ui, &mut view.scene.picture));
    }
    if shows_twins {
        twins::show(ui, rect, view, cx);
    } else if let Some(moves) = cx.revealed.moves {
        counts::show(ui, rect, view, cx, moves);
    } else {
        counts::question(ui, rect, view, cx.session);
    }
}
