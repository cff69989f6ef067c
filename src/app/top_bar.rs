//! The views' tabs and the classroom controls.

use egui::{Align, Button, Color32, Layout, Popup, PopupCloseBehavior, RichText, Ui, vec2};
use strum::VariantArray;

use super::{
    export::{Export, with_own_title},
    sidebar,
};
use crate::{
    game::{Position, Rules, limits},
    lessons::menu as lessons,
    session::{PrefsAction, View},
    text::{Language, name, t},
    views::{
        common::{
            command::everywhere::{FULL_SCREEN, HELP, HIDE_ANSWERS, PROJECTOR},
            context::ViewContext,
            figure::Figure,
        },
        view_ui,
    },
    widgets::{self, theme},
};

/// The least width of the title, and of the game's menu that replaces it on the projector.
const TITLE_WIDTH: f32 = 130.0;

/// Returns the export that was chosen.
pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Export> {
    let projector = cx.state.prefs.projector;
    let is_narrow = ui.available_width() < 1240.0;
    let spare = ui.available_width() - controls_width(ui);
    if is_narrow {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 4.0;
    }
    if spare < TITLE_WIDTH {
        return ui.horizontal_wrapped(|ui| several_rows(ui, cx)).inner;
    }
    // The tabs line up with the page, if that leaves room for the rest.
    let title_width = if !is_narrow {
        sidebar::WIDTH - 10.0
    } else if projector {
        spare.min(300.0)
    } else {
        TITLE_WIDTH
    };
    let row = ui.horizontal(|ui| {
        title(ui, cx, title_width);
        ui.scope(|ui| {
            ui.spacing_mut().button_padding.x = if is_narrow { 7.0 } else { 12.0 };
            tabs(ui, cx);
        });
        widgets::at_right(ui, "controls", |ui| controls(ui, cx))
    });
    row.inner
}

/// The width of the tabs and the controls when they are close together.
fn controls_width(ui: &Ui) -> f32 {
    const AROUND_LABELS: f32 = 292.0;
    let mut labels: String = View::VARIANTS.iter().map(|&view| view_ui(view).tab.label()).collect();
    labels.extend([HIDE_ANSWERS.label(), PROJECTOR.label()]);
    labels.extend([t!("lessons"), t!("exports"), t!("settings")]);
    let text = ui.painter().layout_no_wrap(labels, theme::regular(14.0), Color32::BLACK);
    text.size().x + AROUND_LABELS
}

/// Without room for one row, everything but the title flows into several.
fn several_rows(ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Export> {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    if has_game_menu(cx) {
        game_menu(ui, cx);
    }
    tabs(ui, cx);
    controls(ui, cx)
}

fn title(ui: &mut Ui, cx: &mut ViewContext<'_>, width: f32) {
    ui.allocate_ui_with_layout(vec2(width, 28.0), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(width);
        if has_game_menu(cx) {
            game_menu(ui, cx);
        } else {
            ui.label(RichText::new(t!("app-title")).font(theme::bold(20.0)));
        }
    });
}

fn tabs(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let has_view = cx.state.lessons.text_on_screen().is_none();
    for &view in View::VARIANTS {
        cx.switch(ui, view_ui(view).tab, has_view && cx.state.screen.view == view);
    }
}

fn controls(ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Export> {
    let projector = cx.state.prefs.projector;
    widgets::menu(ui, &t!("lessons"), |ui| lessons::menu(ui, cx));
    cx.switch(ui, HIDE_ANSWERS, !cx.shown.everything);
    cx.switch(ui, PROJECTOR, projector);
    if projector || ui.input(|input| input.viewport().fullscreen == Some(true)) {
        full_screen_button(ui, cx);
    }
    let mut chosen = None;
    widgets::menu(ui, &t!("exports"), |ui| chosen = export_menu(ui, cx));
    widgets::menu(ui, &t!("settings"), |ui| settings_menu(ui, cx));
    chosen
}

/// Four corners, which no bundled font has as a glyph.
fn full_screen_button(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let centre = cx.toggle(ui, FULL_SCREEN, "   ", false).rect.center();
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        let points =
            [vec2(2.0, 6.0), vec2(6.0, 6.0), vec2(6.0, 2.0)].map(|point| centre + point * corner);
        ui.painter().line(points.to_vec(), (1.5, theme::Palette::of(ui).ink));
    }
}

fn settings_menu(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    ui.spacing_mut().item_spacing.y = 6.0;
    widgets::title(ui, t!("themes"));
    if let Some(theme) = widgets::choices(ui, "theme", cx.state.prefs.theme) {
        cx.act(PrefsAction::SetTheme(theme));
    }
    widgets::title(ui, t!("languages"));
    let mut languages = vec![(None, t!("language-system"))];
    for &language in Language::VARIANTS {
        languages.push((Some(language), name("language", language)));
    }
    if let Some(language) = widgets::segmented(ui, languages, cx.state.chosen_language()) {
        cx.act(PrefsAction::SetLanguage(language));
    }
    ui.separator();
    for command in [FULL_SCREEN, HELP] {
        if cx.button(ui, command).clicked() {
            ui.close();
        }
    }
}

fn export_menu(ui: &mut Ui, cx: &ViewContext<'_>) -> Option<Export> {
    // Text alone has no figures, and those of the view behind it are not on screen.
    if cx.state.lessons.text_on_screen().is_some() {
        return export_items(ui, vec![Export::ViewPng]);
    }
    let view = view_ui(cx.state.screen.view);
    let mut chosen = None;
    if view.figures.iter().any(|figure| (figure.is_on_screen)(cx.state)) {
        title_field(ui, cx);
    }
    egui::Grid::new("figures").spacing([4.0, 4.0]).show(ui, |ui| {
        for &figure in view.figures {
            if (figure.is_on_screen)(cx.state) {
                chosen = figure_row(ui, figure).or(chosen);
            }
        }
    });
    let mut exports = vec![Export::ViewPng];
    for &file in view.files {
        if (file.is_offered)(cx.state) {
            exports.push(Export::Data(file));
        }
    }
    if chosen.is_some() {
        ui.close();
    }
    export_items(ui, exports).or(chosen)
}

fn export_items(ui: &mut Ui, exports: Vec<Export>) -> Option<Export> {
    let mut chosen = None;
    for export in exports {
        if ui.add(Button::new(export.label()).frame_when_inactive(false)).clicked() {
            chosen = Some(export);
            ui.close();
        }
    }
    chosen
}

fn title_field(ui: &mut Ui, cx: &ViewContext<'_>) {
    let name = t!("figure-title");
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        with_own_title(&ui.ctx().clone(), cx.state, |title| {
            let limit = limits::CAPTION_CHARACTERS;
            if let Some(typed) = widgets::text_field(ui, &name, title, 270.0, limit) {
                *title = typed;
            }
        });
    });
    ui.add_space(4.0);
}

fn figure_row(ui: &mut Ui, figure: Figure) -> Option<Export> {
    let name = figure.name();
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        ui.label(&name);
        ui.add_space(8.0);
    });
    let mut chosen = None;
    for (export, format) in [
        (Export::Png(figure), "PNG".to_owned()),
        (Export::Svg(figure), "SVG".to_owned()),
        (Export::Copy(figure), t!("export-copy")),
    ] {
        if ui.button(&format).accessible_name(format!("{name}: {format}")).clicked() {
            chosen = Some(export);
        }
    }
    ui.end_row();
    chosen
}

fn has_game_menu(cx: &ViewContext<'_>) -> bool {
    cx.state.prefs.projector && sidebar::is_offered(cx.state)
}

/// In projector mode, the sidebar folds into a button that names the game.
fn game_menu(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let label = (game_name(ui, cx.state.rules()), RichText::new("▼").size(8.0));
    let button = ui.add(Button::new(label).truncate()).on_hover_text(t!("game-menu-hint"));
    let popup = Popup::from_toggle_button_response(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.show(|ui| sidebar::show_wide(ui, cx));
}

/// The game in words or, where its button has no room for those, as its code.
fn game_name(ui: &Ui, rules: Rules) -> RichText {
    let words = t!(
        "game-menu",
        reuse = rules.reuse(),
        misere = rules.misere(),
        max = rules.max(),
        total = rules.total()
    );
    let text = ui.painter().layout_no_wrap(words.clone(), theme::bold(16.0), Color32::BLACK);
    let arrow_width = ui.spacing().icon_spacing + 8.0;
    let button_width = text.size().x + arrow_width + 2.0 * ui.spacing().button_padding.x;
    if button_width <= ui.available_width() {
        return RichText::new(words).font(theme::bold(16.0));
    }
    let has_options = rules.reuse() || rules.misere();
    let size = if has_options { 13.0 } else { 16.0 };
    RichText::new(Position::new(rules).to_string()).font(theme::bold(size))
}
