//! The Play view: a game against the computer, or between two people.

mod board;
mod commands;
mod figures;
pub mod logic;
mod news;
mod setup;

use std::cell::RefCell;

use egui::{Rect, Ui};

use self::logic::{Play, PlayAction};
use super::common::{
    board::show_board,
    command::Command,
    context::{Part, ViewContext},
    data_file::DataFile,
    figure::Figure,
    page::{Layout, Page},
};
use crate::{
    session::GameAction,
    widgets::{self, BoardMemory, Cut, GAP, panel},
};

type Memory = BoardMemory;

impl Part for Play {
    type Action = PlayAction;
    type Memory = Memory;

    fn memory(&self) -> &RefCell<Memory> {
        &self.memory
    }
}

impl Page for Play {
    const LAYOUT: Layout = Layout::USUAL;
    const COMMANDS: &[Command<Self>] = commands::ALL;
    const BOARD_COMMANDS: &[Command<Self>] = &Command::ON_BOARD;
    const FIGURES: &[Figure<Self>] = figures::FIGURES;
    const FILES: &[DataFile<Self>] = figures::FILES;

    fn page(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Self>) {
        if let Some(code) = widgets::take_paste(ui.ctx()) {
            cx.send(GameAction::LoadCode(code));
        }
        show_board(ui, &mut page, cx);
        news::show(ui, panel(ui, page.cut_top(94.0, GAP)), cx);
        setup::show(ui, panel(ui, page.cut_top(setup::HEIGHT, 0.0)), cx);
    }
}
