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
    formats::Cause,
    solver::{Budget, Control, Progress},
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
    messages: Receiver<Message<T>>,
}

/// A job sends any number of values, and then how it has ended.
enum Message<T> {
    Value(T),
    End(Result<(), Failure>),
}

impl Spawner {
    /// `wake` is called, on a job's thread, whenever that job has news.
    pub fn new(budget: Budget, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { budget, wake: Arc::new(wake) }
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    /// Runs `work` on a new thread, giving it a function that sends a value.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Control, &(dyn Fn(T) + Sync)) -> Result<(), Failure> + Send + 'static,
    ) -> Job<T> {
        let control = Control::with_budget(self.budget.clone());
        let (sender, messages) = mpsc::channel();
        let wake = self.wake.clone();
        let send = move |message| {
            if sender.send(message).is_ok() {
                wake();
            }
        };
        let run = {
            let control = control.clone();
            let send = send.clone();
            let language = Language::current();
            move || {
                language.adopt();
                lower_priority();
                let send_value = |value| send(Message::Value(value));
                let end = panic::catch_unwind(AssertUnwindSafe(|| work(&control, &send_value)));
                send(Message::End(end.unwrap_or(Err(Failure::Panic))));
            }
        };
        if let Err(error) = thread::Builder::new().name("job".to_owned()).spawn(run) {
            send(Message::End(Err(Failure::Thread(Cause::other(&error)))));
        }
        Job { control, started: Instant::now(), messages }
    }
}

/// Lets frames come before solving. Rayon's threads start from a job, and inherit its priority. Systems
/// other than Linux favour the window's thread by themselves.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

impl<T> Job<T> {
    /// Hands over what was sent since the last look, and tells how the work has ended if it has.
    pub fn poll(&self, mut take: impl FnMut(T)) -> Option<Result<(), Failure>> {
        for message in self.messages.try_iter() {
            match message {
                Message::Value(value) => take(value),
                Message::End(end) => return Some(end),
            }
        }
        None
    }

    pub fn progress(&self) -> Progress {
        self.control.progress()
    }

    /// Waits for the work to end, and returns its failure if it has one.
    pub fn finish(self) -> Option<Failure> {
        for message in &self.messages {
            if let Message::End(Err(failure)) = message {
                return Some(failure);
            }
        }
        None
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.stop();
    }
}
