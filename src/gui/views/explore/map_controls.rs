//! The map's card: layers, axes, patterns and larger rows.

use egui::{Rect, RichText, Ui};
use strum::VariantArray;

use super::map;
use crate::{
    analysis::pattern::{PATTERNS, Pattern, Tally},
    game::limits,
    gui::{
        cx::Cx,
        theme,
        views::{parts::zoom_buttons, status::status},
        widgets::{self, Cut, menu, muted, placeholder, row, section, title},
    },
    state::{Action, Alignment, Command, Map, Parity},
    text::{about, name, t, wording},
    work::{AUTOMATIC_ROWS, Lane, Status},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut Cx<'_>) {
    let state = cx.state;
    rect.max.y += 4.0;
    let header = rect.cut_top(28.0, 8.0);
    let Some(map) = cx.shown.map else {
        row(ui, header, |ui| title(ui, t!("map")));
        return placeholder(ui, rect, t!("map-hidden"));
    };
    row(ui, header, |ui| toolbar(ui, cx, map, rect.height() < 240.0));
    if let Some((pattern, tally)) = map.overlay() {
        let height = widgets::within(ui, rect, |ui| {
            overlay(ui, cx, pattern, tally);
            ui.min_rect().height()
        });
        rect.cut_top(height, 6.0);
    }
    if state.requested.is_some() || matches!(state.status(Lane::Map), Some(Status::Halted(_))) {
        row(ui, rect.cut_top(28.0, 6.0), |ui| request(ui, cx, map));
    }
    row(ui, rect.cut_bottom(24.0, 0.0), |ui| {
        map::legend(ui, state, map);
        zoom_buttons(ui, cx, map::alignment(state));
    });
    if let Some(rules) = map::draw(ui, rect, state, map, cx.zoom(), true) {
        cx.act(Action::SetRules(rules));
    }
}

fn toolbar(ui: &mut Ui, cx: &mut Cx<'_>, map: Map<'_>, is_cramped: bool) {
    let (mut options, reuse) = (cx.state.settings.map, cx.state.rules().reuse());
    if ui.available_width() > 780.0 {
        title(ui, t!("map"));
        ui.add_space(8.0);
    }
    options.layer = widgets::choices(ui, "layer", options.layer).unwrap_or(options.layer);
    widgets::at_right(ui, "menus", |ui| {
        menu(ui, &t!("axes"), |ui| {
            title(ui, t!("axes-x"));
            for &alignment in Alignment::VARIANTS {
                ui.add_enabled_ui(!reuse || alignment != Alignment::FromSum, |ui| {
                    ui.radio_value(&mut options.alignment, alignment, name("alignment", alignment))
                });
            }
            section(ui, t!("axes-rows"));
            for &parity in Parity::VARIANTS {
                ui.radio_value(&mut options.parity, parity, name("parity", parity));
            }
        });
        // An overlay and its text need more room than a low window leaves the map.
        menu(ui, &t!("patterns"), |ui| options.enlarged |= patterns(ui, cx, map) && is_cramped);
        ui.add_enabled_ui(!reuse, |ui| {
            menu(ui, &t!("rows-more"), |ui| drop(ui.vertical(|ui| more_rows(ui, cx, map))))
        });
        cx.switch(ui, Command::Enlarge, options.enlarged);
    });
    if options != cx.state.settings.map {
        cx.act(Action::SetMap(options));
    }
}

/// Returns whether an overlay was chosen.
fn patterns(ui: &mut Ui, cx: &mut Cx<'_>, map: Map<'_>) -> bool {
    let current = map.overlay().map(|(pattern, _)| pattern.id);
    let mut chosen = ui.radio(current.is_none(), t!("patterns-none")).clicked().then_some(None);
    for (index, &Pattern { id, standing, variant, .. }) in PATTERNS.iter().enumerate() {
        let label =
            t!("patterns-entry", name = name("pattern", id), standing = <&str>::from(standing));
        let radio = ui.add_enabled(
            variant == cx.state.rules().variant(),
            egui::RadioButton::new(current == Some(id), label),
        );
        if radio
            .on_hover_text(about("pattern", id, "claim"))
            .on_disabled_hover_text(t!("patterns-other", reuse = variant.reuse))
            .clicked()
        {
            chosen = Some(Some(index));
        }
    }
    if let Some(index) = chosen {
        cx.act(Action::SetPattern(index));
        ui.close();
    }
    chosen.flatten().is_some()
}

fn overlay(ui: &mut Ui, cx: &mut Cx<'_>, pattern: &Pattern, tally: &Tally) {
    let [claim, standing, check] = wording::pattern(pattern, tally);
    let spacing = ui.spacing_mut();
    (spacing.interact_size.y, spacing.button_padding.y, spacing.item_spacing.y) = (18.0, 0.0, 1.0);
    ui.horizontal(|ui| {
        ui.label(RichText::new(claim).font(theme::bold(13.0)));
        if !tally.exceptions.is_empty() {
            cx.button(ui, Command::NextException);
        }
    });
    muted(ui, format!("{standing} {check}"));
}

fn rows_name(first: u8, last: u8) -> String {
    t!("rows", count = last + 1 - first, first, last)
}

fn more_rows(ui: &mut Ui, cx: &mut Cx<'_>, map: Map<'_>) {
    let first = AUTOMATIC_ROWS + 1;
    ui.set_width(270.0);
    ui.spacing_mut().item_spacing.y = 6.0;
    let last = widgets::remember(&ui.ctx().clone(), "last row", |chosen: &mut Option<u8>| {
        let last = chosen.unwrap_or(28);
        title(ui, rows_name(first, last));
        let slid = widgets::slider(
            ui,
            &t!("rows-last"),
            last.into(),
            first.into()..=limits::MAX.into(),
            270.0,
        );
        *chosen.insert(slid.map_or(last, |slid| slid as u8))
    });
    let estimate = map.estimate(&cx.state.rows(first..=last));
    muted(
        ui,
        match estimate {
            Some((_, Some(time))) => t!("rows-time", time = wording::duration(time)),
            Some((_, None)) => t!("rows-kept"),
            None => t!("rows-done"),
        },
    );
    if last > 32 {
        muted(ui, t!("rows-in-part"));
    }
    if widgets::toggle(ui, &t!("rows-compute"), estimate.is_some(), estimate.is_some()).clicked() {
        cx.act(Action::RequestRows(first..=last));
        ui.close();
    }
    ui.separator();
    if ui.add_enabled(map.top_row() > AUTOMATIC_ROWS, egui::Button::new(t!("rows-clear"))).clicked()
    {
        cx.act(Action::ClearRows);
        ui.close();
    }
}

/// The progress of the rows that were asked for.
fn request(ui: &mut Ui, cx: &mut Cx<'_>, map: Map<'_>) {
    let so_far = match cx.state.status(Lane::Map) {
        Some(Status::Halted(_)) => {
            if cx.state.requested.is_some() && ui.button(t!("cancel")).clicked() {
                cx.act(Action::CancelRows);
            }
            status(ui, cx, Lane::Map);
            return;
        }
        Some(Status::Running { progress, .. }) => Some(progress),
        None => None,
    };
    let Some((rows, paused)) = cx.state.requested.clone() else { return };
    if ui.button(if paused { t!("resume") } else { t!("pause") }).clicked() {
        cx.act(Action::PauseRows(!paused));
    }
    if ui.button(name("command", Command::Stop)).clicked() {
        cx.act(Action::CancelRows);
    }
    let (done, estimate) = map.estimate(&rows).unwrap_or_default();
    widgets::progress(ui, done);
    muted(ui, rows_name(*rows.maxes.start(), *rows.maxes.end()));
    // Once the job has a pace of its own, that is the better guess.
    let own = so_far.filter(|so_far| so_far.fraction > 0.1).and_then(|so_far| so_far.time_left);
    muted(ui, wording::time_left(own.or(estimate)));
}
