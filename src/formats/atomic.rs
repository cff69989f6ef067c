//! Replaces a file in one step: a draft is written beside it, and then takes its name.

use std::{
    fs,
    io::{self, BufWriter, ErrorKind, Write},
    path::Path,
    thread,
    time::Duration,
};

use super::Cause;

/// How a file that is still being written begins its name.
const DRAFT_PREFIX: &str = ".can-i-win-draft-";

/// Writes a whole file, or leaves the one that is there as it was.
///
/// # Errors
/// If the path is not that of a writable, ordinary file, or if writing fails.
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    replace_file_if(path, write, || true)
}

/// [`replace_file`] for a write that can be called off. `is_wanted` is asked at the last moment.
///
/// # Errors
/// The same.
pub fn replace_file_if(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    is_wanted: impl Fn() -> bool,
) -> io::Result<()> {
    // Through a link, it is the linked file that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&path).ok();
    match &existing {
        Some(found) if found.is_dir() => return Err(Cause::Folder.into()),
        Some(found) if !found.is_file() => return Err(Cause::NotOrdinary.into()),
        Some(found) if found.permissions().readonly() => return Err(Cause::ReadOnly.into()),
        _ => {}
    }
    let folder = path.parent().filter(|folder| folder.is_dir()).ok_or(Cause::NoFolder)?;
    // `tempfile`'s own way to create it would leave a new file readable by its owner alone.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| fs::File::create_new(path))?;
    // The lock ends with the process, and so tells a live draft from a stale one.
    let _ = draft.as_file().lock();
    if let Some(found) = existing {
        unless_unsupported(draft.as_file().set_permissions(found.permissions()))?;
    }
    let mut out = BufWriter::new(draft.as_file_mut());
    write(&mut out)?;
    unless_unsupported(out.into_inner()?.sync_all())?;
    if !is_wanted() {
        return Ok(());
    }
    retry_while_in_use(Duration::from_millis(10), || rename(draft.path(), &path))?;
    draft.disable_cleanup(true);
    Ok(())
}

/// A network share may have no permissions and no full sync, and the file is whole without them. Any
/// other failure, such as a full disk, counts.
fn unless_unsupported(result: io::Result<()>) -> io::Result<()> {
    let Err(error) = &result else { return result };
    // CIFS says that it is not permitted. On macOS, ENOTSUP has no kind.
    let kinds = [ErrorKind::Unsupported, ErrorKind::PermissionDenied, ErrorKind::InvalidInput];
    let is_enotsup = cfg!(target_os = "macos") && error.raw_os_error() == Some(45);
    if is_enotsup || kinds.contains(&error.kind()) { Ok(()) } else { result }
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    match fs::rename(from, to) {
        // This is how Windows refuses to replace a file that is open.
        Err(error) if cfg!(windows) && error.kind() == ErrorKind::PermissionDenied => {
            Err(Cause::InUse.into())
        }
        renamed => renamed,
    }
}

/// A virus scanner or an indexer holds each new file for a moment. The pause doubles each time, up to
/// 127 times the first in all.
fn retry_while_in_use(
    mut pause: Duration,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for _ in 0..7 {
        match attempt() {
            Err(error) if Cause::from(&error) == Cause::InUse => thread::sleep(pause),
            done => return done,
        }
        pause *= 2;
    }
    attempt()
}

/// Waits until no other window is changing this folder's files, and keeps them out until the result
/// is dropped. A file system may have no locks, and then the caller goes ahead without one.
pub(super) fn take_turn(folder: &Path) -> Option<fs::File> {
    let file = fs::File::create(folder.join("lock")).ok()?;
    file.lock().ok()?;
    Some(file)
}

/// Removes the drafts that a killed process has left in a folder.
pub fn remove_stale_drafts(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_draft && is_unlocked(&entry.path()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_unlocked(path: &Path) -> bool {
    fs::File::open(path).is_ok_and(|file| file.try_lock().is_ok())
}

/// A file's bytes, or `None` if there is no such file.
pub(super) fn read_if_there(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        read => read.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_share_cannot_do_is_no_failure_and_a_full_disk_is() {
        let is_failure = |kind: ErrorKind| unless_unsupported(Err(kind.into())).is_err();
        assert!(!is_failure(ErrorKind::Unsupported) && !is_failure(ErrorKind::PermissionDenied));
        assert!(is_failure(ErrorKind::StorageFull) && is_failure(ErrorKind::Other));
    }

    #[test]
    fn only_a_file_in_use_is_tried_again_and_not_for_ever() {
        let outcome = |cause: Cause, failures: u32| {
            let mut tries = 0;
            let result = retry_while_in_use(Duration::ZERO, || {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(cause.clone().into()) }
            });
            (result.map_err(|error| error.to_string()), tries)
        };
        assert_eq!(outcome(Cause::InUse, 3), (Ok(()), 4));
        assert_eq!(
            outcome(Cause::InUse, 99),
            (Err("the file is open in another program".into()), 8)
        );
        let (_, tries) = outcome(Cause::Full, 3);
        assert_eq!(tries, 1);
    }
}
