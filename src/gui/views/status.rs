//! What to show in place of an answer that is not there.

use std::time::Duration;

use egui::{Label, RichText, Ui};

use crate::{
    gui::{
        cx::Cx,
        theme::Palette,
        widgets::{self, muted},
    },
    state::Command,
    text::{t, wording},
    work::{Halt, Lane, Question, Status},
};

/// Quicker work shows no progress, which would only flash.
const PATIENCE: Duration = Duration::from_millis(150);

/// Adds to a row a lane's progress and Stop, or why it has halted and a way to go on. Returns
/// whether there was anything to say.
pub fn status(ui: &mut Ui, cx: &mut Cx<'_>, lane: Lane) -> bool {
    match cx.state.status(lane) {
        None => return false,
        Some(Status::Running { age, .. }) if age < PATIENCE => {
            ui.request_repaint_after(PATIENCE.saturating_sub(age));
            return false;
        }
        Some(Status::Running { question, progress, .. }) => {
            cx.button(ui, Command::Stop);
            widgets::progress(ui, progress.fraction);
            muted(ui, doing(question));
            muted(ui, wording::time_left(progress.time_left));
            ui.request_repaint_after(Duration::from_millis(100));
        }
        Some(Status::Halted(Halt::Stopped)) => {
            cx.button(ui, Command::Retry);
            muted(ui, t!("error-stopped"));
        }
        Some(Status::Halted(Halt::Failed(failure))) => {
            cx.button(ui, Command::Retry);
            ui.add(
                Label::new(RichText::new(failure.to_string()).color(Palette::of(ui).error))
                    .truncate(),
            );
        }
    }
    true
}

fn doing(question: &Question) -> String {
    match question {
        Question::WinningPicks(_) => t!("doing-winner"),
        Question::Evaluation(_) => t!("doing-lengths"),
        Question::Line(..) => t!("doing-line"),
        Question::Marks(_) => t!("doing-marking"),
        Question::Search(_) => t!("doing-search"),
        Question::Trace(..) => t!("doing-trace"),
        Question::Calls(..) => t!("doing-counts"),
        Question::Rows(_) => t!("doing-sweep"),
    }
}
