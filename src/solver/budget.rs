use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicU64, Ordering::SeqCst},
};

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::SolveError;

/// A bound on the memory that all the work sharing it may hold at once.
///
/// The default is one budget for the whole process: the smaller of 2 GiB and half of the memory
/// that is available when it is first used.
///
/// Work that does not fit beside other work waits for it. On one of rayon's threads it goes ahead
/// instead, since the other work may be waiting for that thread.
#[derive(Clone, Debug)]
pub struct Budget {
    limit_bytes: u64,
    held_bytes: Arc<AtomicU64>,
}

impl Budget {
    /// A budget of this many bytes.
    #[must_use]
    pub fn new(limit_bytes: u64) -> Self {
        Self { limit_bytes, held_bytes: Arc::default() }
    }

    /// The bytes held right now.
    #[must_use]
    pub fn held_bytes(&self) -> u64 {
        self.held_bytes.load(SeqCst)
    }

    /// Refuses more memory than the whole budget.
    pub(crate) fn afford(&self, bytes: u64) -> Result<(), SolveError> {
        if bytes > self.limit_bytes { Err(self.refusal(bytes)) } else { Ok(()) }
    }

    /// Makes room for this many bytes. What is held stays counted.
    pub(crate) fn raise_to(&mut self, bytes: u64) {
        self.limit_bytes = self.limit_bytes.max(bytes);
    }

    pub(crate) fn refusal(&self, bytes: u64) -> SolveError {
        SolveError::OverBudget(bytes, self.limit_bytes)
    }

    /// Counts bytes against the budget if they fit beside what is held, or if told to `overdraw`.
    pub(super) fn claim(&self, bytes: u64, overdraw: bool) -> Option<Claim> {
        let fits =
            |held: u64| Some(held + bytes).filter(|&all| all <= self.limit_bytes || overdraw);
        self.held_bytes.fetch_update(SeqCst, SeqCst, fits).ok().map(|_| Claim(self.clone(), bytes))
    }
}

impl Default for Budget {
    fn default() -> Self {
        static SHARED: LazyLock<Budget> = LazyLock::new(|| {
            Budget::new(available_bytes().map_or(2 << 30, |available| (available / 2).min(2 << 30)))
        });
        SHARED.clone()
    }
}

/// The memory that this process could have now, within its control group's limit. Some platforms
/// cannot tell.
pub(crate) fn available_bytes() -> Option<u64> {
    let (mut system, this) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory();
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[this]),
        false,
        ProcessRefreshKind::nothing().without_tasks(),
    );
    let group =
        system.process(this).and_then(Process::cgroup_limits).or_else(|| system.cgroup_limits());
    Some(system.available_memory().min(group.map_or(u64::MAX, |group| group.total_memory)))
        .filter(|&bytes| bytes > 0)
}

/// Bytes counted against a budget until this is dropped.
pub(super) struct Claim(Budget, u64);

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.held_bytes.fetch_sub(self.1, SeqCst);
    }
}
