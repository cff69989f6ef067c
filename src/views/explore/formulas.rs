//! The fields for a conjecture, and what they find.

use std::mem;

use egui::{Button, Label, Popup, RichText, ScrollArea, TextFormat, Ui, text::LayoutJob, vec2};

use super::{Explore, JudgedMap, MapInSight, NEXT_EXCEPTION, SAVE_GAMES, patterns, rows, tally};
use crate::{
    analysis::formula::{ConjecturePart, Judgement},
    game::{Position, Rules, limits},
    text::{about, formula, t, wording},
    views::common::context::UiContext,
    widgets::{
        self, live_field, muted,
        theme::{self, Palette, type_size},
        title,
    },
};

const GAME_HEIGHT: f32 = 28.0;
const LIST_HEIGHT: f32 = 280.0;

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
    let words = match (judged_map.built_in_pattern(), pattern.filter.trim(), pattern.claim.trim()) {
        (Some(known), ..) => about("pattern", known.id, "claim"),
        (None, "", claim) => t!("formula-only-claim", claim),
        (None, filter, "") => t!("formula-only-where", filter),
        (None, filter, claim) => t!("formula-both", filter, claim),
    };
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().button_padding = vec2(0.0, 1.0);
    let button =
        Button::new(RichText::new(words).font(theme::bold(type_size::LARGE))).frame(false).wrap();
    if ui.add(button).on_hover_text(t!("formula-unfold")).clicked() {
        view.fields.wants_cursor = true;
        ui.request_repaint();
    }
    if let Some(result) = tally::result(view, map, judged_map) {
        ui.label(result);
    }
}

fn fields(ui: &mut Ui, view: &mut Explore, cx: &mut UiContext<'_>, judged_map: &JudgedMap) {
    let mut typed = judged_map.pattern.clone();
    let mistake_in = |field: ConjecturePart| match &judged_map.conjecture {
        Err((part, error)) if *part == field => Some(error.at),
        _ => None,
    };
    // The two titles and the two buttons take the rest.
    let room = ui.available_width() - 226.0;

    let name = t!("formula-where");
    let hint = t!("formula-example", formula = "openings == 1");
    title(ui, &name);
    let mistake = mistake_in(ConjecturePart::Filter);
    let field = live_field(ui, &name, &mut typed.filter, &hint, room * 0.56, mistake);
    // The menu that has asked for it takes the focus away as it closes, so it is given afterwards.
    if !Popup::is_any_open(ui.ctx()) && mem::take(&mut view.fields.wants_cursor) {
        field.request_focus();
    }

    let name = t!("formula-claim");
    let hint = t!("formula-example", formula = "second");
    title(ui, &name);
    let mistake = mistake_in(ConjecturePart::Claim);
    let claim_field = live_field(ui, &name, &mut typed.claim, &hint, room * 0.44, mistake);

    if typed != judged_map.pattern {
        view.type_pattern(typed, cx);
    }
    if field.lost_focus() || claim_field.lost_focus() {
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
            list_buttons(ui, cx, map, judged_map);
            compute_menu(ui, view, cx, map, judged_map);
        });
    } else {
        muted(ui, t!("formula-help"));
    }
}

/// The ways to go through a claim's exceptions, or a filter's matches.
fn list_buttons(ui: &mut Ui, cx: &mut UiContext<'_>, map: &MapInSight<'_>, judged_map: &JudgedMap) {
    let listed = judged_map.listed();
    let count = map.listed_count();
    if count == 0 {
        return;
    }
    if listed == Judgement::Fails {
        cx.button(ui, NEXT_EXCEPTION);
    }
    widgets::menu(ui, &t!("formula-list"), |ui| {
        cx.button(ui, SAVE_GAMES);
        let area = ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
        area.show_rows(ui, GAME_HEIGHT, count, |ui, in_sight| {
            ui.set_min_width(200.0);
            let games = judged_map.games(map.listed_rows(), listed);
            for rules in games.skip(in_sight.start).take(in_sight.len()) {
                game_button(ui, cx, rules);
            }
        });
    });
}

fn game_button(ui: &mut Ui, cx: &mut UiContext<'_>, rules: Rules) {
    let button = Button::new(wording::game(rules))
        .frame_when_inactive(rules == cx.session.rules())
        .min_size(vec2(0.0, GAME_HEIGHT));
    if ui.add(button).clicked() {
        cx.change(move |session| session.visit(&Position::new(rules)));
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
