//! The lines of a game in one row, each variation after the line that it parts from.

use std::ops::Range;

use egui::{Rect, Role, ScrollArea, Ui};

use super::{BoardFace, BoardInput, TileAccess};
use crate::{
    game::{Player, Position},
    text::t,
    widgets::{chip_button, delete_button, describe, muted, note, row},
};

pub struct Lines {
    /// In the order in which they were begun.
    pub all: Vec<Line>,
    /// The one that the board is on, with the moves that can be redone.
    pub current: Position,
}

pub struct Line {
    pub moves: Position,
    /// How many of them were made or are on the board. The solver has suggested the rest.
    pub known: usize,
    /// The indices of its moves that threw a win away.
    pub slips: Vec<usize>,
}

/// A game with reuse can have 10,000 moves. This many of a line are shown.
const MOST_SHOWN: usize = 48;

/// So many suggested moves show where a line leads. Once it is taken up, the bar has them all.
const SUGGESTED_SHOWN: usize = 3;

/// The part of some moves that is shown: all, or those around the board.
fn shown_moves(moves: Range<usize>, played: usize) -> Range<usize> {
    let centred = played.saturating_sub(MOST_SHOWN / 2);
    let latest = moves.end.saturating_sub(MOST_SHOWN);
    let first = centred.min(latest).max(moves.start);
    first..moves.end.min(first + MOST_SHOWN)
}

/// A line, from where it parts from an earlier one.
struct Branch<'a> {
    line: &'a Line,
    /// How many moves it shares with the earlier line that is most like it. `None` for the first line.
    from: Option<usize>,
}

impl Lines {
    pub fn of_one(line: Position) -> Self {
        let mut all = Vec::new();
        if !line.played().is_empty() {
            all.push(Line { moves: line.clone(), known: line.played().len(), slips: Vec::new() });
        }
        Self { all, current: line }
    }

    pub(super) fn show(
        &self,
        ui: &mut Ui,
        rect: Rect,
        face: &BoardFace,
        scrolls_to_board: bool,
    ) -> Option<BoardInput> {
        if self.all.is_empty() {
            if face.turn == TileAccess::Open {
                row(ui, rect, |ui| note(ui, t!("how-to-pick")));
            }
            return None;
        }
        let played = face.position.played().len();
        let mut list = List { lines: self, played, scrolls_to_board, input: None };
        row(ui, rect, |ui| {
            ui.style_mut().always_scroll_the_only_direction = true;
            // The usual scroll bar would lie over the moves.
            ui.spacing_mut().scroll.bar_width = 3.0;
            ScrollArea::horizontal().auto_shrink(false).animated(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                for (index, line) in self.all.iter().enumerate() {
                    let from = self.all[..index]
                        .iter()
                        .map(|earlier| line.moves.shared_moves(&earlier.moves))
                        .max();
                    list.branch(ui, &Branch { line, from });
                }
            });
        });
        list.input
    }
}

struct List<'a> {
    lines: &'a Lines,
    /// How many moves are on the board.
    played: usize,
    scrolls_to_board: bool,
    input: Option<BoardInput>,
}

impl List<'_> {
    fn branch(&mut self, ui: &mut Ui, branch: &Branch<'_>) {
        if let Some(from) = branch.from {
            ui.separator();
            muted(ui, t!("variation", number = from + 1));
        }
        let from = branch.from.unwrap_or(0);
        let line = branch.line;
        let length = line.moves.played().len();
        let shared = line.moves.shared_moves(&self.lines.current);
        let end = length.min(line.known.max(from) + SUGGESTED_SHOWN);
        let shown = shown_moves(from..end, self.played);
        if shown.start > from {
            muted(ui, t!("moves-earlier", moves = shown.start - from));
        }
        for index in shown.clone() {
            self.chip(ui, line, index, index < shared);
        }
        if shown.end < end {
            muted(ui, t!("moves-later", moves = length - shown.end));
        } else if end < length {
            muted(ui, "…");
        }
        let leaves_current_line = shared < self.lines.current.played().len() && shared < length;
        if leaves_current_line {
            self.remove_button(ui, &line.moves);
        }
    }

    fn chip(&mut self, ui: &mut Ui, line: &Line, index: usize, is_on_current_line: bool) {
        let is_played = is_on_current_line && index < self.played;
        let is_latest = is_on_current_line && index + 1 == self.played;
        let is_slip = line.slips.contains(&index);

        let player = Player::after(index);
        let pick = line.moves.played()[index];
        let text = if is_slip { format!("{pick}?") } else { pick.to_string() };
        let response = chip_button(ui, player, &text, is_played, is_latest);
        if (is_latest && self.scrolls_to_board) || response.gained_focus() {
            ui.scroll_to_rect(response.rect.expand2(egui::vec2(70.0, 0.0)), None);
        }
        let name = || t!("move-name", number = index + 1, player, pick, slip = is_slip);
        describe(&response, Role::Button, name);
        let response = response.on_hover_ui(|ui| {
            ui.label(name());
        });
        if response.clicked() {
            // A move that several lines share leaves the current one current.
            let line = if is_on_current_line { &self.lines.current } else { &line.moves };
            self.input = Some(BoardInput::Follow { line: line.clone(), moves: index + 1 });
        }
    }

    fn remove_button(&mut self, ui: &mut Ui, line: &Position) {
        ui.spacing_mut().button_padding.x = 4.0;
        if delete_button(ui, &t!("variation-remove")) {
            self.input = Some(BoardInput::RemoveLine(line.clone()));
        }
    }
}
