//! One generic background job.
//!
//! Each job owns its channel and its stop flag. Dropping the handle stops the work and closes the
//! channel, so an answer to an earlier question has nowhere to arrive.

use std::{
    error::Error,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use crate::solver::{Budget, Control, Progress};

/// What the work of a job returns. The error is shown to the user.
pub type Outcome = Result<(), Box<dyn Error>>;

/// Starts jobs that share one memory budget.
#[derive(Clone)]
pub struct Spawner {
    budget: Budget,
    wake: Arc<dyn Fn() + Send + Sync>,
}

/// Where a job stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    Done,
    Stopped,
    Failed(String),
}

enum Message<T> {
    Value(T),
    End(Status),
}

/// A handle on work that sends any number of `T`. No method waits.
pub struct Job<T> {
    control: Control,
    messages: Receiver<Message<T>>,
    status: Status,
    started: Instant,
    latest: Option<T>,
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
        work: impl FnOnce(&Control, &(dyn Fn(T) + Sync)) -> Outcome + Send + 'static,
    ) -> Job<T> {
        let control = Control::with_budget(self.budget.clone());
        let (sender, messages) = mpsc::channel();
        let (spawner, theirs) = (self.clone(), control.clone());
        let spawned = thread::Builder::new().name("job".to_owned()).spawn(move || {
            // Frames come before solving. Rayon's threads start from a job, and inherit this. Other
            // systems favour the window's thread by themselves.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
            let send = |message| {
                if sender.send(message).is_ok() {
                    spawner.wake();
                }
            };
            let run = AssertUnwindSafe(|| work(&theirs, &|value| send(Message::Value(value))));
            send(Message::End(match panic::catch_unwind(run) {
                Ok(Ok(())) => Status::Done,
                Ok(Err(error)) => Status::Failed(error.to_string()),
                Err(_) => {
                    Status::Failed("The work failed because of a fault in this program.".to_owned())
                }
            }));
        });
        let status = match spawned {
            Ok(_) => Status::Running,
            Err(error) => {
                Status::Failed(format!("A thread for the work cannot be started: {error}."))
            }
        };
        Job { control, messages, status, started: Instant::now(), latest: None }
    }
}

impl<T> Job<T> {
    /// The values sent since the last look.
    pub fn drain(&mut self) -> Vec<T> {
        let mut values = Vec::new();
        while self.is_running() {
            match self.messages.try_recv() {
                Ok(Message::Value(value)) => values.push(value),
                Ok(Message::End(status)) => self.status = status,
                Err(_) => break,
            }
        }
        values
    }

    /// Takes in the news, keeping only the last value for [`Self::latest`].
    pub fn poll(&mut self) {
        if let Some(value) = self.drain().pop() {
            self.latest = Some(value);
        }
    }

    pub fn latest(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    /// Stops the work. Nothing more is taken from it, even if it has been sent already.
    pub fn stop(&mut self) {
        if self.is_running() {
            self.control.stop();
            self.status = Status::Stopped;
        }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn is_running(&self) -> bool {
        self.status == Status::Running
    }

    /// Whether it was stopped or has failed, so that it could be tried again.
    pub fn is_broken_off(&self) -> bool {
        matches!(self.status, Status::Stopped | Status::Failed(_))
    }

    pub fn progress(&self) -> Progress {
        self.control.progress()
    }

    pub fn age(&self) -> Duration {
        self.started.elapsed()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.stop();
    }
}
