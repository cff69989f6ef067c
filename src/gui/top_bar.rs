//! The views' tabs and the classroom controls.

use egui::{Align, Button, Layout, Popup, PopupCloseBehavior, RichText, Ui, vec2};
use strum::VariantArray;

use super::{
    context::ViewContext, export::Export, lessons, sidebar, theme, views::Figure, widgets,
};
use crate::{
    state::{Action, Command, View},
    text::{Language, name, t},
};

const TABS: [Command; 5] =
    [Command::Explore, Command::Play, Command::Strategy, Command::Search, Command::Check];

/// The width of the tabs and the controls when they are close together.
fn controls_width(ui: &Ui) -> f32 {
    const AROUND_LABELS: f32 = 304.0;
    let commands = TABS.into_iter().chain([Command::HideAnswers, Command::Projector]);
    let labels = commands.map(|command| name("command", command)).chain([
        t!("lessons"),
        t!("exports"),
        t!("settings"),
    ]);
    let label =
        ui.painter().layout_no_wrap(labels.collect(), theme::regular(14.0), egui::Color32::BLACK);
    label.size().x + AROUND_LABELS
}

/// Returns the export that was chosen.
pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Export> {
    let (room, projector) = (ui.available_width(), cx.state.settings.projector);
    let (is_narrow, spare) = (room < 1240.0, room - controls_width(ui));
    if is_narrow {
        (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (8.0, 4.0);
    }
    // Without room for one row, everything but the title flows into several.
    if spare < 130.0 {
        let flow = ui.horizontal_wrapped(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            projector.then(|| game_menu(ui, cx));
            tabs(ui, cx);
            controls(ui, cx)
        });
        return flow.inner;
    }
    let row = ui.horizontal(|ui| {
        // The tabs line up with the page, if that leaves room for the rest.
        let width = match (is_narrow, projector) {
            (false, _) => sidebar::WIDTH - 10.0,
            (true, true) => spare.min(300.0),
            (true, false) => 130.0,
        };
        ui.allocate_ui_with_layout(vec2(width, 28.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(width);
            if projector {
                game_menu(ui, cx);
            } else {
                ui.label(RichText::new(t!("app-title")).font(theme::bold(20.0)));
            }
        });
        ui.scope(|ui| {
            ui.spacing_mut().button_padding.x = if is_narrow { 9.0 } else { 17.0 };
            tabs(ui, cx);
        });
        widgets::at_right(ui, "controls", |ui| controls(ui, cx))
    });
    row.inner
}

fn tabs(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    for (command, &view) in TABS.into_iter().zip(View::VARIANTS) {
        cx.switch(ui, command, cx.state.settings.view == view);
    }
}

fn controls(ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Export> {
    let (projector, mut chosen) = (cx.state.settings.projector, None);
    widgets::menu(ui, &t!("lessons"), |ui| lessons::menu(ui, cx));
    cx.switch(ui, Command::HideAnswers, !cx.shown.everything);
    cx.switch(ui, Command::Projector, projector);
    if projector || ui.input(|input| input.viewport().fullscreen == Some(true)) {
        full_screen_button(ui, cx);
    }
    widgets::menu(ui, &t!("exports"), |ui| chosen = export_menu(ui, cx));
    widgets::menu(ui, &t!("settings"), |ui| settings_menu(ui, cx));
    chosen
}

/// Four corners, which no bundled font has as a glyph.
fn full_screen_button(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let centre = cx.toggle(ui, Command::FullScreen, "   ", false).rect.center();
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        let points =
            [vec2(2.0, 6.0), vec2(6.0, 6.0), vec2(6.0, 2.0)].map(|point| centre + point * corner);
        ui.painter().line(points.to_vec(), (1.5, theme::Palette::of(ui).ink));
    }
}

fn settings_menu(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    ui.spacing_mut().item_spacing.y = 6.0;
    widgets::title(ui, t!("themes"));
    if let Some(theme) = widgets::choices(ui, "theme", cx.state.settings.theme) {
        cx.act(Action::SetTheme(theme));
    }
    widgets::title(ui, t!("languages"));
    let named =
        Language::VARIANTS.iter().map(|&language| (Some(language), name("language", language)));
    let current = cx.state.flagged_language.or(cx.state.desk.language);
    if let Some(language) =
        widgets::segmented(ui, [(None, t!("language-system"))].into_iter().chain(named), current)
    {
        cx.act(Action::SetLanguage(language));
    }
    ui.separator();
    for command in [Command::FullScreen, Command::Help] {
        if cx.button(ui, command).clicked() {
            ui.close();
        }
    }
}

fn export_menu(ui: &mut Ui, cx: &ViewContext<'_>) -> Option<Export> {
    let mut chosen = None;
    egui::Grid::new("figures").spacing([4.0, 4.0]).show(ui, |ui| {
        for figure in Figure::on_screen(cx.state) {
            let figure_name = name("figure", figure);
            ui.horizontal(|ui| (ui.add_space(8.0), ui.label(&figure_name), ui.add_space(8.0)));
            for (export, format) in [
                (Export::Png(figure), "PNG".to_owned()),
                (Export::Svg(figure), "SVG".to_owned()),
                (Export::Copy(figure), t!("export-copy")),
            ] {
                if ui.button(&format).accessible_name(format!("{figure_name}: {format}")).clicked()
                {
                    chosen = Some(export);
                }
            }
            ui.end_row();
        }
    });
    for export in Export::files(cx.state) {
        if ui.add(Button::new(name("export", export)).frame_when_inactive(false)).clicked() {
            chosen = Some(export);
        }
    }
    chosen.inspect(|_| ui.close())
}

/// In projector mode, the sidebar folds into a button that names the game.
fn game_menu(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let rules = cx.state.rules();
    let name = t!(
        "game-menu",
        reuse = rules.reuse(),
        misere = rules.misere(),
        max = rules.max(),
        total = rules.total()
    );
    let label = (RichText::new(name).font(theme::bold(16.0)), RichText::new("▼").size(8.0));
    let button = ui.add(Button::new(label).truncate()).on_hover_text(t!("game-menu-hint"));
    let popup = Popup::from_toggle_button_response(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.show(|ui| sidebar::show_wide(ui, cx));
}
