//! The Explore view: the board with its best line, above every total and the map of all games.

mod axis;
mod board;
mod cell;
mod colors;
mod commands;
mod counts;
mod figures;
mod formulas;
pub mod logic;
mod map;
mod map_panel;
mod odd_and_even;
mod openings;
mod patterns;
mod rows;
mod scale;
mod selection;
mod strip;
mod tally;
mod view_menu;

use std::{cell::RefCell, collections::HashMap};

use egui::{Rect, Ui};

use self::logic::{Explore, ExploreAction};
use super::common::{
    board::{show_board, show_heading},
    command::Command,
    context::{Part, ViewContext},
    data_file::DataFile,
    figure::Figure,
    page::{Layout, Page},
    parts::rules_panel,
};
use crate::{
    session::Session,
    views::common::figure::Printed,
    widgets::{BoardMemory, Cut, GAP, HeatmapMemory, panel},
};

#[derive(Clone, Default)]
pub struct Memory {
    board: BoardMemory,
    strip: HeatmapMemory,
    /// By the formula of the x axis.
    maps: HashMap<String, HeatmapMemory>,
    odd_and_even: HeatmapMemory,
    openings: HeatmapMemory,
    /// Whether the first formula's field is to get the cursor, once it is on screen.
    wants_cursor: bool,
    /// The stop of a lesson at which the formulas' fields have been unfolded.
    unfolded_stop: Option<usize>,
    /// The name that is being typed for a pattern.
    pattern_name: String,
    /// The max up to which the user would have a conjecture tested.
    compute_to: u8,
}

impl Part for Explore {
    type Action = ExploreAction;
    type Memory = Memory;

    fn memory(&self) -> &RefCell<Memory> {
        &self.memory
    }
}

impl Page for Explore {
    const LAYOUT: Layout = Layout { lists_examples: true, ..Layout::USUAL };
    const COMMANDS: &[Command<Self>] = commands::ALL;
    const BOARD_COMMANDS: &[Command<Self>] = &Command::ON_BOARD;
    const FIGURES: &[Figure<Self>] = figures::FIGURES;
    const FILES: &[DataFile<Self>] = figures::FILES;

    fn page(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Self>) {
        if is_enlarged(cx) {
            show_heading(ui, &mut page, cx);
        } else {
            show_board(ui, &mut page, cx);
        }
        if cx.revealed.strip.is_none() {
            rules_panel(ui, page, cx.session.rules());
        }
        if !is_enlarged(cx)
            && let Some(strip) = cx.revealed.strip
        {
            let top = page.cut_top(strip_height(page, cx), GAP);
            strip::show(ui, panel(ui, top), cx, strip);
        }
        if let Some(map) = cx.view.map(cx.session) {
            map_panel::show(ui, panel(ui, page), cx, map);
        }
    }

    fn on_paper(&self, session: &Session) -> Option<Printed<Figure<Self>>> {
        Some(figures::on_paper(self, session))
    }
}

/// In a low window the strip is thinner, to leave the map more of the `room`.
fn strip_height(room: Rect, cx: &ViewContext<'_, Explore>) -> f32 {
    if cx.revealed.map.is_none() {
        120.0
    } else if room.height() < 340.0 {
        70.0
    } else {
        90.0
    }
}

/// A map that is hidden cannot take the view.
fn is_enlarged(cx: &ViewContext<'_, Explore>) -> bool {
    cx.view.options.map.enlarged && cx.revealed.map.is_some()
}
