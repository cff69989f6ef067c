//! The sheet of keys, made from the tables of commands.

use egui::{Context, Id, Label, Modal, RichText, ScrollArea, Ui};
use strum::VariantArray;

use super::{
    State,
    commands::{self, HELP},
    lines::{NEXT_LINE, PREVIOUS_LINE},
};
use crate::{
    document::ViewId,
    text::{name, t},
    views::common::{
        board::Ways,
        command::{Command, Shortcut},
    },
    widgets::{
        self,
        theme::{self, type_size},
    },
};

/// The least that a column takes. A longer hint wraps.
const COLUMN_WIDTH: f32 = 400.0;

/// The commands of one view, or those of all.
struct KeyGroup {
    title: String,
    commands: Vec<Command>,
}

/// Returns whether the sheet stays open.
pub fn show(ctx: &Context, state: &State) -> bool {
    // The key that opened the sheet has been consumed, so this is a second press.
    let is_pressed_again =
        ctx.input(|input| HELP.keys.iter().any(|keys| input.key_pressed(keys.logical_key)));
    let modal = Modal::new(Id::unique("help")).frame(egui::Frame::window(&ctx.global_style()));
    let sheet = modal.show(ctx, |ui| {
        let width = (3.0 * COLUMN_WIDTH + 60.0).min(ctx.content_rect().width() - 70.0);
        ui.set_width(width);
        let is_closed = ui.horizontal(heading).inner;
        let height = ctx.content_rect().height() - 120.0;
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| groups(ui, state, width));
        is_closed
    });
    !(sheet.inner || sheet.should_close() || is_pressed_again)
}

/// Returns whether Close was clicked.
fn heading(ui: &mut Ui) -> bool {
    ui.heading(t!("keys"));
    if ui.available_width() > 640.0 {
        widgets::muted(ui, t!("keys-note"));
    }
    widgets::at_right(ui, "close", |ui| ui.button(t!("close")).clicked())
}

fn groups(ui: &mut Ui, state: &State, width: f32) {
    let count = ((width / COLUMN_WIDTH) as usize).max(1);
    ui.spacing_mut().item_spacing.x = 18.0;
    ui.columns(count, |uis| {
        for (ui, column) in uis.iter_mut().zip(columns(state, count)) {
            for group in &column {
                show_group(ui, group);
            }
        }
    });
}

/// Each group goes to the column that is shortest so far.
fn columns(state: &State, count: usize) -> Vec<Vec<KeyGroup>> {
    let everywhere = [commands::of_history(state), commands::everywhere(state, true)].concat();
    let of_board = commands_of(&Ways::default().shortcuts());
    let mut groups = vec![
        KeyGroup { title: t!("keys-everywhere"), commands: commands_of(&everywhere) },
        KeyGroup {
            title: t!("keys-board"),
            commands: [&of_board[..], &[PREVIOUS_LINE, NEXT_LINE]].concat(),
        },
    ];
    for &view in ViewId::VARIANTS {
        let mut commands = commands_of(&state.workspace.views.get(view).commands(state.session()));
        if commands.starts_with(&of_board) {
            commands.drain(..of_board.len());
        }
        groups.push(KeyGroup { title: name("command", view), commands });
    }
    let mut columns: Vec<Vec<KeyGroup>> = (0..count).map(|_| Vec::new()).collect();
    for group in groups {
        if let Some(shortest) = columns.iter_mut().min_by_key(|column| row_count(column)) {
            shortest.push(group);
        }
    }
    columns
}

fn commands_of(shortcuts: &[Shortcut]) -> Vec<Command> {
    shortcuts.iter().map(|shortcut| shortcut.command).collect()
}

fn row_count(column: &[KeyGroup]) -> usize {
    column.iter().map(|group| group.commands.len()).sum()
}

fn show_group(ui: &mut Ui, group: &KeyGroup) {
    widgets::section(ui, &group.title);
    ui.spacing_mut().interact_size.y = 0.0;
    egui::Grid::new(&group.title).num_columns(2).min_col_width(64.0).spacing([8.0, 2.0]).show(
        ui,
        |ui| {
            for command in &group.commands {
                ui.label(
                    RichText::new(command.keys_text(ui.ctx())).font(theme::bold(type_size::NOTE)),
                );
                ui.add(Label::new(RichText::new(command.hint()).size(type_size::CODE)).wrap());
                ui.end_row();
            }
        },
    );
}
