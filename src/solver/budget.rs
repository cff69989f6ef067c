use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicU64, Ordering::SeqCst},
};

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
        let limit = self.limit_bytes;
        if bytes > limit { Err(SolveError::OverBudget(bytes, limit)) } else { Ok(()) }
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
            // A platform that cannot tell reports 0, and then only the cap applies.
            let available = sysinfo::System::new().ok().map_or(0, |mut system| {
                system.refresh_memory();
                let container = system.cgroup_limits().map_or(u64::MAX, |cap| cap.total_memory);
                system.available_memory().min(container)
            });
            Budget::new(if available == 0 { 2 << 30 } else { (available / 2).min(2 << 30) })
        });
        SHARED.clone()
    }
}

/// Bytes counted against a budget until this is dropped.
pub(super) struct Claim(Budget, u64);

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.held_bytes.fetch_sub(self.1, SeqCst);
    }
}
