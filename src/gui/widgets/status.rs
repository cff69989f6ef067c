//! What to show in place of an answer that is not there.

use std::time::Duration;

use egui::{Label, Rect, RichText, Role, Sense, Ui, vec2};

use super::{describe, muted};
use crate::{
    gui::{Command, cx::Cx, theme::Palette},
    solver::SolveError,
    text::wording,
    work::job::{Job, Status},
};

/// Quicker work shows no progress, which would only flash.
const PATIENCE: Duration = Duration::from_millis(150);

/// Adds to a row a job's progress and Stop, or why it ended and a way to try again. Returns
/// whether there was anything to say.
pub fn status<T>(ui: &mut Ui, cx: &mut Cx<'_>, job: Option<&Job<T>>, doing: &str) -> bool {
    let Some(job) = job else { return false };
    match job.status() {
        Status::Done => return false,
        Status::Running if job.age() < PATIENCE => {
            ui.request_repaint_after(PATIENCE.saturating_sub(job.age()));
            return false;
        }
        Status::Running => {
            let so_far = job.progress();
            cx.button(ui, Command::Stop);
            progress(ui, so_far.fraction);
            muted(ui, doing);
            muted(ui, so_far.time_left.map(wording::time_left).unwrap_or_default());
            ui.request_repaint_after(Duration::from_millis(100));
        }
        Status::Stopped => {
            cx.button(ui, Command::Retry);
            muted(ui, SolveError::Stopped.to_string());
        }
        Status::Failed(error) => {
            cx.button(ui, Command::Retry);
            ui.add(Label::new(RichText::new(error).color(Palette::of(ui).error)).truncate());
        }
    }
    true
}

pub fn progress(ui: &mut Ui, fraction: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(110.0, 6.0), Sense::hover());
    describe(&response, Role::ProgressIndicator, || format!("{:.0}% done", fraction * 100.0));
    let palette = Palette::of(ui);
    ui.painter().rect_filled(rect, 3.0, palette.wash);
    ui.painter().rect_filled(
        Rect::from_min_size(rect.min, vec2(rect.width() * fraction, 6.0)),
        3.0,
        palette.ink,
    );
}
