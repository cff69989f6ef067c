//! The views' tabs and the menus.

use egui::{Align, Button, Color32, Layout, Popup, PopupCloseBehavior, RichText, Ui, vec2};
use strum::VariantArray;

use super::{
    commands::{FULL_SCREEN, HELP, LARGER, PROJECTOR, SMALLER, USUAL_SIZE, open_tab},
    export, reveal, sidebar,
};
use crate::{
    document::{Tab, ViewId},
    game::Rules,
    lessons::{self, Teaching},
    session::Session,
    text::{Language, name, t, wording},
    views::{
        View,
        common::{
            command::{HIDE_ANSWERS, MENU},
            context::UiContext,
        },
    },
    widgets::{
        self,
        theme::{self, type_size},
    },
};

/// What the bars, the menus and the page are about.
pub struct OnScreen<'a> {
    pub view_id: ViewId,
    pub view: &'a mut dyn View,
    pub teaching: Option<&'a Teaching>,
    /// What the user calls this view's figures.
    pub own_title: &'a mut String,
}

/// The least width of the title, and of the game's menu that replaces it on the projector.
const TITLE_WIDTH: f32 = 130.0;
const MENU_WIDTH: f32 = 64.0;

pub fn show(ui: &mut Ui, on_screen: &mut OnScreen<'_>, cx: &mut UiContext<'_>) {
    let projector = cx.session.prefs.projector;
    let is_narrow = ui.available_width() < 1240.0;
    let spare = ui.available_width() - controls_width(ui, cx.session);
    if is_narrow {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 4.0;
    }
    if spare < TITLE_WIDTH {
        ui.horizontal_wrapped(|ui| several_rows(ui, on_screen, cx));
        return;
    }
    // The tabs line up with the page, if that leaves room for the rest.
    let title_width = if cx.session.is_quiet() {
        ui.available_width() / 2.0
    } else if projector {
        spare.min(400.0)
    } else if !is_narrow {
        widgets::SIDEBAR_WIDTH - 10.0
    } else {
        TITLE_WIDTH
    };
    ui.horizontal(|ui| {
        title(ui, on_screen, cx, title_width);
        ui.scope(|ui| {
            ui.spacing_mut().button_padding.x = if is_narrow { 7.0 } else { 12.0 };
            tabs(ui, on_screen, cx);
        });
        widgets::at_right(ui, "controls", |ui| controls(ui, on_screen, cx));
    });
}

/// The width of the tabs and the controls when they are close together.
fn controls_width(ui: &Ui, session: &Session) -> f32 {
    const AROUND_LABELS: f32 = 206.0;
    let mut labels: String = Tab::VARIANTS.iter().map(|&tab| open_tab(tab).label()).collect();
    labels.extend([t!("classroom"), t!("exports"), t!("settings")]);
    let text = ui.painter().layout_no_wrap(labels, theme::regular(type_size::BODY), Color32::BLACK);
    let mut width = text.size().x + AROUND_LABELS;
    if reveal::has_button(session) {
        width += reveal::BUTTON_WIDTH;
    }
    if session.prefs.projector {
        width += MENU_WIDTH;
    }
    width
}

/// Without room for one row, everything but the title flows into several.
fn several_rows(ui: &mut Ui, on_screen: &mut OnScreen<'_>, cx: &mut UiContext<'_>) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    if has_game_menu(on_screen, cx) {
        game_menu(ui, on_screen, cx);
    }
    tabs(ui, on_screen, cx);
    controls(ui, on_screen, cx);
}

fn title(ui: &mut Ui, on_screen: &mut OnScreen<'_>, cx: &mut UiContext<'_>, width: f32) {
    ui.allocate_ui_with_layout(vec2(width, 28.0), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(width);
        if has_game_menu(on_screen, cx) {
            game_menu(ui, on_screen, cx);
        } else {
            ui.label(RichText::new(t!("app-title")).font(theme::bold(type_size::TITLE)));
        }
    });
}

fn tabs(ui: &mut Ui, on_screen: &mut OnScreen<'_>, cx: &mut UiContext<'_>) {
    if cx.session.is_quiet() {
        return;
    }
    let has_view = !cx.session.shows_text();
    for &tab in Tab::VARIANTS {
        cx.switch(ui, open_tab(tab), has_view && on_screen.view_id.tab() == tab);
    }
}

fn controls(ui: &mut Ui, on_screen: &mut OnScreen<'_>, cx: &mut UiContext<'_>) {
    // What comes and goes stands at the left, so that it moves nothing. On the projector that is the menus.
    if cx.session.prefs.projector {
        if cx.session.shows_menu {
            menus(ui, on_screen, cx);
        }
        reveal::button(ui, on_screen.view, cx);
        if cx.session.lesson.is_none() {
            cx.switch(ui, MENU, cx.session.shows_menu);
        }
    } else {
        reveal::button(ui, on_screen.view, cx);
        menus(ui, on_screen, cx);
    }
}

fn menus(ui: &mut Ui, on_screen: &mut OnScreen<'_>, cx: &mut UiContext<'_>) {
    let projector = cx.session.prefs.projector;
    widgets::menu(ui, &t!("classroom"), |ui| classroom_menu(ui, on_screen, cx));
    if projector || ui.input(|input| input.viewport().fullscreen == Some(true)) {
        full_screen_button(ui, cx);
    }
    widgets::menu(ui, &t!("exports"), |ui| {
        export::menu(ui, on_screen.view, on_screen.own_title, cx)
    });
    widgets::menu(ui, &t!("settings"), |ui| settings_menu(ui, cx));
}

fn classroom_menu(ui: &mut Ui, on_screen: &mut OnScreen<'_>, cx: &mut UiContext<'_>) {
    ui.horizontal(|ui| {
        let hiding = cx.switch(ui, HIDE_ANSWERS, !cx.revealed.everything);
        let projector = cx.switch(ui, PROJECTOR, cx.session.prefs.projector);
        if hiding.clicked() || projector.clicked() {
            ui.close();
        }
    });
    widgets::section(ui, t!("lessons"));
    lessons::menu::menu(ui, cx, on_screen.teaching);
}

/// Four corners, which no bundled font has as a glyph.
fn full_screen_button(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let centre = cx.toggle(ui, FULL_SCREEN, "   ", false).rect.center();
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        let points =
            [vec2(2.0, 6.0), vec2(6.0, 6.0), vec2(6.0, 2.0)].map(|point| centre + point * corner);
        ui.painter().line(points.to_vec(), (1.5, theme::Palette::of(ui).ink));
    }
}

fn settings_menu(ui: &mut Ui, cx: &mut UiContext<'_>) {
    ui.spacing_mut().item_spacing.y = 6.0;
    widgets::title(ui, t!("themes"));
    if let Some(theme) = widgets::choices(ui, "theme", cx.session.prefs.theme) {
        cx.change(move |session| session.prefs.theme = theme);
    }
    widgets::title(ui, t!("languages"));
    let mut languages = vec![(None, t!("language-system"))];
    for &language in Language::VARIANTS {
        languages.push((Some(language), name("language", language)));
    }
    if let Some(language) = widgets::segmented(ui, languages, cx.session.chosen_language()) {
        cx.change(move |session| session.set_language(language));
    }
    widgets::title(ui, t!("sizes"));
    ui.horizontal(|ui| cx.buttons(ui, &[SMALLER, USUAL_SIZE, LARGER]));
    ui.separator();
    for command in [FULL_SCREEN, HELP] {
        if cx.button(ui, command).clicked() {
            ui.close();
        }
    }
}

fn has_game_menu(on_screen: &OnScreen<'_>, cx: &UiContext<'_>) -> bool {
    cx.session.prefs.projector && sidebar::is_offered(on_screen.view, cx)
}

/// In projector mode, the sidebar folds into a button that names the game.
fn game_menu(ui: &mut Ui, on_screen: &mut OnScreen<'_>, cx: &mut UiContext<'_>) {
    let label = (game_name(ui, cx.session.rules()), RichText::new("▼").size(type_size::ARROW));
    let button = ui.add(Button::new(label).truncate()).on_hover_text(t!("game-menu-hint"));
    let popup = Popup::from_toggle_button_response(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.show(|ui| sidebar::show_wide(ui, on_screen.view, cx));
}

/// In smaller type where its button is short of room.
fn game_name(ui: &Ui, rules: Rules) -> RichText {
    let words = wording::game_in_full(rules);
    let text =
        ui.painter().layout_no_wrap(words.clone(), theme::bold(type_size::LARGE), Color32::BLACK);
    let arrow_width = ui.spacing().icon_spacing + 8.0;
    let button_width = text.size().x + arrow_width + 2.0 * ui.spacing().button_padding.x;
    let fits = button_width <= ui.available_width();
    RichText::new(words).font(theme::bold(if fits { type_size::LARGE } else { type_size::NOTE }))
}
