//! The Practice view: a position to win above, and the ladder of levels below.

mod card;
mod commands;
mod figures;
mod heading;
mod ladder;
pub mod logic;
mod message;
mod tiles;
mod words;

use egui::{Rect, Ui};

use self::{card::DrawnCard, logic::Practice};
use super::{
    Sidebar, ViewUi,
    common::{context::ViewContext, parts::GAME_HEADING_HEIGHT},
};
use crate::{
    analysis::practice::Trivial,
    game::{Position, Rules},
    session::State,
    text::t,
    widgets::{self, Cut, GAP, TypedPick, panel},
};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar::USUAL,
    commands: commands::ALL,
    takes_numbers: true,
    figures: &[],
    on_paper: figures::on_paper,
    files: &[],
};

const BAR_HEIGHT: f32 = 52.0;

/// On a lower page the ladder gives way to a card that is shown beside the tiles.
const CARD_AND_LADDER: f32 = 680.0;

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    if is_sliding(ui, cx.state.rules()) {
        while_sliding(ui, page, cx.state.rules());
        return;
    }
    let practice = Practice::of(cx.state);
    let card = practice.and_then(DrawnCard::of);
    let is_crowded =
        page.height() < CARD_AND_LADDER && card.as_ref().is_some_and(|card| !card.replaces_tiles);
    let mut ladder_rect = None;
    if has_ladder(cx.state) && !is_crowded {
        ladder_rect = Some(page.cut_bottom(ladder::height(page), GAP));
    }
    board(ui, panel(ui, page), cx, card.as_ref());
    if let Some(rect) = ladder_rect
        && let Some(practice) = practice
    {
        ladder::show(ui, panel(ui, rect), cx, practice);
    }
}

/// Whether a slider is being dragged, and has changed the game.
fn is_sliding(ui: &Ui, rules: Rules) -> bool {
    let is_dragging = ui.ctx().dragged_id().is_some();
    widgets::remember(ui.ctx(), "game before the drag", |before: &mut Option<Rules>| {
        if !is_dragging {
            *before = Some(rules);
        } else if *before != Some(rules) {
            *before = None;
        }
        before.is_none()
    })
}

/// A position for every game that a slider passes would only flash.
fn while_sliding(ui: &mut Ui, mut page: Rect, rules: Rules) {
    let start = Position::new(rules);
    let ladder_rect = panel(ui, page.cut_bottom(ladder::height(page), GAP));
    widgets::placeholder(ui, ladder_rect, t!("ladder-sliding"));
    let mut rect = panel(ui, page);
    heading::resting(ui, rect.cut_top(GAME_HEADING_HEIGHT, 6.0), &t!("practice-title"), rules);
    widgets::race_bar(ui, rect.cut_top(BAR_HEIGHT, 6.0), &[], 0, rules);
    rect.cut_bottom(message::height(rect), 8.0);
    tiles::draw(ui, rect, &widgets::plain_tiles(&start), &start, false);
}

/// The panel stands before its levels come, so that nothing jumps.
fn has_ladder(state: &State) -> bool {
    let Some(practice) = Practice::of(state) else { return false };
    let is_planned = practice.attempt().is_some_and(|attempt| attempt.level.is_none());
    let is_lessons_stop = is_planned && state.lessons.teaching.is_some();
    Trivial::of(state.rules()).is_none() && !is_lessons_stop && !state.awaits_consent()
}

fn board(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, card: Option<&DrawnCard>) {
    let rules = cx.state.rules();
    let position = Practice::of(cx.state).and_then(Practice::position);
    let position = position.unwrap_or_else(|| Position::new(rules));
    heading::show(ui, rect.cut_top(GAME_HEADING_HEIGHT, 6.0), cx, &position);
    widgets::race_bar(ui, rect.cut_top(BAR_HEIGHT, 6.0), position.played(), usize::MAX, rules);

    let message_rect = rect.cut_bottom(message::height(rect), 8.0);
    widgets::remember(&ui.ctx().clone(), "typed pick", |typed: &mut TypedPick| {
        match card {
            Some(card) if card.replaces_tiles => card.show(ui, rect),
            Some(card) => {
                card.show(ui, rect.cut_bottom(rect.height() * 0.66, 8.0));
                tiles::show(ui, rect, cx, &position, typed);
            }
            None => tiles::show(ui, rect, cx, &position, typed),
        }
        message::show(ui, message_rect, cx, typed);
    });
}
