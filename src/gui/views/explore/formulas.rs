//! The fields for a conjecture, what they find, and the menu of patterns.

use egui::{Button, Key, Label, RichText, ScrollArea, Ui};

use crate::{
    analysis::{
        formula::{Counts, Judgement, Part},
        pattern::{PATTERNS, Pattern},
    },
    game::{input::excerpt, limits, print::joined},
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, live_field, muted, section, title},
    },
    state::{Action, Command, Formulas, Map, State, Survey},
    text::{about, formula, name, t, wording},
    work::AUTOMATIC_ROWS,
};

/// The built-in pattern that the fields hold unchanged.
pub fn built_in(state: &State) -> Option<&'static Pattern> {
    let Formulas { filter, claim, .. } = &state.settings.formulas;
    PATTERNS.iter().find(|pattern| {
        (pattern.filter, pattern.claim, pattern.variant) == (filter, claim, state.rules().variant())
    })
}

/// The rows that the picture shows.
fn rows_in_sight(state: &State, map: Map<'_>) -> Vec<u8> {
    if state.settings.map.openings { (1..=limits::MAX).collect() } else { map.rows() }
}

/// How the conjecture fares in the rows in sight, and what the other rows would add.
pub fn result(state: &State, map: Map<'_>, survey: &Survey) -> Option<String> {
    let (conjecture, rows) = (survey.active()?, rows_in_sight(state, map));
    if !survey.is_done() && state.requested.is_none() {
        return Some(t!("tally-checking"));
    }
    let counts = |shown: bool| {
        (1..=limits::MAX)
            .filter(|max| rows.contains(max) == shown)
            .map(|max| survey.counts(max))
            .sum::<Counts>()
    };
    let top = rows.iter().rfind(|&&max| survey.counts(max).covered() > 0).copied().unwrap_or(0);
    let hidden = Some(counts(false)).filter(|hidden| hidden.covered() > 0);
    let hidden = hidden.map(|hidden| {
        t!("tally-hidden", games = hidden.covered(), failures = hidden[Judgement::Fails])
    });
    let marked = (state.settings.map.openings && survey.counts(state.rules().max()).covered() > 0)
        .then(|| t!("tally-marked"));
    Some(joined(
        [formula::tally(counts(true), conjecture.has_claim(), top)]
            .into_iter()
            .chain(hidden)
            .chain(marked),
        " ",
    ))
}

pub fn bar(ui: &mut Ui, cx: &mut ViewContext<'_>, map: Map<'_>, survey: &Survey) {
    let (mut formulas, mistake) =
        (cx.state.settings.formulas.clone(), survey.conjecture.as_ref().err());
    let flaw = |wanted| mistake.filter(|(part, _)| *part == wanted).map(|(_, error)| error.at);
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.horizontal(|ui| {
        let room = ui.available_width() - 226.0;
        title(ui, t!("formula-where"));
        live_field(
            ui,
            &t!("formula-where"),
            &mut formulas.filter,
            &t!("formula-example", formula = "openings == 1"),
            room * 0.56,
            flaw(Part::Filter),
        );
        title(ui, t!("formula-claim"));
        live_field(
            ui,
            &t!("formula-claim"),
            &mut formulas.claim,
            &t!("formula-example", formula = "second"),
            room * 0.44,
            flaw(Part::Claim),
        );
        widgets::at_right(ui, "keep", |ui| {
            ui.add_enabled_ui(survey.active().is_some(), |ui| {
                widgets::menu(ui, &t!("formula-save"), |ui| save(ui, &mut formulas))
            });
            formulas.open &= !ui
                .button("×")
                .accessible_name(t!("formula-close"))
                .on_hover_text(t!("formula-close"))
                .clicked();
        });
    });
    if formulas != cx.state.settings.formulas {
        cx.act(Action::SetFormulas(formulas));
    }

    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) =
        (22.0, egui::vec2(8.0, 1.0));
    if let Some(pattern) = built_in(cx.state) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.label(RichText::new(about("pattern", pattern.id, "claim")).font(theme::bold(13.0)));
            cx.shown.everything.then(|| muted(ui, about("pattern", pattern.id, "standing")))
        });
    }
    ui.horizontal_wrapped(|ui| match (mistake, result(cx.state, map, survey)) {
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
            cx.button(ui, Command::NextException);
        }
        widgets::menu(ui, &t!("formula-list"), |ui| {
            cx.button(ui, Command::SaveGames);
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
        && cx.state.requested.is_none()
        && !cx.state.rules().reuse()
        && ui.button(t!("formula-compute", games)).on_hover_text(t!("rows-in-part")).clicked()
    {
        cx.act(Action::RequestCovered);
    }
}

fn save(ui: &mut Ui, formulas: &mut Formulas) {
    widgets::remember(&ui.ctx().clone(), "pattern's name", |draft: &mut String| {
        let field = live_field(ui, &t!("formula-name"), draft, &t!("formula-name"), 220.0, None);
        let (name, entered) = (
            draft.trim().to_owned(),
            field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)),
        );
        if ui.memory(|memory| memory.focused().is_none()) && !entered {
            field.request_focus();
        }
        let verb = if formulas.saved.contains_key(&name) {
            t!("dialog-replace")
        } else {
            t!("formula-keep")
        };
        if (widgets::toggle(ui, &verb, true, !name.is_empty()).clicked() || entered)
            && !name.is_empty()
        {
            formulas.saved.insert(name, [formulas.filter.clone(), formulas.claim.clone()]);
            draft.clear();
            ui.close();
        }
    });
}

/// Returns whether the fields were opened.
pub fn patterns(ui: &mut Ui, cx: &mut ViewContext<'_>) -> bool {
    let (before, mut chosen) = (&cx.state.settings.formulas, None);
    let mut formulas = before.clone();
    let mut entry = |ui: &mut Ui, label: String, texts: [&str; 2]| {
        let is_current = before.open && texts == [&before.filter, &before.claim];
        let button =
            ui.add(Button::new(label).frame_when_inactive(is_current).min_size([0.0, 24.0].into()));
        if button.clicked() {
            chosen = Some(texts.map(str::to_owned));
        }
        button
    };
    ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 220.0).show(ui, |ui| {
        (
            ui.spacing_mut().interact_size.y,
            ui.spacing_mut().button_padding.y,
            ui.spacing_mut().item_spacing.y,
        ) = (24.0, 2.0, 0.0);
        // What was last typed comes back.
        let is_draft = !before.open && built_in(cx.state).is_none();
        entry(
            ui,
            t!("patterns-own"),
            if is_draft { [&before.filter, &before.claim] } else { ["", ""] },
        );
        for (name, [filter, claim]) in &before.saved {
            ui.horizontal(|ui| {
                entry(ui, excerpt(name), [filter, claim]);
                let remove = ui.add(Button::new("×").frame_when_inactive(false));
                if remove
                    .accessible_name(t!("patterns-delete", name))
                    .on_hover_text(t!("patterns-delete", name))
                    .clicked()
                {
                    formulas.saved.remove(name);
                }
            });
        }
        let mut known = PATTERNS
            .iter()
            .filter(|pattern| pattern.variant == cx.state.rules().variant())
            .peekable();
        if known.peek().is_some() {
            section(ui, t!("patterns-known"));
        }
        for &Pattern { id, standing, filter, claim, .. } in known {
            let label = t!(
                "patterns-entry",
                name = name("pattern", id),
                standing = if cx.shown.everything { standing.into() } else { "hidden" }
            );
            entry(ui, label, [filter, claim]).on_hover_text(about("pattern", id, "claim"));
        }
    });
    if let Some([filter, claim]) = chosen.clone() {
        formulas = Formulas { open: true, filter, claim, ..formulas };
        ui.close();
    }
    if formulas != *before {
        cx.act(Action::SetFormulas(formulas));
    }
    chosen.is_some()
}
