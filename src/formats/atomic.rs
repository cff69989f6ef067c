use std::{
    fs,
    io::{self, BufWriter, ErrorKind, Write},
    path::Path,
};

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
            return Err(io::Error::other("it is not an ordinary file"));
        }
        Some(found) if found.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder =
        folder.ok_or_else(|| io::Error::new(ErrorKind::NotFound, "its folder does not exist"))?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    let mut out = BufWriter::new(draft.as_file_mut());
    write(&mut out)?;
    out.into_inner()?.sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
