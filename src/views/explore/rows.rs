//! Which rows the map shows, and computing the larger ones.

use egui::Ui;

use super::{Difficulties, Explore, MapInSight};
use crate::{
    game::limits,
    text::{t, wording},
    views::common::{command::STOP, context::UiContext, status::status},
    widgets::{self, muted, title},
    work::{AUTOMATIC_ROWS, Estimate, Lane, Status},
};

const WIDTH: f32 = 290.0;

pub fn menu(ui: &mut Ui, view: &mut Explore, cx: &mut UiContext<'_>, map: &MapInSight<'_>) {
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 4.0;
    let [first, last] = map.span();
    let heading = t!("rows-shown", first, last);
    ui.horizontal(|ui| {
        title(ui, &heading);
        if view.scene.rows.is_some() && ui.small_button(t!("rows-all")).clicked() {
            view.scene.rows = None;
        }
    });
    let names = [t!("rows-first-shown"), t!("rows-last-shown")];
    if let Some(moved) =
        widgets::range_slider(ui, &heading, &names, [first, last], 1..=limits::MAX, WIDTH)
    {
        view.scene.rows = Some(moved);
    }
    if let Some(parity) = widgets::choices(ui, "parity", view.scene.parity) {
        view.scene.parity = parity;
    }
    if !cx.session.rules().reuse() {
        ui.separator();
        more_rows(ui, view, cx, map);
    }
}

fn rows_name(first: u8, last: u8) -> String {
    t!("rows", count = last + 1 - first, first, last)
}

/// What some games would take, before the user starts them.
pub fn cost(ui: &mut Ui, estimate: Estimate) {
    let games = estimate.games - estimate.left_out;
    let memory = wording::memory(estimate.bytes);
    // A menu would stretch the lines to its width.
    ui.vertical(|ui| {
        ui.label(match estimate.time_left {
            Some(time) => t!("rows-time", games, time = wording::duration(time), memory),
            None => t!("rows-memory", games, memory),
        });
        if estimate.left_out > 0 {
            muted(ui, t!("rows-left-out", games = estimate.left_out));
        }
        muted(ui, t!("rows-kept"));
    });
}

/// Offers to compute those of the rows in sight that do not fill by themselves, or to forget them.
fn more_rows(ui: &mut Ui, view: &mut Explore, cx: &mut UiContext<'_>, map: &MapInSight<'_>) {
    let [first, last] = map.span();
    let first = first.max(AUTOMATIC_ROWS + 1);
    let estimate = map.revealed.estimate(&view.detailed_rows(cx.session, first..=last));
    if let Some(estimate) = estimate {
        title(ui, rows_name(first, last));
        cost(ui, estimate);
    } else if last < limits::MAX {
        muted(ui, t!("rows-more", last = last.max(AUTOMATIC_ROWS)));
    }
    ui.horizontal(|ui| {
        let has_work = estimate.is_some();
        if widgets::toggle(ui, &t!("rows-compute"), has_work, has_work).clicked() {
            view.request_rows(first..=last, cx);
            ui.close();
        }
        let top_row = map.cells.top_row(cx.session.rules().variant());
        let has_saved = top_row > AUTOMATIC_ROWS || !map.cells.difficulties.is_empty();
        // They may have taken hours, and Undo does not bring them back.
        ui.add_enabled_ui(has_saved, |ui| {
            ui.menu_button(t!("rows-clear"), |ui| {
                if ui.button(t!("rows-clear-all")).clicked() {
                    view.clear_rows(cx);
                    ui.close();
                }
            });
        });
    });
}

/// How the rows that were asked for are coming on, or why they have halted.
pub fn progress(ui: &mut Ui, cx: &mut UiContext<'_>, map: &MapInSight<'_>) {
    if let Some(Status::Halted(_)) = cx.session.status(Lane::Map) {
        if cx.session.requested_rows.is_some() && ui.button(t!("cancel")).clicked() {
            Explore::cancel_rows(cx);
            ui.request_repaint();
        }
        status(ui, cx, Lane::Map);
        return;
    }
    let Some(rows) = cx.session.requested_rows.clone() else { return };
    if ui.button(STOP.label()).clicked() {
        Explore::cancel_rows(cx);
        ui.request_repaint();
    }
    let Estimate { done, mut time_left, .. } = map.revealed.estimate(&rows).unwrap_or_default();
    // Once the job has a pace of its own, that is the better guess.
    if let Some(Status::Running { progress, .. }) = cx.session.status(Lane::Map)
        && progress.fraction > 0.1
    {
        time_left = progress.time_left.or(time_left);
    }
    widgets::progress(ui, done);
    muted(ui, rows_name(*rows.maxes.start(), *rows.maxes.end()));
    muted(ui, wording::time_left(time_left));
}

/// The games take from microseconds to seconds each, so no time left is guessed.
pub fn difficulty_progress(ui: &mut Ui, difficulties: &mut Difficulties, cx: &UiContext<'_>) {
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().button_padding.y = 1.0;
    let is_paused = difficulties.is_paused;
    if ui.button(if is_paused { t!("resume") } else { STOP.label() }).clicked() {
        difficulties.is_paused = !is_paused;
        ui.request_repaint();
    }
    if is_paused {
        muted(ui, t!("study-stopped"));
        return;
    }
    let mut fraction = 0.0;
    if let Some(Status::Running { progress, .. }) = cx.session.status(Lane::Map) {
        fraction = progress.fraction;
    }
    widgets::progress(ui, fraction);
    muted(ui, t!("doing-study"));
}
