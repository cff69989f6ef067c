//! The Explore view: one game's verdict, openings and line, above the map of all games.

mod axis;
mod cell;
mod colors;
mod commands;
mod counts;
mod figures;
mod formulas;
mod heading;
pub mod logic;
mod map;
mod map_panel;
mod moves;
mod odd_and_even;
mod openings;
mod patterns;
mod rows;
mod scale;
mod strip;
mod tally;

use std::{cell::RefCell, collections::HashMap};

use egui::{Rect, Ui};

use self::logic::{Explore, ExploreAction};
use super::common::{
    command::Command,
    context::{Part, ViewContext},
    data_file::DataFile,
    figure::Figure,
    page::{Layout, Page},
};
use crate::{
    session::Session,
    widgets::{Cut, GAP, HeatmapMemory, panel},
};

#[derive(Clone, Default)]
pub struct Memory {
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
    const FIGURES: &[Figure<Self>] = figures::FIGURES;
    const FILES: &[DataFile<Self>] = figures::FILES;

    fn page(ui: &mut Ui, page: Rect, cx: &mut ViewContext<'_, Self>) {
        show(ui, page, cx);
    }

    fn on_paper(&self, session: &Session) -> Option<Figure<Self>> {
        Some(figures::on_paper(self, session))
    }
}

fn show(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Explore>) {
    game_card(ui, &mut page, cx);
    if !is_enlarged(cx)
        && let Some(strip) = cx.shown.strip
    {
        let top = page.cut_top(strip_height(page, cx), GAP);
        strip::show(ui, panel(ui, top), cx, strip);
    }
    if let Some(map) = cx.view.map(cx.session) {
        map_panel::show(ui, panel(ui, page), cx, map);
    }
}

/// Takes its room off the top of the page.
fn game_card(ui: &mut Ui, page: &mut Rect, cx: &mut ViewContext<'_, Explore>) {
    // A tall window spends a little of its height on space between the panel's parts.
    let spacing = ((page.height() - 570.0) / 20.0).clamp(0.0, 8.0).round();
    // A picture that is hidden leaves its room to the game.
    let height = if is_enlarged(cx) {
        76.0
    } else if cx.shown.map.is_some() {
        250.0 + 2.5 * spacing
    } else if cx.shown.strip.is_some() {
        (page.height() - 130.0).min(520.0)
    } else {
        page.height().min(520.0)
    };
    let mut inside = panel(ui, page.cut_top(height, GAP));
    heading::show(ui, inside.cut_top(56.0, 2.0 + spacing), cx);
    if !is_enlarged(cx) {
        moves::show(ui, inside, cx, spacing);
    }
}

/// In a low window the strip is thinner, to leave the map more of the `room`.
fn strip_height(room: Rect, cx: &ViewContext<'_, Explore>) -> f32 {
    if cx.shown.map.is_none() {
        120.0
    } else if room.height() < 340.0 {
        70.0
    } else {
        90.0
    }
}

/// A map that is hidden cannot take the view.
fn is_enlarged(cx: &ViewContext<'_, Explore>) -> bool {
    cx.view.options.map.enlarged && cx.shown.map.is_some()
}
