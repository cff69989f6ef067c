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

use super::atomic::{read_if_there, replace_file, take_turn};
use crate::{
    analysis::Cell,
    game::{Pool, Rules, limits},
};

/// Which row of which map. Rows with reuse are too quick to save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowId {
    pub max: u8,
    pub misere: bool,
}

impl RowId {
    /// The row that a game belongs to.
    pub fn of(rules: Rules) -> Self {
        Self { max: rules.max(), misere: rules.misere() }
    }

    /// The game of a line in the row's file, if it is one that somebody wins by playing.
    pub(super) fn game(self, total: &str) -> Option<Rules> {
        let rules = Rules::new(self.max, total.parse().ok()?).ok()?.with_misere(self.misere);
        if rules.foregone().is_some() { None } else { Some(rules) }
    }
}

/// One of a row's files: its cells, or its studies.
#[derive(Clone, Copy)]
pub(super) struct RowFile {
    pub kind: &'static str,
    pub row: RowId,
}

pub(super) const CELLS: &str = "row";
pub(super) const DIFFICULTIES: &str = "study";

impl RowFile {
    fn path(self, folder: &Path) -> PathBuf {
        let variant = if self.row.misere { "-misere" } else { "" };
        folder.join(format!("{}-{}{variant}.v1.txt", self.kind, self.row.max))
    }

    fn heading(self) -> String {
        let variant = if self.row.misere { ", misere" } else { "" };
        format!("can-i-win {}, format 1, max {}{variant}\n", self.kind, self.row.max)
    }

    /// What its lines hold. A file that is missing or damaged in any way gives nothing.
    pub fn read<T>(
        self,
        folder: &Path,
        parse_line: fn(&str, RowId) -> Option<T>,
    ) -> io::Result<Vec<T>> {
        let Some(bytes) = read_if_there(&self.path(folder))? else { return Ok(Vec::new()) };
        Ok(self.parse(&bytes, parse_line).unwrap_or_default())
    }

    fn parse<T>(self, bytes: &[u8], parse_line: fn(&str, RowId) -> Option<T>) -> Option<Vec<T>> {
        let text = str::from_utf8(bytes).ok()?;
        let (body, last_line) = text.split_at(text.rfind("crc32 ")?);
        if last_line != checksum_line(body) {
            return None;
        }
        let lines = body.strip_prefix(&self.heading())?.lines();
        lines.map(|line| parse_line(line, self.row)).collect()
    }

    pub fn write(self, folder: &Path, lines: &str) -> io::Result<()> {
        let body = self.heading() + lines;
        replace_file(&self.path(folder), |out| write!(out, "{body}{}", checksum_line(&body)))
    }
}

pub fn all() -> impl Iterator<Item = RowId> {
    (1..=limits::MAX).flat_map(|max| [false, true].map(|misere| RowId { max, misere }))
}

fn checksum_line(body: &str) -> String {
    format!("crc32 {:08x}\n", crc32fast::hash(body.as_bytes()))
}

/// The cells saved for one row. A file that is missing or damaged in any way gives none.
///
/// # Errors
/// If the file is there and cannot be opened.
pub fn load(folder: &Path, row: RowId) -> io::Result<Vec<Cell>> {
    RowFile { kind: CELLS, row }.read(folder, parse_cell)
}

fn parse_cell(line: &str, row: RowId) -> Option<Cell> {
    let [total, openings, length] = line.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let rules = row.game(total)?;
    let openings = Pool(u64::from_str_radix(openings, 16).ok()?);
    let length = if length == "-" { None } else { Some(length.parse().ok()?) };
    Some(Cell::new(rules, openings, length))
}

/// Adds cells to a row's file, keeping those that are there, perhaps from another window.
///
/// # Errors
/// If the file cannot be read or replaced; it is then as it was.
pub fn add(folder: &Path, row: RowId, cells: &[Cell]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let _turn = take_turn(folder);
    let mut by_total: BTreeMap<i64, Cell> = BTreeMap::new();
    for &cell in load(folder, row)?.iter().chain(cells) {
        let kept = by_total.entry(cell.rules.total()).or_insert(cell);
        kept.length = kept.length.or(cell.length);
    }
    let mut body = String::new();
    for (total, cell) in by_total {
        let Pool(openings) = cell.winning_openings;
        let length = cell.length.map_or("-".to_owned(), |length| length.to_string());
        let _ = writeln!(body, "{total} {openings:08x} {length}");
    }
    RowFile { kind: CELLS, row }.write(folder, &body)
}

pub(crate) fn clear(folder: &Path) -> io::Result<()> {
    for row in all() {
        for kind in [CELLS, DIFFICULTIES] {
            if let Err(error) = fs::remove_file(RowFile { kind, row }.path(folder))
                && error.kind() != ErrorKind::NotFound
            {
                return Err(error);
            }
        }
    }
    Ok(())
}
