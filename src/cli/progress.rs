//! A progress bar for long work, drawn only on a terminal.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    solver::Control,
    text::{Language, wording},
};

const STEPS: u64 = 1000;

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
            let style = ProgressStyle::with_template("{prefix} {bar:32} {percent:>3}% {msg}");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            let mut bar = None;
            while ended.recv_timeout(Duration::from_millis(150)) == Err(RecvTimeoutError::Timeout) {
                let bar = bar.get_or_insert_with(|| {
                    ProgressBar::new(STEPS).with_style(style.clone()).with_prefix(label.clone())
                });
                let progress = control.progress();
                bar.set_position((progress.fraction * STEPS as f32) as u64);
                bar.set_message(wording::time_left(progress.time_left));
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        let _running = running;
        work()
    })
}
