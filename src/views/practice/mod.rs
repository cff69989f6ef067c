//! The Practice view: a position to win on the board, and the ladder of levels below.

mod board;
mod card;
mod commands;
mod figures;
mod ladder;
pub mod logic;
mod message;
mod words;

use std::cell::RefCell;

use egui::{Rect, Ui, vec2};

use self::{
    card::DrawnCard,
    logic::{Drill, Practice, PracticeAction},
};
use super::common::{
    board::{show_board, show_face},
    command::Command,
    context::{Part, ViewContext},
    figure::Figure,
    page::{Layout, Page},
};
use crate::{
    analysis::practice::Trivial,
    game::Rules,
    session::Session,
    text::t,
    widgets::{self, BoardMemory, Cut, GAP, panel},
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
        let message_height = message::height(page);
        let ladder_height = ladder::height(page);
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
        show_board(ui, &mut page, cx);
        message::show(ui, page.cut_top(message_height, GAP), cx);

        let Some(drill) = &cx.view.drill else { return };
        let card = if cx.view.looks_back_to.is_none() { DrawnCard::of(drill) } else { None };
        // On a low page the ladder gives way to a card.
        let is_crowded = card.is_some() && page.height() < ladder_height + GAP + LEAST_CARD_HEIGHT;
        if has_ladder(drill, cx.session) && !is_crowded {
            ladder::show(ui, panel(ui, page.cut_top(ladder_height, GAP)), cx, drill);
        }
        if let Some(card) = card {
            card.show(ui, panel(ui, page).expand2(vec2(0.0, 4.0)));
        }
    }

    fn on_paper(&self, _: &Session) -> Option<Figure<Self>> {
        Some(figures::on_paper(self))
    }
}

/// What a card takes, with its caption and its panel.
const LEAST_CARD_HEIGHT: f32 = 190.0;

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
