//! The fields for a conjecture, and what they find.

use std::mem;

use egui::{Button, Label, Popup, Response, RichText, TextFormat, Ui, text::LayoutJob, vec2};

use super::{Explore, JudgedMap, MapInSight, NEXT_EXCEPTION, patterns, rows, table, tally};
use crate::{
    analysis::formula::parse_truth,
    game::limits,
    text::{about, formula, t},
    views::common::{
        context::UiContext,
        family::{self, NEXT_GAME, PREVIOUS_GAME},
    },
    widgets::{
        self, live_field, muted,
        theme::{self, Palette, type_size},
        title,
    },
};

pub fn bar(
    ui: &mut Ui,
    view: &mut Explore,
    cx: &mut UiContext<'_>,
    map: &MapInSight<'_>,
    judged_map: &JudgedMap,
) {
    ui.spacing_mut().item_spacing.y = 3.0;
    if is_folded(view, cx, judged_map) {
        sentence(ui, view, map, judged_map);
        return;
    }
    ui.horizontal(|ui| {
        fields(ui, view, cx, judged_map);
        widgets::at_right(ui, "keep", |ui| save_and_close(ui, view, cx, judged_map));
    });

    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().button_padding = vec2(8.0, 1.0);
    if let Some(pattern) = judged_map.built_in_pattern() {
        let palette = Palette::of(ui);
        let mut job = LayoutJob::default();
        job.append(
            &about("pattern", pattern.id, "claim"),
            0.0,
            TextFormat::simple(theme::bold(type_size::SMALL), palette.ink),
        );
        if cx.revealed.everything {
            let standing = format!(" {}", formula::standing(pattern));
            job.append(
                &standing,
                0.0,
                TextFormat::simple(theme::regular(type_size::SMALL), palette.muted),
            );
        }
        ui.add(Label::new(job).wrap());
    }
    findings(ui, view, cx, map, judged_map);
}

/// In a lesson the fields stay away until the sentence that stands for them is clicked.
fn is_folded(view: &mut Explore, cx: &UiContext<'_>, judged_map: &JudgedMap) -> bool {
    let stop = cx.session.lesson.map(|lesson| lesson.stop);
    if stop.is_none() || view.fields.wants_cursor || judged_map.active().is_none() {
        view.fields.unfolded_stop = stop;
    }
    view.fields.unfolded_stop != stop
}

fn sentence(ui: &mut Ui, view: &mut Explore, map: &MapInSight<'_>, judged_map: &JudgedMap) {
    let pattern = &judged_map.pattern;
    let words = match judged_map.built_in_pattern() {
        Some(known) => about("pattern", known.id, "claim"),
        None => formula::in_words(&pattern.filter, &pattern.claim),
    };
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().button_padding = vec2(0.0, 1.0);
    let button =
        Button::new(RichText::new(words).font(theme::bold(type_size::LARGE))).frame(false).wrap();
    if ui.add(button).on_hover_text(t!("formula-unfold")).clicked() {
        view.fields.wants_cursor = true;
        ui.request_repaint();
    }
    if let Some(result) = tally::in_brief(view, map, judged_map) {
        ui.label(RichText::new(result).size(theme::legible(ui, type_size::BODY)));
    }
}

fn fields(ui: &mut Ui, view: &mut Explore, cx: &mut UiContext<'_>, judged_map: &JudgedMap) {
    let mut typed = judged_map.pattern.clone();
    let find_flaw = |text: &str| Some(parse_truth(text).err()?.at);
    // The two titles and the two buttons take the rest.
    let room = ui.available_width() - 226.0;

    let name = t!("formula-where");
    let hint = t!("formula-example", formula = "openings == 1");
    title(ui, &name);
    let field = live_field(ui, &name, &mut typed.filter, &hint, room * 0.56, find_flaw);
    // The menu that has asked for it takes the focus away as it closes, so it is given afterwards.
    if !Popup::is_any_open(ui.ctx()) && mem::take(&mut view.fields.wants_cursor) {
        field.request_focus();
    }

    let name = t!("formula-claim");
    let hint = t!("formula-example", formula = "second");
    title(ui, &name);
    let claim_field = live_field(ui, &name, &mut typed.claim, &hint, room * 0.44, find_flaw);

    if typed != judged_map.pattern {
        view.type_pattern(typed, cx);
    }
    let has_left = |field: &Response| field.lost_focus() && !field.has_focus();
    if has_left(&field) || has_left(&claim_field) {
        view.fields.is_draft = false;
    }
}

fn save_and_close(ui: &mut Ui, view: &mut Explore, cx: &mut UiContext<'_>, judged_map: &JudgedMap) {
    ui.add_enabled_ui(judged_map.active().is_some(), |ui| {
        widgets::menu(ui, &t!("formula-save"), |ui| patterns::save_menu(ui, view, cx));
    });
    let close = ui.button("×").accessible_name(t!("formula-close"));
    if close.on_hover_text(t!("formula-close")).clicked() {
        view.close_pattern(cx);
    }
}

/// The mistake in the fields, or how their conjecture fares, or how to write one.
fn findings(
    ui: &mut Ui,
    view: &mut Explore,
    cx: &mut UiContext<'_>,
    map: &MapInSight<'_>,
    judged_map: &JudgedMap,
) {
    if let Err((_, error)) = &judged_map.conjecture {
        ui.label(
            RichText::new(formula::error(error))
                .size(type_size::SMALL)
                .color(Palette::of(ui).error),
        );
    } else if let Some(result) = tally::result(view, map, judged_map) {
        ui.label(RichText::new(result).size(type_size::SMALL));
        ui.horizontal(|ui| {
            family_buttons(ui, view, cx, map);
            compute_menu(ui, view, cx, map, judged_map);
        });
    } else {
        muted(ui, t!("formula-help"));
    }
}

/// The ways to go through the games that the formulas choose.
fn family_buttons(ui: &mut Ui, view: &mut Explore, cx: &mut UiContext<'_>, map: &MapInSight<'_>) {
    if family::games(cx.session).is_empty() && !view.scene.table {
        return;
    }
    cx.buttons(ui, &[PREVIOUS_GAME, NEXT_GAME]);
    if cx.applies(NEXT_EXCEPTION) {
        cx.button(ui, NEXT_EXCEPTION);
    }
    if widgets::toggle(ui, &t!("family-table"), view.scene.table, true).clicked() {
        view.scene.table = !view.scene.table;
    }
    if view.scene.table {
        widgets::menu(ui, &t!("family-copy"), |ui| table::copy_menu(ui, cx, map));
    }
}

/// Offers the games in the larger rows that the conjecture cannot be judged without.
fn compute_menu(
    ui: &mut Ui,
    view: &mut Explore,
    cx: &mut UiContext<'_>,
    map: &MapInSight<'_>,
    judged_map: &JudgedMap,
) {
    if !judged_map.is_unsettled() || cx.session.requested_rows.is_some() {
        return;
    }
    widgets::menu(ui, &t!("formula-compute"), |ui| {
        ui.set_width(290.0);
        ui.spacing_mut().item_spacing.y = 6.0;
        let first = (judged_map.complete_to() + 1).min(limits::MAX);
        let last = view.fields.compute_to.clamp(first, limits::MAX);
        let name = t!("formula-how-far", last);
        title(ui, &name);
        if let Some(moved) =
            widgets::slider(ui, &name, last.into(), first.into()..=limits::MAX.into(), 290.0)
        {
            view.fields.compute_to = moved as u8;
        }
        let Some(estimate) = map.covered_rows(last).and_then(|rows| map.revealed.estimate(&rows))
        else {
            muted(ui, t!("formula-nothing-larger", last));
            return;
        };
        rows::cost(ui, estimate);
        if widgets::toggle(ui, &t!("formula-start"), true, true).clicked() {
            view.request_covered(last, cx);
            ui.close();
        }
    });
}
