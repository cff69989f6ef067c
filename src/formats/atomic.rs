use std::{
    fs,
    io::{self, BufWriter, ErrorKind, Write},
    path::Path,
};

use crate::text::t;

/// How a file that is still being written begins its name.
const DRAFT: &str = ".can-i-win-draft-";

/// Writes a whole file, or leaves the one that is there as it was.
///
/// # Errors
/// If the path is not that of a writable, ordinary file, or if writing fails.
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // Through a link, it is the linked file that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&path).ok();
    match &existing {
        Some(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Some(found) if !found.is_file() => {
            return Err(io::Error::other(t!("cause-not-ordinary")));
        }
        Some(found) if found.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, t!("cause-read-only")));
        }
        _ => {}
    }
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder =
        folder.ok_or_else(|| io::Error::new(ErrorKind::NotFound, t!("cause-no-folder")))?;
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT)
        .make_in(folder, |path| fs::File::create_new(path))?;
    // The lock ends with the process, and so tells a live draft from a stale one.
    let _ = draft.as_file().lock();
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    let mut out = BufWriter::new(draft.as_file_mut());
    write(&mut out)?;
    out.into_inner()?.sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Removes the drafts that a killed process has left in a folder.
pub fn remove_stale_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT)
            && entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_draft && fs::File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            let _ = fs::remove_file(entry.path());
        }
    }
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
