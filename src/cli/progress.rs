//! A progress bar for long work, drawn only on a terminal.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    solver::Control,
    text::{Language, wording},
};

const STEPS: u64 = 1000;
/// The time before the bar appears, and between its updates.
const TICK: Duration = Duration::from_millis(150);

/// Runs `work`. If it lasts, standard error shows the progress that it reports to `control`.
pub fn with_bar<T>(label: String, control: &Control, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (running, ended) = mpsc::channel::<()>();
    let language = Language::current();
    thread::scope(|scope| {
        // Without a thread to spare, the work goes on without a bar.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            language.adopt();
            show_until_ended(label, control, &ended);
        });
        // Dropping this closes the channel, which ends the bar even if the work panics.
        let _running = running;
        work()
    })
}

fn show_until_ended(label: String, control: &Control, ended: &Receiver<()>) {
    let outlasts_a_tick = || ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout);
    if !outlasts_a_tick() {
        return;
    }
    let style = ProgressStyle::with_template("{prefix} {bar:32} {percent:>3}% {msg}")
        .expect("the template is valid");
    let bar = ProgressBar::new(STEPS).with_style(style).with_prefix(label);
    loop {
        let progress = control.progress();
        bar.set_position((progress.fraction * STEPS as f32) as u64);
        bar.set_message(wording::time_left(progress.time_left));
        if !outlasts_a_tick() {
            break;
        }
    }
    bar.finish_and_clear();
}
