use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use memmap2::MmapMut;

use super::{Control, SolveError};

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

impl Control {
    /// Refuses more memory than the whole budget.
    pub(crate) fn afford(&self, bytes: u64) -> Result<(), SolveError> {
        let limit = self.budget.limit_bytes;
        if bytes > limit { Err(SolveError::OverBudget(bytes, limit)) } else { Ok(()) }
    }
}

/// Bytes counted against a budget until this is dropped.
struct Claim(Budget, u64);

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.held_bytes.fetch_sub(self.1, SeqCst);
    }
}

/// Zeroed memory within a budget. It is mapped, not allocated, so that asking can fail cleanly,
/// untouched pages cost nothing, and dropping it returns it to the system at once.
pub(super) struct Buffer {
    pub bytes: MmapMut,
    _claim: Claim,
}

impl Buffer {
    /// Waits, if it must, for other work to give memory back. Work holds one buffer at a time,
    /// and never waits on a thread that the holder may need, so the wait cannot be circular.
    pub fn new(len: usize, control: &Control) -> Result<Self, SolveError> {
        let (budget, wanted) = (&control.budget, len as u64);
        control.afford(wanted)?;
        let may_wait = rayon::current_thread_index().is_none();
        let fits =
            |held: u64| Some(held + wanted).filter(|&all| all <= budget.limit_bytes || !may_wait);
        while budget.held_bytes.fetch_update(SeqCst, SeqCst, fits).is_err() {
            control.check()?;
            thread::sleep(Duration::from_millis(2));
        }
        let claim = Claim(budget.clone(), wanted);
        let bytes = MmapMut::map_anon(len).map_err(|_| SolveError::OutOfMemory(wanted))?;
        // Only a hint: without huge pages the work is slower and just as right.
        #[cfg(target_os = "linux")]
        let _ = bytes.advise(memmap2::Advice::HugePage);
        Ok(Self { bytes, _claim: claim })
    }
}
