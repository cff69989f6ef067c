//! The moves of the game as a tree of variations, and the earlier games.

use std::{cmp::Reverse, mem, ops::Range};

use egui::{Button, Rect, RichText, Role, ScrollArea, Ui, vec2};

use super::{
    Memory,
    commands::{BACK, FIRST, FORWARD, LAST, PAUSE},
    logic::{Blunder, Play, PlayAction, blunders},
};
use crate::{
    game::{Player, Position, print::joined},
    session::Record,
    text::t,
    views::common::context::ViewContext,
    widgets::{self, muted, row, theme::Palette, title},
};

/// A game with reuse can have 10,000 moves. This many of a line are shown.
const SHOWN_MOVES: usize = 48;

/// The part of some moves that is shown: all, or those around the cursor.
pub fn shown_part(moves: Range<usize>, cursor: usize) -> Range<usize> {
    let centred = cursor.saturating_sub(SHOWN_MOVES / 2);
    let latest = moves.end.saturating_sub(SHOWN_MOVES);
    let first = centred.min(latest).max(moves.start);
    first..moves.end.min(first + SHOWN_MOVES)
}

/// A line, from where it parts from an earlier one.
struct Branch<'a> {
    line: &'a Position,
    /// How many moves it shares with its parent.
    from: usize,
    depth: u8,
}

/// The lines from the top down. Each follows its parent, after that one's earlier branches.
fn branches(lines: &[Position]) -> Vec<Branch<'_>> {
    let mut all: Vec<Branch<'_>> = Vec::new();
    for line in lines {
        // The parent is the first of the lines that share the most moves with this one.
        let closest =
            (0..all.len()).min_by_key(|&index| Reverse(line.shared_moves(all[index].line)));
        let Some(index) = closest else {
            all.push(Branch { line, from: 0, depth: 0 });
            continue;
        };
        let parent = &all[index];
        let branch = Branch { line, from: line.shared_moves(parent.line), depth: parent.depth + 1 };
        let descendants =
            all[index + 1..].iter().take_while(|other| other.depth > parent.depth).count();
        all.insert(index + 1 + descendants, branch);
    }
    all
}

const ROW_HEIGHT: f32 = 28.0;
const ROW_GAP: f32 = 4.0;

/// As high as the list was in the last frame, so that the panel has no room to spare. Past a few
/// rows it scrolls.
pub fn height(memory: &Memory, page_height: f32) -> f32 {
    let most_rows = (page_height / 220.0).floor();
    memory.list_height.clamp(ROW_HEIGHT, most_rows * (ROW_HEIGHT + ROW_GAP) - ROW_GAP)
}

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, Play>) {
    let mut list_rect = rect;
    row(ui, rect.with_max_y(rect.top() + ROW_HEIGHT), |ui| {
        list_rect.min.x = title(ui, t!("move-list")).rect.right() + 10.0;
        widgets::at_right(ui, "steps", |ui| {
            list_rect.max.x = ui.cursor().left() - 10.0;
            buttons(ui, cx);
        });
    });
    let wanted = list(ui, list_rect, cx);
    let last = mem::replace(&mut cx.memory.list_height, wanted);
    if (last - wanted).abs() > 1.0 {
        ui.request_repaint();
    }
}

/// Returns the height that it would take without scrolling.
fn list(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, Play>) -> f32 {
    let game = cx.session.game();
    let lines = game.lines();
    if lines.is_empty() {
        row(ui, rect, |ui| muted(ui, t!("move-list-empty")));
        return ROW_HEIGHT;
    }
    let last_board = mem::replace(&mut cx.memory.listed_board, game.board());
    let list = MoveList {
        blunders: cx.shown.moves.and_then(blunders).unwrap_or_default(),
        scrolls_to_cursor: last_board != game.board(),
    };
    let scrolled = widgets::within(ui, rect, |ui| {
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(ROW_HEIGHT).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, ROW_GAP);
            for branch in branches(&lines) {
                ui.horizontal(|ui| list.branch(ui, cx, &branch));
            }
        })
    });
    scrolled.content_size.y
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Play>) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 7.0;
    if !cx.session.games.shelf.is_empty() {
        widgets::menu(ui, &t!("earlier-games"), |ui| earlier_games(ui, cx));
        ui.add_space(6.0);
    }
    cx.buttons(ui, &[FIRST, BACK, FORWARD, LAST]);
    if cx.view.options.has_computer() {
        let is_paused = cx.view.computer.is_paused();
        let label = if is_paused { t!("resume") } else { t!("pause") };
        ui.add_enabled_ui(!cx.session.board().is_over(), |ui| {
            cx.toggle(ui, PAUSE, &label, is_paused)
        });
    }
}

fn earlier_games(ui: &mut Ui, cx: &mut ViewContext<'_, Play>) {
    for (index, game) in cx.session.games.shelf.iter().enumerate() {
        let rules = RichText::new(game.rules().to_string()).strong();
        let picks = RichText::new(shortened(game.seen())).weak();
        let button =
            Button::new((rules, result(ui, game), picks)).gap(10.0).frame_when_inactive(false);
        if ui.add(button).clicked() {
            cx.act(PlayAction::Restore(index));
            ui.close();
        }
    }
}

/// Who has won. It says nothing of who would win a game that was left.
fn result(ui: &Ui, game: &Record) -> RichText {
    let Some(winner) = game.result() else { return RichText::new(t!("unfinished")) };
    let text = match winner.player() {
        Some(player) => t!("earlier-won", player),
        None => t!("earlier-nobody"),
    };
    RichText::new(text).color(Palette::of(ui).text(winner))
}

/// The picks, with the middle of a long game left out.
fn shortened(picks: &[u8]) -> String {
    if picks.len() <= 16 {
        return joined(picks, ", ");
    }
    format!("{} … {}", joined(&picks[..8], ", "), joined(&picks[picks.len() - 8..], ", "))
}

struct MoveList {
    blunders: Vec<Blunder>,
    /// Only in the frame in which the board changes, so that the user can scroll away.
    scrolls_to_cursor: bool,
}

impl MoveList {
    fn branch(&self, ui: &mut Ui, cx: &mut ViewContext<'_, Play>, branch: &Branch<'_>) {
        if branch.depth > 0 {
            ui.add_space(14.0 * f32::from(branch.depth.min(6) - 1));
            muted(ui, t!("variation", number = branch.from + 1));
        }
        ui.horizontal_wrapped(|ui| self.picks(ui, cx, branch));
    }

    fn picks(&self, ui: &mut Ui, cx: &mut ViewContext<'_, Play>, branch: &Branch<'_>) {
        let game = cx.session.game();
        let length = branch.line.played().len();
        let shared = branch.line.shared_moves(game.line());
        let shown = shown_part(branch.from..length, game.cursor());
        if shown.start > branch.from {
            muted(ui, t!("moves-earlier", moves = shown.start - branch.from));
        }
        for index in shown.clone() {
            let is_on_current_line = index < shared;
            self.pick(ui, cx, branch.line, index, is_on_current_line);
        }
        if shown.end < length {
            muted(ui, t!("moves-later", moves = length - shown.end));
        }
        let leaves_current_line = shared < game.moves() && shared < length;
        if leaves_current_line {
            remove_button(ui, cx, branch.line);
        }
    }

    fn pick(
        &self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_, Play>,
        line: &Position,
        index: usize,
        is_on_current_line: bool,
    ) {
        let cursor = cx.session.game().cursor();
        let is_played = is_on_current_line && index < cursor;
        let is_latest = is_on_current_line && index + 1 == cursor;
        let is_blunder = is_on_current_line
            && self.blunders.iter().any(|blunder| blunder.before.moves as usize == index);

        let player = Player::after(index);
        let pick = line.played()[index];
        let text = if is_blunder { format!("{pick}?") } else { pick.to_string() };
        let response = widgets::chip_button(ui, player, &text, is_played, is_latest);
        if is_latest && self.scrolls_to_cursor {
            response.scroll_to_me(None);
        }
        let name = || t!("move-name", number = index + 1, player, pick);
        widgets::describe(&response, Role::Button, name);
        let response = response.on_hover_ui(|ui| {
            ui.label(name());
        });
        if response.clicked() {
            cx.act(PlayAction::TurnTo(line.rewound(index + 1)));
        }
    }
}

fn remove_button(ui: &mut Ui, cx: &mut ViewContext<'_, Play>, line: &Position) {
    let name = t!("variation-remove");
    let button = Button::new(RichText::new("×").weak()).frame_when_inactive(false).small();
    if ui.add(button).accessible_name(name.clone()).on_hover_text(name).clicked() {
        cx.act(PlayAction::RemoveVariation(line.clone()));
    }
}
