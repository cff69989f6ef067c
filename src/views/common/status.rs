//! What to show in place of an answer that is not there.

use std::time::Duration;

use egui::{Label, RichText, Ui};

use super::{
    command::{RETRY, STOP},
    context::UiContext,
};
use crate::{
    text::{t, wording},
    widgets::{self, muted, theme::Palette},
    work::{AnyQuestion, Fit, Halt, Lane, Need, Status},
};

/// Quicker work shows no progress, which would only flash.
const PATIENCE: Duration = Duration::from_millis(150);

/// Adds to a row a lane's progress and Stop, or why it has halted and a way to go on. Returns
/// whether there was anything to say.
pub fn status(ui: &mut Ui, cx: &mut UiContext<'_>, lane: Lane) -> bool {
    match cx.session.status(lane) {
        None => return false,
        Some(Status::Running { age, .. }) if age < PATIENCE => {
            ui.request_repaint_after(PATIENCE.saturating_sub(age));
            return false;
        }
        Some(Status::Running { progress, .. }) => {
            cx.button(ui, STOP);
            widgets::progress(ui, progress.fraction);
            muted(ui, cx.session.question(lane).map(AnyQuestion::doing).unwrap_or_default());
            muted(ui, wording::time_left(progress.time_left));
            ui.request_repaint_after(Duration::from_millis(100));
        }
        Some(Status::Halted(&Halt::Costly(need))) => offer(ui, cx, lane, need),
        Some(Status::Halted(Halt::Stopped)) => {
            cx.button(ui, RETRY);
            muted(ui, t!("error-stopped"));
        }
        Some(Status::Halted(Halt::Failed(failure))) => {
            cx.button(ui, RETRY);
            let reason = RichText::new(failure.to_string()).color(Palette::of(ui).error);
            ui.add(Label::new(reason).truncate());
        }
    }
    true
}

/// The [`status`] of a view that looks for cards too, which have a lane of their own.
pub fn work_status(ui: &mut Ui, cx: &mut UiContext<'_>) -> bool {
    status(ui, cx, Lane::Table) || status(ui, cx, Lane::Search)
}

/// What the work would take, and a button to go ahead if this machine can.
fn offer(ui: &mut Ui, cx: &mut UiContext<'_>, lane: Lane, need: Need) {
    let memory = wording::memory(need.bytes);
    let rows = lane == Lane::Map;
    let label = match need.fit {
        Fit::Budget => t!("need-solve"),
        Fit::Machine => t!("need-allow", memory),
        Fit::Nothing(available) => {
            cx.button(ui, RETRY);
            let available = wording::memory(available);
            widgets::note(ui, t!("need-too-much", rows, memory, available));
            return;
        }
    };
    if widgets::toggle(ui, &label, true, true).clicked() {
        cx.change(move |session| session.allow(lane));
    }
    let cost = match cx.session.time_for(need) {
        Some(time) => t!("need-time", time = wording::duration(time), memory),
        None => t!("need-memory", rows, memory),
    };
    widgets::note(ui, if need.fit == Fit::Machine { t!("need-over", cost) } else { cost });
}
