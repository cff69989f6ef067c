//! The menu of patterns, and saving one.

use egui::{Button, Response, Ui, vec2};

use super::{Explore, Scene};
use crate::{
    analysis::pattern::{PATTERNS, Pattern},
    document::UserPattern,
    game::input::excerpt,
    text::{about, name, t},
    views::common::context::UiContext,
    widgets::{self, live_field, section},
};

pub fn menu(ui: &mut Ui, view: &mut Explore, cx: &mut UiContext<'_>) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().button_padding.y = 2.0;
    ui.spacing_mut().item_spacing.y = 0.0;
    let writes_own = entry(ui, &view.scene, t!("patterns-own"), &UserPattern::default()).clicked();
    let saved = saved_patterns(ui, &view.scene, cx);
    let unsaved = unsaved_patterns(ui, &view.scene, cx);
    let known = known_patterns(ui, &view.scene, cx);
    if writes_own {
        view.fields.wants_cursor = true;
        view.write_pattern(cx);
    } else if let Some(pattern) = saved.or(unsaved).or(known) {
        view.choose_pattern(pattern, cx);
    } else {
        return;
    }
    ui.close();
}

/// It has a frame while the fields hold its pattern.
fn entry(ui: &mut Ui, scene: &Scene, label: String, pattern: &UserPattern) -> Response {
    let is_current = scene.pattern().as_ref() == Some(pattern);
    ui.add(Button::new(label).frame_when_inactive(is_current).min_size(vec2(0.0, 24.0)))
}

fn saved_patterns(ui: &mut Ui, scene: &Scene, cx: &mut UiContext<'_>) -> Option<UserPattern> {
    let mut chosen = None;
    for (name, pattern) in &cx.session.document().patterns.named {
        ui.horizontal(|ui| {
            if entry(ui, scene, excerpt(name), pattern).clicked() {
                chosen = Some(pattern.clone());
            }
            if widgets::delete_button(ui, &t!("patterns-delete", name)) {
                Explore::delete_pattern(name.clone(), cx);
            }
        });
    }
    chosen
}

fn unsaved_patterns(ui: &mut Ui, scene: &Scene, cx: &UiContext<'_>) -> Option<UserPattern> {
    let unsaved = &cx.session.document().patterns.unsaved;
    if !unsaved.is_empty() {
        section(ui, t!("patterns-unsaved"));
    }
    let mut chosen = None;
    for pattern in unsaved {
        let text = match [pattern.filter.trim(), pattern.claim.trim()] {
            [only, ""] | ["", only] => only.to_owned(),
            [filter, claim] => t!("patterns-both", filter, claim),
        };
        if entry(ui, scene, excerpt(&text), pattern).on_hover_text(text).clicked() {
            chosen = Some(pattern.clone());
        }
    }
    chosen
}

fn known_patterns(ui: &mut Ui, scene: &Scene, cx: &UiContext<'_>) -> Option<UserPattern> {
    let variant = cx.session.rules().variant();
    let for_these_rules: Vec<_> =
        PATTERNS.iter().filter(|known| known.variant == variant).collect();
    if !for_these_rules.is_empty() {
        section(ui, t!("patterns-known"));
    }
    // In two columns they are all in sight, even in a low window.
    let mut chosen = None;
    ui.horizontal_top(|ui| {
        for column in for_these_rules.chunks(for_these_rules.len().div_ceil(2).max(1)) {
            ui.vertical(|ui| {
                for known in column {
                    chosen = known_pattern(ui, scene, cx, known).or(chosen.take());
                }
            });
        }
    });
    chosen
}

/// Returns the pattern if it was clicked.
fn known_pattern(
    ui: &mut Ui,
    scene: &Scene,
    cx: &UiContext<'_>,
    known: &Pattern,
) -> Option<UserPattern> {
    let standing = if cx.revealed.everything { known.standing.into() } else { "hidden" };
    let label = t!("patterns-entry", name = name("pattern", known.id), standing);
    let pattern = UserPattern::new(known.filter, known.claim);
    let button = entry(ui, scene, label, &pattern);
    button.on_hover_text(about("pattern", known.id, "claim")).clicked().then_some(pattern)
}

/// Asks for the name to save the fields under.
pub fn save_menu(ui: &mut Ui, view: &mut Explore, cx: &mut UiContext<'_>) {
    let typed = &mut view.fields.name;
    let field = live_field(ui, &t!("formula-name"), typed, &t!("formula-name"), 220.0, |_| None);
    let is_entered = widgets::is_entered(&field);
    if !is_entered && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let name = typed.trim().to_owned();
    let is_taken = cx.session.document().patterns.named.contains_key(&name);
    let verb = if is_taken { t!("dialog-replace") } else { t!("formula-keep") };
    let is_clicked = widgets::toggle(ui, &verb, true, !name.is_empty()).clicked();
    if (is_clicked || is_entered) && !name.is_empty() {
        view.save_pattern(name, cx);
        view.fields.name.clear();
        ui.close();
    }
}
