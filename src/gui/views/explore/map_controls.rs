//! The map's card: layers, axes, patterns and larger rows.

use egui::{Rect, RichText, Ui};

use super::map;
use crate::{
    analysis::pattern::{Findings, PATTERNS, Pattern, Standing},
    game::{
        digits::{counted, grouped},
        limits,
    },
    gui::{
        Command,
        cx::Cx,
        theme,
        views::placeholder,
        widgets::{self, Cut, menu, muted, row, section, title},
    },
    state::{AUTOMATIC_ROWS, Action, Alignment, Layer, Parity, Reveal},
    text::wording,
    work::job::Job,
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>) {
    let state = cx.state;
    rect.max.y += 4.0;
    let header = rect.cut_top(28.0, 8.0);
    if !state.shows(Reveal::Map) {
        row(ui, header, |ui| title(ui, "Every game"));
        return placeholder(ui, rect, "The map is hidden.");
    }
    row(ui, header, |ui| toolbar(ui, cx, rect.height() < 240.0));
    if let Some((pattern, findings)) = state.atlas.pattern() {
        let height = widgets::within(ui, rect, |ui| {
            overlay(ui, cx, pattern, findings);
            ui.min_rect().height()
        });
        rect.cut_top(height, 6.0);
    }
    if state.atlas.request_in_hand().is_some() || state.atlas.job().is_some_and(Job::is_broken_off)
    {
        row(ui, rect.cut_top(28.0, 6.0), |ui| request(ui, cx));
    }
    row(ui, rect.cut_bottom(24.0, 0.0), |ui| {
        map::legend(ui, state);
        widgets::zoom_buttons(ui, cx, map::alignment(state));
    });
    if let Some(rules) = map::map(ui, rect, state, cx.scratch.zoom, true) {
        cx.act(Action::SetRules(rules));
    }
}

fn toolbar(ui: &mut Ui, cx: &mut Cx<'_>, is_cramped: bool) {
    let (mut options, reuse) = (cx.state.settings.map, cx.state.rules().reuse());
    if ui.available_width() > 780.0 {
        title(ui, "Every game");
        ui.add_space(8.0);
    }
    options.layer = widgets::segmented(ui, Layer::CHOICES, options.layer).unwrap_or(options.layer);
    widgets::at_right(ui, "menus", |ui| {
        menu(ui, "Axes", |ui| {
            title(ui, "Along the x axis");
            for &(alignment, label) in Alignment::CHOICES {
                ui.add_enabled_ui(!reuse || alignment != Alignment::FromSum, |ui| {
                    ui.radio_value(&mut options.alignment, alignment, label)
                });
            }
            section(ui, "Rows");
            for &(parity, label) in Parity::CHOICES {
                ui.radio_value(&mut options.parity, parity, label);
            }
        });
        // An overlay and its text need more room than a low window leaves the map.
        menu(ui, "Patterns", |ui| options.enlarged |= patterns(ui, cx) && is_cramped);
        ui.add_enabled_ui(!reuse, |ui| {
            menu(ui, "More rows", |ui| drop(ui.vertical(|ui| more_rows(ui, cx))))
        });
        cx.switch(ui, Command::Enlarge, options.enlarged);
    });
    if options != cx.state.settings.map {
        cx.act(Action::SetMap(options));
    }
}

fn standing(pattern: &Pattern) -> &'static str {
    match pattern.standing {
        Standing::Proved(_) => "proved",
        Standing::Observed => "observed",
        Standing::Wrong(_) => "wrong",
    }
}

/// Returns whether an overlay was chosen.
fn patterns(ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
    let current = cx.state.atlas.pattern().map(|(pattern, _)| pattern.name);
    let mut chosen = ui.radio(current.is_none(), "No overlay").clicked().then_some(None);
    for (index, pattern) in PATTERNS.iter().enumerate() {
        let radio = egui::RadioButton::new(
            current == Some(pattern.name),
            format!("{} ({})", pattern.name, standing(pattern)),
        );
        let response = ui
            .add_enabled(pattern.reuse == cx.state.rules().reuse(), radio)
            .on_hover_text(pattern.claim);
        let why_not = if pattern.reuse {
            "Turn reuse on to see this one."
        } else {
            "Turn reuse off to see this one."
        };
        if response.on_disabled_hover_text(why_not).clicked() {
            chosen = Some(Some(index));
        }
    }
    if let Some(index) = chosen {
        cx.act(Action::SetPattern(index));
        ui.close();
    }
    chosen.flatten().is_some()
}

/// A pattern's claim, its standing and its check.
pub fn pattern_lines(pattern: &Pattern, findings: &Findings) -> [String; 3] {
    let cells = counted(findings.claimed, "computed cell", "computed cells");
    let check = match findings.exceptions.len() {
        0 => format!("It holds in all {cells} that it covers; the others are faded."),
        failures => format!(
            "It fails in {} of {cells}, marked with dots; the others are faded.",
            grouped(failures)
        ),
    };
    let standing = match pattern.standing {
        Standing::Proved(reason) => format!("Proved. {reason}"),
        Standing::Observed => "Only observed, not proved.".to_owned(),
        Standing::Wrong(reason) => format!("Wrong. {reason}"),
    };
    [pattern.claim.to_owned(), standing, check]
}

fn overlay(ui: &mut Ui, cx: &mut Cx<'_>, pattern: &Pattern, findings: &Findings) {
    let [claim, standing, check] = pattern_lines(pattern, findings);
    let spacing = ui.spacing_mut();
    (spacing.interact_size.y, spacing.button_padding.y, spacing.item_spacing.y) = (18.0, 0.0, 1.0);
    ui.horizontal(|ui| {
        ui.label(RichText::new(claim).font(theme::bold(13.0)));
        if !findings.exceptions.is_empty() {
            cx.button(ui, Command::NextException);
        }
    });
    muted(ui, format!("{standing} {check}"));
}

fn more_rows(ui: &mut Ui, cx: &mut Cx<'_>) {
    let (atlas, first) = (&cx.state.atlas, AUTOMATIC_ROWS + 1);
    ui.set_width(270.0);
    ui.spacing_mut().item_spacing.y = 6.0;
    let mut last = cx.scratch.rows_up_to.unwrap_or(28);
    title(ui, format!("Rows {first} to {last}"));
    if let Some(slid) =
        widgets::slider(ui, "Last row", last.into(), first.into()..=limits::MAX.into(), 270.0)
    {
        last = slid as u8;
        cx.scratch.rows_up_to = Some(last);
    }
    let estimate = atlas.estimate(first..=last, cx.state.settings.map.layer);
    muted(
        ui,
        match estimate {
            Some((_, time)) => format!(
                "They take about {} on this machine, and are kept for next time.",
                wording::duration(time)
            ),
            None => "These rows are computed already, and kept for next time.".to_owned(),
        },
    );
    if widgets::toggle(ui, "Compute these rows", estimate.is_some(), estimate.is_some()).clicked() {
        cx.act(Action::RequestRows(first..=last));
        ui.close();
    }
    ui.separator();
    if ui
        .add_enabled(
            atlas.top_row(false) > AUTOMATIC_ROWS,
            egui::Button::new("Clear the saved rows"),
        )
        .clicked()
    {
        cx.act(Action::ClearRows);
        ui.close();
    }
}

/// The progress of the rows that were asked for.
fn request(ui: &mut Ui, cx: &mut Cx<'_>) {
    let atlas = &cx.state.atlas;
    let request = atlas.request_in_hand();
    if atlas.job().is_some_and(Job::is_broken_off) {
        if request.is_some() && ui.button("Cancel").clicked() {
            cx.act(Action::CancelRows);
        }
        widgets::status(ui, cx, atlas.job(), "");
        return;
    }
    let Some((rows, paused)) = request else { return };
    if ui.button(if paused { "Resume" } else { "Pause" }).clicked() {
        cx.act(Action::PauseRows(!paused));
    }
    if ui.button("Stop").clicked() {
        cx.act(Action::CancelRows);
    }
    let (done, estimate) =
        atlas.estimate(rows.clone(), cx.state.settings.map.layer).unwrap_or_default();
    let since = atlas.job().map(Job::progress).unwrap_or_default();
    widgets::progress(ui, done + (1.0 - done) * since.fraction);
    muted(
        ui,
        if rows.len() == 1 {
            format!("Row {}", rows.end())
        } else {
            format!("Rows {} to {}", rows.start(), rows.end())
        },
    );
    // Once the job has a pace of its own, that is the better guess.
    let time_left = since.time_left.filter(|_| since.fraction > 0.1);
    muted(ui, wording::time_left(time_left.unwrap_or(estimate.mul_f32(1.0 - since.fraction))));
}
