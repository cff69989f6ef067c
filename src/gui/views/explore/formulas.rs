//! The fields for a conjecture, and what they find.

use egui::{Button, Label, RichText, ScrollArea, Ui};

use super::{
    commands::{NEXT_EXCEPTION, SAVE_GAMES},
    patterns, tally,
};
use crate::{
    analysis::formula::{ConjecturePart, Counts, Judgement},
    game::limits,
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, live_field, muted, title},
    },
    state::{
        Action, Map,
        explore::{ExploreAction, Survey, built_in_pattern},
    },
    text::{about, formula, t, wording},
    work::AUTOMATIC_ROWS,
};

pub fn bar(ui: &mut Ui, cx: &mut ViewContext<'_>, map: Map<'_>, survey: &Survey) {
    let mut typed = cx.state.screen.explore.formulas.pattern.clone();
    let mistake = survey.conjecture.as_ref().err();
    let flaw = |wanted| mistake.filter(|(part, _)| *part == wanted).map(|(_, error)| error.at);
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.horizontal(|ui| {
        let room = ui.available_width() - 226.0;
        title(ui, t!("formula-where"));
        live_field(
            ui,
            &t!("formula-where"),
            &mut typed.filter,
            &t!("formula-example", formula = "openings == 1"),
            room * 0.56,
            flaw(ConjecturePart::Filter),
        );
        title(ui, t!("formula-claim"));
        live_field(
            ui,
            &t!("formula-claim"),
            &mut typed.claim,
            &t!("formula-example", formula = "second"),
            room * 0.44,
            flaw(ConjecturePart::Claim),
        );
        widgets::at_right(ui, "keep", |ui| {
            ui.add_enabled_ui(survey.active().is_some(), |ui| {
                widgets::menu(ui, &t!("formula-save"), |ui| patterns::save_menu(ui, cx))
            });
            let close = ui.button("×").accessible_name(t!("formula-close"));
            if close.on_hover_text(t!("formula-close")).clicked() {
                cx.act(ExploreAction::ClosePattern);
            }
        });
    });
    if typed != cx.state.screen.explore.formulas.pattern {
        cx.act(ExploreAction::TypePattern(typed));
    }

    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) =
        (22.0, egui::vec2(8.0, 1.0));
    if let Some(pattern) = built_in_pattern(cx.state) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.label(RichText::new(about("pattern", pattern.id, "claim")).font(theme::bold(13.0)));
            cx.shown.everything.then(|| muted(ui, about("pattern", pattern.id, "standing")))
        });
    }
    ui.horizontal_wrapped(|ui| match (mistake, tally::result(cx.state, map, survey)) {
        (Some((_, error)), _) => drop(
            ui.label(RichText::new(formula::error(error)).size(13.0).color(Palette::of(ui).error)),
        ),
        (None, None) => drop(muted(ui, t!("formula-help"))),
        (None, Some(result)) => {
            ui.add(Label::new(RichText::new(result).size(13.0)));
            offers(ui, cx, map, survey);
        }
    });
}

fn offers(ui: &mut Ui, cx: &mut ViewContext<'_>, map: Map<'_>, survey: &Survey) {
    let (rows, listed) = (map.rows(), survey.listed());
    let count: usize = rows.iter().map(|&max| survey.counts(max)[listed]).sum();
    if count > 0 {
        if listed == Judgement::Fails {
            cx.button(ui, NEXT_EXCEPTION);
        }
        widgets::menu(ui, &t!("formula-list"), |ui| {
            cx.button(ui, SAVE_GAMES);
            ScrollArea::vertical().max_height(280.0).min_scrolled_height(280.0).show_rows(
                ui,
                28.0,
                count,
                |ui, range| {
                    ui.set_min_width(200.0);
                    for rules in survey.games(rows, listed).skip(range.start).take(range.len()) {
                        if ui
                            .add(
                                Button::new(wording::game(rules))
                                    .frame_when_inactive(rules == cx.state.rules())
                                    .min_size([0.0, 28.0].into()),
                            )
                            .clicked()
                        {
                            cx.act(Action::SetRules(rules));
                        }
                    }
                },
            );
        });
    }
    let larger: Counts = (AUTOMATIC_ROWS + 1..=limits::MAX).map(|max| survey.counts(max)).sum();
    let games = larger[Judgement::Open] + larger[Judgement::NeedsLength];
    if games > 0
        && cx.state.explore.requested.is_none()
        && !cx.state.rules().reuse()
        && ui.button(t!("formula-compute", games)).on_hover_text(t!("rows-in-part")).clicked()
    {
        cx.act(ExploreAction::RequestCovered);
    }
}
