//! Work on a thread of its own.
//!
//! Each job owns its channel and its stop flag. Dropping the handle stops the work and closes the
//! channel, so nothing more is taken from it.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
    time::Instant,
};

use super::Failure;
use crate::{
    solver::{Budget, Control},
    text::Language,
};

/// Starts jobs that share one memory budget.
#[derive(Clone)]
pub struct Spawner {
    pub(super) budget: Budget,
    pub(super) wake: Arc<dyn Fn() + Send + Sync>,
}

/// A handle on work that sends any number of `T`.
pub struct Job<T> {
    pub(super) control: Control,
    pub(super) started: Instant,
    /// The values, and then `None` or a failure.
    messages: Receiver<Result<Option<T>, Failure>>,
}

impl Spawner {
    /// `wake` is called, on a job's thread, whenever that job has news.
    pub fn new(budget: Budget, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { budget, wake: Arc::new(wake) }
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    /// Runs `work` on a new thread, giving it a function that sends a value.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Control, &(dyn Fn(T) + Sync)) -> Result<(), Failure> + Send + 'static,
    ) -> Job<T> {
        let (control, wake) = (Control::with_budget(self.budget.clone()), self.wake.clone());
        let (sender, messages) = mpsc::channel();
        let send = move |message| sender.send(message).map_or((), |()| wake());
        let (theirs, refuse) = (control.clone(), send.clone());
        let language = Language::current();
        let spawned = thread::Builder::new().name("job".to_owned()).spawn(move || {
            language.adopt();
            // Frames come before solving. Rayon's threads start from a job, and inherit this. Other
            // systems favour the window's thread by themselves.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
            let run = AssertUnwindSafe(|| work(&theirs, &|value| send(Ok(Some(value)))));
            send(panic::catch_unwind(run).unwrap_or(Err(Failure::Panic)).map(|()| None));
        });
        if let Err(error) = spawned {
            refuse(Err(Failure::Thread(error.to_string())));
        }
        Job { control, started: Instant::now(), messages }
    }
}

impl<T> Job<T> {
    /// Hands over what was sent since the last look, and tells how the work has ended if it has.
    pub fn poll(&self, mut take: impl FnMut(T)) -> Option<Result<(), Failure>> {
        self.messages.try_iter().find_map(|message| {
            match message.map(|value| value.map(&mut take)) {
                Ok(Some(())) => None,
                end => Some(end.map(drop)),
            }
        })
    }

    /// Waits for the work to end, and returns its failure if it has one.
    pub fn finish(self) -> Option<Failure> {
        self.messages.iter().find_map(Result::err)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.stop();
    }
}
