//! The moves of the game as a tree of variations, and the earlier games.

use std::ops::Range;

use egui::{Button, Rect, RichText, Role, ScrollArea, Ui, vec2};

use super::commands::{BACK, FIRST, FORWARD, LAST, PAUSE};
use crate::{
    game::{Player, Position, print::joined},
    gui::{
        context::ViewContext,
        widgets::{self, Cut, muted, placeholder, row, title},
    },
    state::{
        Moves,
        play::{Blunder, PlayAction},
    },
    text::t,
};

/// A game with reuse can have 10,000 moves. This many of a line are shown.
const SHOWN_MOVES: usize = 48;

/// The part of some moves that is shown: all, or those around the cursor.
pub fn shown_part(moves: Range<usize>, cursor: usize) -> Range<usize> {
    let first = cursor
        .saturating_sub(SHOWN_MOVES / 2)
        .min(moves.end.saturating_sub(SHOWN_MOVES))
        .max(moves.start);
    first..moves.end.min(first + SHOWN_MOVES)
}

/// A line, from where it parts from an earlier one.
struct Branch<'a> {
    line: &'a Position,
    from: usize,
    depth: u8,
}

/// Each line follows the one that it branches from, after that one's earlier branches.
fn branches(lines: &[Position]) -> Vec<Branch<'_>> {
    let mut all: Vec<Branch<'_>> = Vec::new();
    for line in lines {
        let parents = all
            .iter()
            .enumerate()
            .rev()
            .map(|(at, other)| (at, line.shared_moves(other.line), other.depth));
        let (at, from, depth) =
            parents.max_by_key(|&(_, from, _)| from).map_or((0, 0, 0), |(parent, from, depth)| {
                (
                    parent
                        + 1
                        + all[parent + 1..].iter().take_while(|other| other.depth > depth).count(),
                    from,
                    depth + 1,
                )
            });
        all.insert(at, Branch { line, from, depth });
    }
    all
}

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let game = cx.state.game();
    row(ui, rect.cut_top(28.0, 8.0), |ui| header(ui, cx));
    let lines = game.lines();
    let branches = branches(&lines);
    if branches.is_empty() {
        return placeholder(ui, rect, t!("move-list-empty"));
    }
    let blunders = cx.shown.moves.and_then(Moves::review).unwrap_or_default();
    let has_moved = widgets::remember(ui.ctx(), "board in the list", |last| {
        std::mem::replace(last, game.board()) != game.board()
    });
    widgets::within(ui, rect, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for branch in &branches {
                ui.horizontal(|ui| {
                    if branch.depth > 0 {
                        ui.add_space(14.0 * f32::from(branch.depth.min(6) - 1));
                        muted(ui, t!("variation", number = branch.from + 1));
                    }
                    ui.horizontal_wrapped(|ui| picks(ui, cx, branch, &blunders, has_moved));
                });
            }
        });
    });
}

fn header(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let (state, paused) = (cx.state, cx.state.play.computer.is_paused());
    let is_roomy = ui.available_width() > 400.0 || state.screen.games.shelf.is_empty();
    if is_roomy {
        title(ui, t!("move-list"));
        ui.add_space(4.0);
    }
    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 7.0);
    if !state.screen.games.shelf.is_empty() {
        widgets::menu(ui, &t!("earlier-games"), |ui| earlier_games(ui, cx));
    }
    widgets::at_right(ui, "steps", |ui| {
        cx.buttons(ui, &[FIRST, BACK, FORWARD, LAST]);
        let has_computer = state.screen.play.has_computer();
        ui.add_enabled_ui(has_computer && !state.board().is_over(), |ui| {
            cx.toggle(ui, PAUSE, &if paused { t!("resume") } else { t!("pause") }, paused);
        });
    });
}

fn earlier_games(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    for (index, game) in cx.state.screen.games.shelf.iter().enumerate() {
        let picks = match game.seen() {
            all if all.len() <= 16 => joined(all, ", "),
            all => format!("{} … {}", joined(&all[..8], ", "), joined(&all[all.len() - 8..], ", ")),
        };
        let name = (RichText::new(game.rules().to_string()).strong(), RichText::new(picks).weak());
        if ui.add(Button::new(name).gap(10.0).frame_when_inactive(false)).clicked() {
            cx.act(PlayAction::Restore(index));
            ui.close();
        }
    }
}

fn picks(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    &Branch { line, from, .. }: &Branch<'_>,
    blunders: &[Blunder],
    has_moved: bool,
) {
    let (game, length) = (cx.state.game(), line.played().len());
    let (current, shown) =
        (line.shared_moves(game.line()), shown_part(from..length, game.cursor()));
    if shown.start > from {
        muted(ui, t!("moves-earlier", moves = shown.start - from));
    }
    for after in shown.clone() {
        let (player, pick, is_on_line) =
            (Player::after(after), line.played()[after], after < current);
        let is_blunder =
            is_on_line && blunders.iter().any(|blunder| blunder.before.moves as usize == after);
        let (text, is_last) = (
            format!("{pick}{}", if is_blunder { "?" } else { "" }),
            is_on_line && after + 1 == game.cursor(),
        );
        let response =
            widgets::chip_button(ui, player, &text, is_on_line && after < game.cursor(), is_last);
        if is_last && has_moved {
            response.scroll_to_me(None);
        }
        let name = || t!("move-name", number = after + 1, player, pick);
        widgets::describe(&response, Role::Button, name);
        if response.on_hover_ui(|ui| drop(ui.label(name()))).clicked() {
            cx.act(PlayAction::TurnTo(line.rewound(after + 1)));
        }
    }
    if shown.end < length {
        muted(ui, t!("moves-later", moves = length - shown.end));
    }
    if current < game.moves() && current < length {
        let button =
            ui.add(Button::new(RichText::new("×").weak()).frame_when_inactive(false).small());
        if button
            .accessible_name(t!("variation-remove"))
            .on_hover_text(t!("variation-remove"))
            .clicked()
        {
            cx.act(PlayAction::RemoveVariation(line.clone()));
        }
    }
}
