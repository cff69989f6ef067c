use crate::game::{InputError, limits, print::grouped};

/// Why there is no answer. A stopped search is one of these, never a loss.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// [`Control::stop`](super::Control::stop) was called.
    #[error("The work was stopped before it had an answer.")]
    Stopped,
    /// The work needs more bytes (the first number) than the whole budget (the second).
    #[error("This needs {} MiB of memory, and the budget is {} MiB.", .0.div_ceil(1 << 20), .1 >> 20)]
    OverBudget(u64, u64),
    /// The system would not give this many bytes.
    #[error("This needs {} MiB of memory, and the system would not give it.", .0.div_ceil(1 << 20))]
    OutOfMemory(u64),
    /// The search makes more calls than a trace can hold.
    #[error(
        "This search makes more than {} calls, the limit for a trace.",
        grouped(limits::TRACE_CALLS)
    )]
    TraceTooLong,
    /// The game is past a limit.
    #[error(transparent)]
    Input(#[from] InputError),
}
