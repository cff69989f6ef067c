//! The sheet of keys, made from the table of commands.

use egui::{Context, Id, Modal, RichText, ScrollArea, Ui};

use super::{
    keys::{self, BINDINGS, Binding},
    theme, widgets,
};
use crate::{
    state::{Command, View},
    text::{about, name, t},
};

/// Returns whether the sheet stays open.
pub fn show(ctx: &Context) -> bool {
    // The key that opened the sheet has been consumed, so this is a second press.
    let pressed_again =
        ctx.input(|input| keys::of(Command::Help).any(|keys| input.key_pressed(keys.logical_key)));
    let sheet = Modal::new(Id::unique("help"))
        .frame(egui::Frame::window(&ctx.global_style()))
        .show(ctx, |ui| {
            ui.set_width(930.0_f32.min(ctx.content_rect().width() - 70.0));
            let closed = ui.horizontal(|ui| {
                ui.heading(t!("keys"));
                if ui.available_width() > 640.0 {
                    widgets::muted(ui, t!("keys-note"));
                }
                widgets::at_right(ui, "close", |ui| ui.button(t!("close")).clicked())
            });
            let height = ctx.content_rect().height() - 120.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                let [explore, play, strategy, search, check] =
                    [View::Explore, View::Play, View::Strategy, View::Search, View::Check]
                        .map(Some);
                let columns: &[&[Option<View>]] = match ui.available_width() {
                    900.0.. => &[&[None, play], &[explore, check], &[strategy, search]],
                    640.0.. => &[&[None, explore, check], &[play, strategy, search]],
                    _ => &[&[None, explore, play, strategy, search, check]],
                };
                ui.set_min_width(ui.available_width());
                ui.horizontal_top(|ui| {
                    ui.spacing_mut().item_spacing.x = 18.0;
                    for column in columns {
                        ui.vertical(|ui| column.iter().for_each(|&view| group(ui, view)));
                    }
                });
            });
            closed.inner
        });
    !(sheet.inner || sheet.should_close() || pressed_again)
}

fn group(ui: &mut Ui, view: Option<View>) {
    widgets::section(ui, view.map_or(t!("keys-everywhere"), |view| name("command", view)));
    ui.spacing_mut().interact_size.y = 0.0;
    egui::Grid::new(view).min_col_width(64.0).spacing([8.0, 2.0]).show(ui, |ui| {
        for &Binding { command, views, .. } in BINDINGS {
            if view.map_or(views.is_empty(), |view| views.contains(&view)) {
                ui.label(RichText::new(keys::text(ui.ctx(), command)).font(theme::bold(12.0)));
                ui.label(RichText::new(about("command", command, "hint")).size(12.5));
                ui.end_row();
            }
        }
    });
}
