//! Which rows the map shows, and computing the larger ones.

use egui::Ui;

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
    let mut slider = |name: String, value: u8| {
        widgets::slider(ui, &name, value.into(), 1..=limits::MAX.into(), WIDTH)
            .map(|slid| slid as u8)
    };
    let lower = slider(t!("rows-first-shown"), first).map(|first| [first, last.max(first)]);
    let upper = slider(t!("rows-last-shown"), last).map(|last| [first.min(last), last]);
    options.rows = lower.or(upper).or(options.rows);
    options.parity = widgets::choices(ui, "parity", options.parity).unwrap_or(options.parity);
    if !cx.state.rules().reuse() {
        ui.separator();
        more_rows(ui, cx, map);
    }
}

fn rows_name(first: u8, last: u8) -> String {
    t!("rows", count = last + 1 - first, first, last)
}

fn more_rows(ui: &mut Ui, cx: &mut ViewContext<'_>, map: Map<'_>) {
    let first = AUTOMATIC_ROWS + 1;

    let last = widgets::remember(&ui.ctx().clone(), "last row", |chosen: &mut Option<u8>| {
        let last = chosen.unwrap_or(28);
        title(ui, rows_name(first, last));
        let slid = widgets::slider(
            ui,
            &t!("rows-last"),
            last.into(),
            first.into()..=limits::MAX.into(),
            WIDTH,
        );
        *chosen.insert(slid.map_or(last, |slid| slid as u8))
    });
    let estimate = map.estimate(&detailed_rows(cx.state, first..=last));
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
    ui.horizontal(|ui| {
        let compute =
            widgets::toggle(ui, &t!("rows-compute"), estimate.is_some(), estimate.is_some());
        let clear =
            ui.add_enabled(map.top_row() > AUTOMATIC_ROWS, egui::Button::new(t!("rows-clear")));
        if compute.clicked() || clear.clicked() {
            cx.act(if compute.clicked() {
                ExploreAction::RequestRows(first..=last)
            } else {
                ExploreAction::ClearRows
            });
            ui.close();
        }
    });
}

/// The progress of the rows that were asked for.
pub fn request(ui: &mut Ui, cx: &mut ViewContext<'_>, map: Map<'_>) {
    let so_far = match cx.state.status(Lane::Map) {
        Some(Status::Halted(_)) => {
            if cx.state.explore.requested.is_some() && ui.button(t!("cancel")).clicked() {
                cx.act(ExploreAction::CancelRows);
            }
            status(ui, cx, Lane::Map);
            return;
        }
        Some(Status::Running { progress, .. }) => Some(progress),
        None => None,
    };
    let Some(RowRequest { rows, is_paused: paused }) = cx.state.explore.requested.clone() else {
        return;
    };
    if ui.button(if paused { t!("resume") } else { t!("pause") }).clicked() {
        cx.act(ExploreAction::PauseRows(!paused));
    }
    if ui.button(STOP.label()).clicked() {
        cx.act(ExploreAction::CancelRows);
    }
    let (done, estimate) = map.estimate(&rows).unwrap_or_default();
    widgets::progress(ui, done);
    muted(ui, rows_name(*rows.maxes.start(), *rows.maxes.end()));
    // Once the job has a pace of its own, that is the better guess.
    let own = so_far.filter(|so_far| so_far.fraction > 0.1).and_then(|so_far| so_far.time_left);
    muted(ui, wording::time_left(own.or(estimate)));
}
