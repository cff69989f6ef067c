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

    /// How many pieces of work of this size fit.
    pub(crate) fn room_for(&self, bytes: u64) -> usize {
        (self.limit_bytes / bytes) as usize
    }

    /// Makes room for this many bytes. What is held stays counted.
    pub(crate) fn raise_to(&mut self, bytes: u64) {
        self.limit_bytes = self.limit_bytes.max(bytes);
    }

    pub(crate) fn refusal(&self, bytes: u64) -> SolveError {
        SolveError::OverBudget(bytes, self.limit_bytes)
    }

    /// Counts bytes against the budget, if they fit beside what is held.
    pub(super) fn claim(&self, bytes: u64) -> Option<Claim> {
        let add_if_it_fits = |held| (held + bytes <= self.limit_bytes).then_some(held + bytes);
        self.held_bytes.fetch_update(SeqCst, SeqCst, add_if_it_fits).ok()?;
        Some(Claim { budget: self.clone(), bytes })
    }

    /// Counts bytes against the budget, even if that takes it past its limit.
    pub(super) fn overdraw(&self, bytes: u64) -> Claim {
        self.held_bytes.fetch_add(bytes, SeqCst);
        Claim { budget: self.clone(), bytes }
    }
}

impl Default for Budget {
    fn default() -> Self {
        const MOST_BYTES: u64 = 2 << 30;
        static SHARED: LazyLock<Budget> = LazyLock::new(|| match available_bytes() {
            Some(available) => Budget::new(MOST_BYTES.min(available / 2)),
            None => Budget::new(MOST_BYTES),
        });
        SHARED.clone()
    }
}

/// The memory that this process could have now, within its control group's limit. Some platforms
/// cannot tell.
pub(crate) fn available_bytes() -> Option<u64> {
    let mut system = System::new().ok()?;
    let pid = sysinfo::get_current_pid().ok()?;
    system.refresh_memory();
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[pid]),
        false,
        ProcessRefreshKind::nothing().without_tasks(),
    );
    // On macOS, sysinfo counts as available the memory that other programs are using.
    let mut bytes = if cfg!(target_os = "macos") {
        system.total_memory().saturating_sub(system.used_memory())
    } else {
        system.available_memory()
    };
    let own_group = system.process(pid).and_then(Process::cgroup_limits);
    if let Some(group) = own_group.or_else(|| system.cgroup_limits()) {
        bytes = bytes.min(group.total_memory);
    }
    (bytes > 0).then_some(bytes)
}

/// Bytes counted against a budget until this is dropped.
pub(super) struct Claim {
    budget: Budget,
    bytes: u64,
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.budget.held_bytes.fetch_sub(self.bytes, SeqCst);
    }
}
