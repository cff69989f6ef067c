//! Which rows the map shows, and computing the larger ones.

use egui::{Button, Ui};

use crate::{
    game::limits,
    gui::{
        command::everywhere::STOP,
        context::ViewContext,
        views::status::status,
        widgets::{self, muted, title},
    },
    state::{
        Map,
        explore::{ExploreAction, MapOptions, RowRequest, detailed_rows},
    },
    text::{t, wording},
    work::{AUTOMATIC_ROWS, Lane, Status},
};

const WIDTH: f32 = 290.0;

pub fn menu(ui: &mut Ui, cx: &mut ViewContext<'_>, map: Map<'_>, options: &mut MapOptions) {
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 4.0;
    let [first, last] = map.span();
    ui.horizontal(|ui| {
        title(ui, t!("rows-shown", first, last));
        if options.rows.is_some() && ui.small_button(t!("rows-all")).clicked() {
            options.rows = None;
        }
    });
    // Either end pushes the other ahead of it.
    if let Some(first) = row_slider(ui, &t!("rows-first-shown"), first, 1) {
        options.rows = Some([first, last.max(first)]);
    }
    if let Some(last) = row_slider(ui, &t!("rows-last-shown"), last, 1) {
        options.rows = Some([first.min(last), last]);
    }
    if let Some(parity) = widgets::choices(ui, "parity", options.parity) {
        options.parity = parity;
    }
    if !cx.state.rules().reuse() {
        ui.separator();
        more_rows(ui, cx, map);
    }
}

/// Returns the row that it was moved to.
fn row_slider(ui: &mut Ui, name: &str, row: u8, lowest: u8) -> Option<u8> {
    let moved_to =
        widgets::slider(ui, name, row.into(), lowest.into()..=limits::MAX.into(), WIDTH)?;
    Some(moved_to as u8)
}

fn rows_name(first: u8, last: u8) -> String {
    t!("rows", count = last + 1 - first, first, last)
}

/// Offers to compute the rows above the automatic ones, or to forget them.
fn more_rows(ui: &mut Ui, cx: &mut ViewContext<'_>, map: Map<'_>) {
    let first = AUTOMATIC_ROWS + 1;
    let last = widgets::remember(&ui.ctx().clone(), "last row", |chosen: &mut Option<u8>| {
        let last = chosen.get_or_insert(28);
        title(ui, rows_name(first, *last));
        if let Some(moved_to) = row_slider(ui, &t!("rows-last"), *last, first) {
            *last = moved_to;
        }
        *last
    });
    let estimate = map.estimate(&detailed_rows(cx.state, first..=last));
    let remark = match estimate {
        Some((_, Some(time))) => t!("rows-time", time = wording::duration(time)),
        Some((_, None)) => t!("rows-kept"),
        None => t!("rows-done"),
    };
    muted(ui, remark);
    if last > 32 {
        muted(ui, t!("rows-in-part"));
    }
    ui.horizontal(|ui| {
        let has_work = estimate.is_some();
        if widgets::toggle(ui, &t!("rows-compute"), has_work, has_work).clicked() {
            cx.act(ExploreAction::RequestRows(first..=last));
            ui.close();
        }
        let has_more_rows = map.top_row() > AUTOMATIC_ROWS;
        if ui.add_enabled(has_more_rows, Button::new(t!("rows-clear"))).clicked() {
            cx.act(ExploreAction::ClearRows);
            ui.close();
        }
    });
}

/// How the rows that were asked for are coming on, or why they have halted.
pub fn progress(ui: &mut Ui, cx: &mut ViewContext<'_>, map: Map<'_>) {
    let state = cx.state;
    if let Some(Status::Halted(_)) = state.status(Lane::Map) {
        if state.explore.requested.is_some() && ui.button(t!("cancel")).clicked() {
            cx.act(ExploreAction::CancelRows);
        }
        status(ui, cx, Lane::Map);
        return;
    }
    let Some(RowRequest { rows, is_paused }) = &state.explore.requested else { return };
    if ui.button(if *is_paused { t!("resume") } else { t!("pause") }).clicked() {
        cx.act(ExploreAction::PauseRows(!is_paused));
    }
    if ui.button(STOP.label()).clicked() {
        cx.act(ExploreAction::CancelRows);
    }
    let (done, mut time_left) = map.estimate(rows).unwrap_or_default();
    // Once the job has a pace of its own, that is the better guess.
    if let Some(Status::Running { progress, .. }) = state.status(Lane::Map)
        && progress.fraction > 0.1
    {
        time_left = progress.time_left.or(time_left);
    }
    widgets::progress(ui, done);
    muted(ui, rows_name(*rows.maxes.start(), *rows.maxes.end()));
    muted(ui, wording::time_left(time_left));
}
