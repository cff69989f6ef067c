//! The Practice view: a position to win above, and the ladder of levels below.

mod card;
mod commands;
mod heading;
mod ladder;
mod message;
mod tiles;
mod words;

use egui::{Rect, Ui};

use self::card::DrawnCard;
use super::{Sidebar, ViewUi, parts::GAME_HEADING_HEIGHT};
use crate::{
    analysis::practice::Trivial,
    game::Position,
    gui::{
        context::ViewContext,
        widgets::{self, Cut, GAP, TypedPick, panel},
    },
    state::{State, practice::Practice},
};

pub const VIEW: ViewUi = ViewUi {
    tab: commands::TAB,
    page: show,
    sidebar: Sidebar::USUAL,
    commands: commands::ALL,
    takes_numbers: true,
    figures: &[],
    files: &[],
};

/// On a lower page the ladder gives way to a card that is shown beside the tiles.
const CARD_AND_LADDER: f32 = 680.0;

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_>) {
    let practice = Practice::of(cx.state);
    let card = practice.and_then(DrawnCard::of);
    let is_crowded =
        page.height() < CARD_AND_LADDER && card.as_ref().is_some_and(|card| !card.replaces_tiles);
    let mut ladder_rect = None;
    if has_ladder(cx.state) && !is_crowded {
        ladder_rect = Some(page.cut_bottom((page.height() * 0.15).clamp(92.0, 120.0), GAP));
    }
    board(ui, panel(ui, page), cx, card.as_ref());
    if let Some(rect) = ladder_rect
        && let Some(practice) = practice
    {
        ladder::show(ui, panel(ui, rect), cx, practice);
    }
}

/// The panel stands before its levels come, so that nothing jumps under a slider.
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
    widgets::race_bar(ui, rect.cut_top(52.0, 6.0), position.played(), usize::MAX, rules);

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
