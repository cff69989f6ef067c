//! The cache of slow rows, format 1: a text file for each row, so that damage costs one row at most.
//!
//! ```text
//! can-i-win row, format 1, max 25     the version is in the file's name too
//! 26 00000000 2                       total, winning openings as a mask, length or "-"
//! crc32 5d1c8e0a                      of every byte before this line
//! ```

use std::{
    collections::BTreeMap,
    fmt::Write,
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::atomic::{read_if_there, replace_file};
use crate::{
    analysis::Cell,
    game::{Pool, Rules, limits},
};

/// A max, and whether reaching the total loses. Rows with reuse are too quick to save.
pub type Row = (u8, bool);

pub fn all() -> impl Iterator<Item = Row> {
    (1..=limits::MAX).flat_map(|max| [(max, false), (max, true)])
}

fn path(folder: &Path, (max, misere): Row) -> PathBuf {
    folder.join(format!("row-{max}{}.v1.txt", if misere { "-misere" } else { "" }))
}

fn heading((max, misere): Row) -> String {
    format!("can-i-win row, format 1, max {max}{}\n", if misere { ", misere" } else { "" })
}

fn seal(body: &str) -> String {
    format!("crc32 {:08x}\n", crc32fast::hash(body.as_bytes()))
}

/// The cells saved for one row. A file that is missing or damaged in any way gives none.
///
/// # Errors
/// If the file is there and cannot be opened.
pub fn load(folder: &Path, row: Row) -> io::Result<Vec<Cell>> {
    let cell = |line: &str| {
        let [total, openings, length] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let rules = Rules::new(row.0, total.parse().ok()?)
            .ok()
            .map(|rules| rules.with_misere(row.1))
            .filter(|rules| rules.foregone().is_none())?;
        let length = if length == "-" { None } else { Some(length.parse().ok()?) };
        Some(Cell::new(rules, Pool(u64::from_str_radix(openings, 16).ok()?), length))
    };
    let read = |bytes| {
        let text = String::from_utf8(bytes).ok()?;
        let (body, last_line) = text.split_at(text.rfind("crc32 ")?);
        let lines = body.strip_prefix(&heading(row)).filter(|_| last_line == seal(body))?;
        lines.lines().map(cell).collect::<Option<Vec<Cell>>>()
    };
    Ok(read_if_there(&path(folder, row))?.and_then(read).unwrap_or_default())
}

/// Adds cells to a row's file, keeping those that are there, perhaps from another window.
///
/// # Errors
/// If the file cannot be read or replaced; it is then as it was.
pub fn add(folder: &Path, row: Row, cells: &[Cell]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // The lock makes two windows take turns. Where there is none, a race can only lose cells.
    let lock = fs::File::create(folder.join("lock"));
    let _ = lock.as_ref().map(fs::File::lock);
    let mut by_total: BTreeMap<i64, Cell> = BTreeMap::new();
    for &cell in load(folder, row)?.iter().chain(cells) {
        let kept = by_total.entry(cell.rules.total()).or_insert(cell);
        kept.length = kept.length.or(cell.length);
    }
    let mut body = heading(row);
    for (total, cell) in by_total {
        let length = cell.length.map_or("-".to_owned(), |length| length.to_string());
        let _ = writeln!(body, "{total} {:08x} {length}", cell.winning_openings.0);
    }
    replace_file(&path(folder, row), |out| write!(out, "{body}{}", seal(&body)))
}

pub(crate) fn clear(folder: &Path) -> io::Result<()> {
    all().try_for_each(|row| match fs::remove_file(path(folder, row)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    })
}
