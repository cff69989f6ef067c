//! Choosing a game in a picture, by a click or by the arrow keys.
//!
//! The arrows step through the moves on the board, so a picture has them only while it has the focus.

use egui::{StrokeKind, Ui};

use super::{Explore, MapPicture, Parity, sizing::Pictures, stripes};
use crate::{
    game::{Position, Rules},
    session::Session,
    views::common::context::UiContext,
    widgets::{self, VisibleCells, theme::Palette},
};

/// On the map, whose cells are whole games.
pub fn choose_game(ui: &Ui, visible: &VisibleCells, view: &mut Explore, cx: &mut UiContext<'_>) {
    let [right, down] = arrows(ui, visible, true);
    let rules = cx.session.rules();
    let mut chosen = None;
    if let Some((max, total)) = clicked(visible) {
        chosen = rules.resized(max, total).ok();
    } else if right != 0 || down != 0 {
        chosen = neighbour(view, cx.session, right, -down);
    }
    let Some(rules) = chosen else { return };
    cx.change(move |session| session.visit(&Position::new(rules)));
    if clicked(visible).is_some() {
        view.keep_size(cx.session, Pictures::OfEveryMax, rules);
    }
}

/// In a picture of one max after the moves on the board, which come along.
pub fn choose_total(ui: &Ui, visible: &VisibleCells, view: &mut Explore, cx: &mut UiContext<'_>) {
    let [right, _] = arrows(ui, visible, false);
    let mut total = clicked(visible).map(|(_, total)| total);
    if right != 0 {
        total = next_total(cx.session.rules(), right);
    }
    let Some(position) = total.and_then(|total| at_total(cx.session, total)) else { return };
    if clicked(visible).is_some() {
        view.keep_size(cx.session, Pictures::OfOneMax, position.rules());
    }
    cx.change(move |session| session.visit(&position));
}

/// The moves on the board in the game with this total, unless they have reached it.
pub fn at_total(session: &Session, total: i64) -> Option<Position> {
    let here = session.game().position();
    if !here.played().is_empty() && total <= here.sum() {
        return None;
    }
    let rules = here.rules().resized(here.rules().max(), total).ok()?;
    Position::new(rules).play(here.played().iter().copied()).ok()
}

pub fn clicked(visible: &VisibleCells) -> Option<(u8, i64)> {
    if visible.response.clicked() { visible.hovered() } else { None }
}

/// Returns the net presses rightward and downward.
fn arrows(ui: &Ui, visible: &VisibleCells, vertical: bool) -> [i64; 2] {
    let response = &visible.response;
    if response.clicked() {
        response.request_focus();
    }
    if response.has_focus() {
        let ring = (1.5, Palette::of(ui).ink);
        ui.painter().rect_stroke(visible.frame(), 2.0, ring, StrokeKind::Outside);
    }
    widgets::steer(response, vertical)
}

/// The pictures end at 0, though a total below that can be typed.
fn next_total(rules: Rules, right: i64) -> Option<i64> {
    if right < 0 && rules.total() <= 0 {
        return None;
    }
    rules.total().checked_add(right)
}

/// The game that is so many cells of the picture away.
fn neighbour(view: &Explore, session: &Session, right: i64, up: i64) -> Option<Rules> {
    let rules = session.rules();
    if let MapPicture::Stripes(axis) = view.picture(session) {
        return stripes::neighbour(axis, rules, right, up);
    }
    // A row that the parity hides is passed over.
    let parity = view.scene.parity;
    let is_neighbour_hidden = parity != Parity::All && parity.includes(rules.max());
    let max = i64::from(rules.max()) + if is_neighbour_hidden { 2 * up } else { up };
    rules.resized(max, next_total(rules, right)?).ok()
}
