//! The lines of the game, a row each, and the keys that change between them.

use egui::{Button, Key, RichText, ScrollArea, Ui, vec2};

use crate::{
    document::Game,
    game::{Position, Winner, print::joined},
    session::Session,
    text::t,
    views::common::{
        command::{Command, Shortcut, bare},
        context::UiContext,
    },
    widgets::{
        self,
        theme::{Palette, type_size},
    },
};

pub const PREVIOUS_LINE: Command = Command::new("previous-line", &[bare(Key::ArrowUp)]);
pub const NEXT_LINE: Command = Command::new("next-line", &[bare(Key::ArrowDown)]);

const ROW_HEIGHT: f32 = 26.0;
const REMOVE_WIDTH: f32 = 26.0;
/// So many moves tell a line from the others. Once it is taken up, the bar has them all.
const MOVES_SHOWN: usize = 8;

pub fn shortcuts(game: &Game) -> [Shortcut; 2] {
    let lines = game.lines();
    let current = current_index(game, &lines);
    [PREVIOUS_LINE.when(current > 0), NEXT_LINE.when(current + 1 < lines.len())]
}

/// Takes up the line that is this many rows further down.
pub fn change_line(session: &mut Session, rows: isize) {
    let lines = session.game().lines();
    let index = current_index(session.game(), &lines).saturating_add_signed(rows);
    if index < lines.len() {
        take_up(session, &lines, index);
    }
}

fn current_index(game: &Game, lines: &[Position]) -> usize {
    lines.iter().position(|line| line.played().starts_with(game.line().played())).unwrap_or(0)
}

/// Goes to the last move that was made in the line, and at least to the one that sets it apart.
fn take_up(session: &mut Session, lines: &[Position], index: usize) {
    let line = &lines[index];
    let moves = session.game().known_moves_of(line).max(parts_at(lines, index) + 1);
    session.take_up_line(line, moves);
}

/// How many moves a line shares with the earlier line that is most like it.
fn parts_at(lines: &[Position], index: usize) -> usize {
    lines[..index].iter().map(|earlier| earlier.shared_moves(&lines[index])).max().unwrap_or(0)
}

/// Only the rows in sight are laid out, and only their ends are solved.
pub fn list(ui: &mut Ui, cx: &mut UiContext<'_>, lines: &[Position], height: f32) {
    ui.spacing_mut().item_spacing = vec2(2.0, 1.0);
    ui.spacing_mut().button_padding = vec2(5.0, 2.0);
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let current = current_index(cx.session.game(), lines);
    let mut area =
        ScrollArea::vertical().id_salt("lines").max_height(height).min_scrolled_height(0.0);

    // Only until the current line has been in sight, so that the user can scroll away.
    let seen = ui.make_persistent_id("line in sight");
    if ui.data(|data| data.get_temp(seen)) != Some(current) && !ui.ui_contains_pointer() {
        let bottom = (current + 2) as f32 * (ROW_HEIGHT + 1.0);
        area = area.vertical_scroll_offset((bottom - height).max(0.0));
    }
    area.show_rows(ui, ROW_HEIGHT, lines.len(), |ui, in_sight| {
        if in_sight.contains(&current) {
            ui.data_mut(|data| data.insert_temp(seen, current));
        }
        for index in in_sight {
            ui.horizontal(|ui| line_row(ui, cx, lines, index, index == current));
        }
    });
}

fn line_row(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    lines: &[Position],
    index: usize,
    is_current: bool,
) {
    let palette = Palette::of(ui);
    let line = &lines[index];
    let moves = told(line, parts_at(lines, index));
    let mut result = RichText::new("");
    if let Some(winner) = winner_at_end(line, cx) {
        let words = match winner.player() {
            Some(player) => t!("line-winner", player),
            None => t!("line-nobody"),
        };
        result = RichText::new(words).color(palette.text(winner));
    }
    let name = t!("line-name", number = index + 1, moves, result = result.text().to_owned());

    let mut button = Button::new(RichText::new(moves).size(type_size::SMALL))
        .right_text(result.size(type_size::NOTE))
        .truncate()
        .frame_when_inactive(is_current);
    if is_current {
        button = button.fill(palette.wash).stroke((1.0, palette.ink));
    }
    let size = vec2(ui.available_width() - REMOVE_WIDTH, ROW_HEIGHT);
    if ui.add_sized(size, button).accessible_name(name.trim()).clicked() {
        let lines = lines.to_vec();
        cx.change(move |session| take_up(session, &lines, index));
    }
    if !is_current && widgets::delete_button(ui, &t!("line-remove", number = index + 1)) {
        let line = line.clone();
        cx.change(move |session| session.remove_line(&line));
    }
}

/// Its moves from where it parts, after the number of the first of those.
fn told(line: &Position, from: usize) -> String {
    let own = &line.played()[from..];
    let mut picks = joined(own.iter().take(MOVES_SHOWN), " ");
    if own.len() > MOVES_SHOWN {
        picks.push('…');
    }
    if from == 0 { picks } else { t!("line-from", number = from + 1, picks) }
}

/// With best play from there. It says which moves win, so it waits for those to be revealed.
fn winner_at_end(line: &Position, cx: &UiContext<'_>) -> Option<Winner> {
    let end = line.board();
    if end.is_over() && end.rules().foregone().is_none() {
        return end.foregone();
    }
    let winning = cx.revealed.moves?.winning_picks(end)?;
    Some(end.winner(winning))
}
