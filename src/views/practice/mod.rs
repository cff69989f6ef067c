//! The Practice view: a position to win on the board, and the ladder of levels below.

mod board;
mod card;
mod commands;

mod ladder;
pub mod logic;
mod message;
mod words;

use std::cell::RefCell;

use egui::{Rect, Ui};

use self::logic::{Drill, Practice, PracticeAction};
use super::common::{
    board::show_face,
    command::Command,
    context::{Part, ViewContext},
    page::{Layout, Page},
};
use crate::{
    analysis::practice::Trivial,
    game::Rules,
    session::Session,
    text::{card::Detail, t},
    views::common::board::OnBoard,
    widgets::{self, BoardMemory, BoardPlaces, Cut, GAP, panel},
};

#[derive(Clone, Default)]
pub struct Memory {
    board: BoardMemory,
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
    const LAYOUT: Layout = Layout::USUAL;
    const COMMANDS: &[Command<Self>] = commands::ALL;
    const BOARD_COMMANDS: &[Command<Self>] = &Command::ON_BOARD;

    fn page(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Self>) {
        let ladder_height = ladder::height(page);
        let has_ladder = cx.view.drill.as_ref().is_some_and(|drill| has_ladder(drill, cx.session));
        let mut room = page.height() - BoardPlaces::height_on(page) - GAP;
        if has_ladder {
            room -= ladder_height + GAP;
        }
        let message_height = message::height(page).min(room).round();

        // A position for every game that a slider passes would only flash.
        if is_sliding(ui, cx) {
            show_face(
                ui,
                &mut page,
                cx,
                &board::resting_face(cx.session.rules(), t!("practice-title")),
            );
            let rect = panel(ui, page.cut_top(message_height, 0.0));
            widgets::placeholder(ui, rect, t!("ladder-sliding"));
            return;
        }

        // A card shares the message's room, so nothing moves when it appears.
        let mut face = cx.view.face(cx.session);
        if cx.view.looks_back_to.is_none()
            && let Some(card) = cx.view.drill.as_ref().and_then(card::in_sight)
        {
            face.height_below = GAP + message_height;
            let places = show_face(ui, &mut page, cx, &face);
            let mut rect = places.below;
            let scale = message::scale(rect);
            message::show_small(ui, rect.cut_bottom(message::SMALL_HEIGHT * scale, 6.0), cx);
            card.show(ui, rect, places.tile_grid(cx.session.rules().max()), Detail::Usual, scale);
        } else {
            show_face(ui, &mut page, cx, &face);
            message::show_large(ui, page.cut_top(message_height, GAP), cx);
        }
        if has_ladder && let Some(drill) = &cx.view.drill {
            ladder::show(ui, panel(ui, page.cut_top(ladder_height, 0.0)), cx, drill);
        }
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

/// The panel stands before its levels come, so that nothing jumps.
fn has_ladder(drill: &Drill, session: &Session) -> bool {
    let is_planned = drill.attempt.as_ref().is_some_and(|attempt| attempt.level.is_none());
    let is_lessons_stop = is_planned && session.lesson.is_some();
    Trivial::of(session.rules()).is_none()
        && !is_lessons_stop
        && !session.awaits_consent(session.start())
}
