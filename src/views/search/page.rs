//! The page as a whole: the replay, a picture of the whole search, or why there is neither.

use egui::{Rect, Ui, vec2};

use super::{
    Picture, Search, commands::COMPARE, counts, is_searchable, narration, replay, transport, twins,
};
use crate::{
    text::{errors, t},
    views::common::{context::UiContext, parts::reveal_button, status::status},
    widgets::{
        self, Cut, GAP, panel, row,
        theme::{Palette, type_size},
    },
    work::{Lane, ask::TooLarge},
};

pub fn show(ui: &mut Ui, mut page: Rect, view: &mut Search, cx: &mut UiContext<'_>) {
    if view.scene.picture != Picture::Tree && is_searchable(cx.session.rules()) {
        whole_search(ui, page, view, cx);
        return;
    }
    let mut top = panel(ui, page.cut_top(118.0, GAP));
    match view.recording.clone() {
        Some(Ok(trace)) => {
            transport::show(ui, top.cut_top(28.0, 8.0), view, cx, &trace);
            narration::show(ui, top, &trace, view.step, text_size(cx));
            replay::show(ui, page, view, cx, &trace);
        }
        Some(Err(refusal)) => too_large(ui, top, view, cx, &refusal),
        None => {
            row(ui, top, |ui| status(ui, cx, Lane::Search));
        }
    }
}

/// Whether a class is looking on, for whom the lesser buttons are folded into a menu.
pub fn is_quiet(cx: &UiContext<'_>) -> bool {
    cx.session.prefs.projector && cx.session.lesson.is_some()
}

/// The size of the small text that the class must read: 20 pixels on a projector of 1366 × 768.
pub fn text_size(cx: &UiContext<'_>) -> f32 {
    if cx.session.prefs.projector { type_size::LARGE } else { type_size::CODE }
}

/// Says which limit the search is over, and offers ways to get under it.
fn too_large(
    ui: &mut Ui,
    mut rect: Rect,
    view: &mut Search,
    cx: &mut UiContext<'_>,
    refusal: &TooLarge,
) {
    let ink = Palette::of(ui).ink;
    let below = widgets::headline(ui, rect.cut_top(56.0, 8.0), &t!("search-too-large"), ink);
    row(ui, below, |ui| ui.label(errors::solve(&refusal.limit)));
    row(ui, rect, |ui| {
        let smaller = refusal.smaller;
        if ui.button(t!("search-try", max = smaller.max(), total = smaller.total())).clicked() {
            view.search_game(smaller, cx);
        }
        if !view.scene.memo && ui.button(t!("search-memo-on")).clicked() {
            view.scene.memo = true;
        }
        if is_searchable(cx.session.rules()) {
            cx.button(ui, COMPARE);
        }
    });
}

pub fn picture_tabs(ui: &mut Ui, picture: &mut Picture) {
    let spacing = ui.spacing_mut();
    spacing.interact_size.y = 24.0;
    spacing.button_padding = vec2(7.0, 2.0);
    spacing.item_spacing.x = 4.0;
    if let Some(chosen) = widgets::choices(ui, "view-of-search", *picture) {
        *picture = chosen;
    }
}

/// The pictures that are about the whole search, and so have no steps.
fn whole_search(ui: &mut Ui, page: Rect, view: &mut Search, cx: &mut UiContext<'_>) {
    let shows_twins = view.scene.picture == Picture::Twins;
    let mut rect = panel(ui, page);
    row(ui, rect.cut_top(28.0, 10.0), |ui| {
        picture_tabs(ui, &mut view.scene.picture);
        if cx.revealed.moves.is_none() {
            widgets::at_right(ui, "reveal", |ui| reveal_button(ui, cx));
        }
    });
    if shows_twins {
        twins::show(ui, rect, view, cx);
    } else if let Some(moves) = cx.revealed.moves {
        counts::show(ui, rect, view, cx, moves);
    } else {
        counts::question(ui, rect, cx.session);
    }
}
