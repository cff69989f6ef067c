//! The views' tabs and the classroom controls.

use egui::{Align, Layout, Popup, PopupCloseBehavior, RichText, Ui, vec2};

use super::{
    Command,
    cx::{Cx, Request},
    export::Export,
    sidebar, theme, widgets,
};
use crate::state::{Reveal, View};

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    let settings = &cx.state.settings;
    ui.horizontal(|ui| {
        let width = sidebar::WIDTH - 10.0;
        ui.allocate_ui_with_layout(vec2(width, 28.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(width);
            if settings.projector {
                game_menu(ui, cx);
            } else {
                ui.label(RichText::new(super::TITLE).font(theme::bold(20.0)));
            }
        });
        let tabs = [Command::Explore, Command::Play, Command::Search, Command::Check];
        ui.scope(|ui| {
            ui.spacing_mut().button_padding.x = 17.0;
            for (command, &(view, _)) in tabs.into_iter().zip(View::CHOICES) {
                cx.switch(ui, command, settings.view == view);
            }
        });

        widgets::at_right(ui, "controls", |ui| {
            cx.switch(ui, Command::HideAnswers, !cx.state.shows(Reveal::Map));
            cx.switch(ui, Command::Projector, settings.projector);
            if !settings.projector {
                widgets::menu(ui, "Export", |ui| {
                    for export in Export::MENU {
                        let obstacle = export.obstacle(cx.state);
                        let button = ui.add_enabled(
                            obstacle.is_none(),
                            egui::Button::new(export.label()).frame_when_inactive(false),
                        );
                        if button.on_disabled_hover_text(obstacle.unwrap_or_default()).clicked() {
                            cx.requests.push(Request::Export(export));
                            ui.close();
                        }
                    }
                });
            }
            cx.button(ui, Command::Help);
        });
    });
}

/// In projector mode, the sidebar folds into a button that names the game.
fn game_menu(ui: &mut Ui, cx: &mut Cx<'_>) {
    let rules = cx.state.rules();
    let reuse = if rules.reuse() { ", reuse" } else { "" };
    let name = RichText::new(format!("Max {}, total {}{reuse}", rules.max(), rules.total()))
        .font(theme::bold(16.0));
    let button = ui
        .add(egui::Button::new((name, RichText::new("▼").size(8.0))).truncate())
        .on_hover_text("Change the game and its options");
    let popup = Popup::from_toggle_button_response(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.show(|ui| sidebar::show_wide(ui, cx));
}
