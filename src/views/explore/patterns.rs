//! The menu of patterns, and saving one.

use egui::{Button, Key, Response, Ui, vec2};

use super::logic::{Explore, ExploreAction};
use crate::{
    analysis::pattern::{PATTERNS, Pattern},
    game::input::excerpt,
    session::UserPattern,
    text::{about, name, t},
    views::common::context::ViewContext,
    widgets::{self, live_field, section},
};

/// Returns whether the fields were opened.
pub fn menu(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>) -> bool {
    let Some(action) = entries(ui, cx) else { return false };
    cx.act(action);
    ui.close();
    true
}

/// Returns the action of the entry that was chosen.
fn entries(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>) -> Option<ExploreAction> {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().button_padding.y = 2.0;
    ui.spacing_mut().item_spacing.y = 0.0;
    let writes_own = entry(ui, cx, t!("patterns-own"), &UserPattern::default()).clicked();
    let saved = saved_patterns(ui, cx);
    let unsaved = unsaved_patterns(ui, cx);
    let known = known_patterns(ui, cx);
    if writes_own {
        cx.memory.wants_cursor = true;
        return Some(ExploreAction::WritePattern);
    }
    saved.or(unsaved).or(known).map(ExploreAction::ChoosePattern)
}

/// It has a frame while the fields hold its pattern.
fn entry(
    ui: &mut Ui,
    cx: &ViewContext<'_, Explore>,
    label: String,
    pattern: &UserPattern,
) -> Response {
    let formulas = &cx.view.options.formulas;
    let is_current = formulas.open && formulas.pattern == *pattern;
    ui.add(Button::new(label).frame_when_inactive(is_current).min_size(vec2(0.0, 24.0)))
}

fn saved_patterns(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>) -> Option<UserPattern> {
    let mut chosen = None;
    for (name, pattern) in &cx.session.prefs.patterns {
        ui.horizontal(|ui| {
            if entry(ui, cx, excerpt(name), pattern).clicked() {
                chosen = Some(pattern.clone());
            }
            if widgets::delete_button(ui, &t!("patterns-delete", name)) {
                cx.act(ExploreAction::DeletePattern(name.clone()));
            }
        });
    }
    chosen
}

fn unsaved_patterns(ui: &mut Ui, cx: &ViewContext<'_, Explore>) -> Option<UserPattern> {
    let unsaved = &cx.session.prefs.unsaved_patterns;
    if !unsaved.is_empty() {
        section(ui, t!("patterns-unsaved"));
    }
    let mut chosen = None;
    for pattern in unsaved {
        let text = match [pattern.filter.trim(), pattern.claim.trim()] {
            [only, ""] | ["", only] => only.to_owned(),
            [filter, claim] => t!("patterns-both", filter, claim),
        };
        if entry(ui, cx, excerpt(&text), pattern).on_hover_text(text).clicked() {
            chosen = Some(pattern.clone());
        }
    }
    chosen
}

fn known_patterns(ui: &mut Ui, cx: &ViewContext<'_, Explore>) -> Option<UserPattern> {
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
                    chosen = known_pattern(ui, cx, known).or(chosen.take());
                }
            });
        }
    });
    chosen
}

/// Returns the pattern if it was clicked.
fn known_pattern(
    ui: &mut Ui,
    cx: &ViewContext<'_, Explore>,
    known: &Pattern,
) -> Option<UserPattern> {
    let standing = if cx.revealed.everything { known.standing.into() } else { "hidden" };
    let label = t!("patterns-entry", name = name("pattern", known.id), standing);
    let pattern = UserPattern::new(known.filter, known.claim);
    let button = entry(ui, cx, label, &pattern);
    button.on_hover_text(about("pattern", known.id, "claim")).clicked().then_some(pattern)
}

/// Asks for the name to save the fields under.
pub fn save_menu(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>) {
    let typed = &mut cx.memory.pattern_name;
    let field = live_field(ui, &t!("formula-name"), typed, &t!("formula-name"), 220.0, None);
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if !is_entered && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let name = typed.trim().to_owned();
    let is_taken = cx.session.prefs.patterns.contains_key(&name);
    let verb = if is_taken { t!("dialog-replace") } else { t!("formula-keep") };
    let is_clicked = widgets::toggle(ui, &verb, true, !name.is_empty()).clicked();
    if (is_clicked || is_entered) && !name.is_empty() {
        cx.act(ExploreAction::SavePattern(name));
        cx.memory.pattern_name.clear();
        ui.close();
    }
}
