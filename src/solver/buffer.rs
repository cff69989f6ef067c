use std::{thread, time::Duration};

use memmap2::MmapMut;

use super::{Budget, Control, SolveError, budget::Claim};

/// Zeroed memory within a budget. It is mapped, not allocated, so that asking can fail cleanly,
/// untouched pages cost nothing, and dropping it returns it to the system at once.
pub(super) struct Buffer {
    pub bytes: MmapMut,
    _claim: Claim,
}

impl Buffer {
    pub fn new(len: usize, control: &Control) -> Result<Self, SolveError> {
        let wanted = len as u64;
        control.budget.afford(wanted)?;
        let claim = wait_for_room(wanted, control)?;
        let bytes = MmapMut::map_anon(len).map_err(|_| SolveError::OutOfMemory(wanted))?;
        // Only a hint: without huge pages the work is slower and just as right.
        #[cfg(target_os = "linux")]
        let _ = bytes.advise(memmap2::Advice::HugePage);
        Ok(Self { bytes, _claim: claim })
    }
}

/// A share of a budget, for work that holds several pieces of memory at once.
pub struct Reservation {
    /// It stops with the control that the share was taken from, and its budget is the share.
    pub control: Control,
    _claim: Claim,
}

impl Reservation {
    pub fn new(bytes: u64, control: &Control) -> Result<Self, SolveError> {
        control.budget.afford(bytes)?;
        let claim = wait_for_room(bytes, control)?;
        let mut control = control.part();
        control.budget = Budget::new(bytes);
        Ok(Self { control, _claim: claim })
    }
}

/// Waits, if it must, for other work to give memory back. The wait cannot be circular: work holds
/// one buffer or reservation at a time, none outlives a call of the public API, and no wait happens
/// on one of rayon's threads, which the holder may need.
fn wait_for_room(bytes: u64, control: &Control) -> Result<Claim, SolveError> {
    if rayon::current_thread_index().is_some() {
        return Ok(control.budget.overdraw(bytes));
    }
    loop {
        if let Some(claim) = control.budget.claim(bytes) {
            return Ok(claim);
        }
        control.check()?;
        thread::sleep(Duration::from_millis(2));
    }
}
