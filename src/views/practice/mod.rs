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

use std::cell::RefCell;

use egui::{Rect, Ui};

use self::{
    card::DrawnCard,
    logic::{Practice, PracticeAction},
};
use super::common::{
    command::Command,
    context::{Part, ViewContext},
    figure::Figure,
    page::{Layout, Page},
    parts::GAME_HEADING_HEIGHT,
};
use crate::{
    analysis::practice::Trivial,
    game::{Position, Rules},
    session::Session,
    text::t,
    widgets::{self, Cut, GAP, TypedPick, panel},
};

#[derive(Clone, Default)]
pub struct Memory {
    typed: TypedPick,
    /// `None` once a drag has changed the game.
    game_before_drag: Option<Rules>,
}

impl Part for Practice {
    type Action = PracticeAction;
    type Memory = Memory;

    fn memory(&self) -> &RefCell<Memory> {
        &self.memory
    }
}

impl Page for Practice {
    const LAYOUT: Layout = Layout { takes_numbers: true, ..Layout::USUAL };
    const COMMANDS: &[Command<Self>] = commands::ALL;

    fn page(ui: &mut Ui, page: Rect, cx: &mut ViewContext<'_, Self>) {
        show(ui, page, cx);
    }

    fn on_paper(&self, _: &Session) -> Option<Figure<Self>> {
        Some(figures::on_paper(self))
    }
}

const BAR_HEIGHT: f32 = 52.0;

/// On a lower page the ladder gives way to a card that is shown beside the tiles.
const CARD_AND_LADDER: f32 = 680.0;

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Practice>) {
    if is_sliding(ui, cx) {
        while_sliding(ui, page, cx.session.rules());
        return;
    }
    let drill = cx.view.drill.as_ref();
    let card = drill.and_then(DrawnCard::of);
    let is_crowded =
        page.height() < CARD_AND_LADDER && card.as_ref().is_some_and(|card| !card.replaces_tiles);
    let mut ladder_rect = None;
    if has_ladder(cx.view, cx.session) && !is_crowded {
        ladder_rect = Some(page.cut_bottom(ladder::height(page), GAP));
    }
    board(ui, panel(ui, page), cx, card.as_ref());
    if let Some(rect) = ladder_rect
        && let Some(drill) = drill
    {
        ladder::show(ui, panel(ui, rect), cx, drill);
    }
}

/// Whether a slider is being dragged, and has changed the game.
fn is_sliding(ui: &Ui, cx: &mut ViewContext<'_, Practice>) -> bool {
    let rules = cx.session.rules();
    let before = &mut cx.memory.game_before_drag;
    if ui.ctx().dragged_id().is_none() {
        *before = Some(rules);
    } else if *before != Some(rules) {
        *before = None;
    }
    before.is_none()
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
fn has_ladder(view: &Practice, session: &Session) -> bool {
    let Some(drill) = view.drill.as_ref() else { return false };
    let is_planned = drill.attempt.as_ref().is_some_and(|attempt| attempt.level.is_none());
    let is_lessons_stop = is_planned && session.lesson.is_some();
    Trivial::of(session.rules()).is_none()
        && !is_lessons_stop
        && !session.awaits_consent(session.start())
}

fn board(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut ViewContext<'_, Practice>,
    card: Option<&DrawnCard>,
) {
    let rules = cx.session.rules();
    let position = cx.view.drill.as_ref().and_then(|drill| drill.position.clone());
    let position = position.unwrap_or_else(|| Position::new(rules));
    heading::show(ui, rect.cut_top(GAME_HEADING_HEIGHT, 6.0), cx, &position);
    widgets::race_bar(ui, rect.cut_top(BAR_HEIGHT, 6.0), position.played(), usize::MAX, rules);

    let message_rect = rect.cut_bottom(message::height(rect), 8.0);
    cx.memory.typed.follow(position.board());
    match card {
        Some(card) if card.replaces_tiles => card.show(ui, rect),
        Some(card) => {
            card.show(ui, rect.cut_bottom(rect.height() * 0.66, 8.0));
            tiles::show(ui, rect, cx, &position);
        }
        None => tiles::show(ui, rect, cx, &position),
    }
    message::show(ui, message_rect, cx);
}
