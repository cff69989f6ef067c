//! Cells as the CSV of the `sweep` command, and what every writer of CSV shares.

use std::io::{self, Write};

use crate::{
    analysis::{Cell, Detail},
    game::print::joined,
};

/// A length that is not known is left blank.
///
/// # Errors
/// If writing fails.
pub fn write_cells(out: &mut dyn Write, cells: &[Cell], detail: Detail) -> io::Result<()> {
    let columns: &[&str] = match detail {
        Detail::Winner => &["max", "total", "winner"],
        Detail::Length => &["max", "total", "winner", "length", "winning_openings"],
    };
    write_table(out, columns, |table| {
        for cell in cells {
            let max = cell.rules.max();
            let total = cell.rules.total();
            match detail {
                Detail::Winner => table.serialize((max, total, cell.winner))?,
                Detail::Length => {
                    let openings = joined(cell.winning_openings, " ");
                    table.serialize((max, total, cell.winner, cell.length, openings))?;
                }
            }
        }
        Ok(())
    })
}

/// Each row is a max, its count, and whether all that could count was computed.
///
/// # Errors
/// If writing fails.
pub fn write_counts(
    out: &mut dyn Write,
    counted: &str,
    rows: impl Iterator<Item = (u8, usize, bool)>,
) -> io::Result<()> {
    write_table(out, &["max", counted, "complete"], |table| {
        for row in rows {
            table.serialize(row)?;
        }
        Ok(())
    })
}

/// Writes a header, and then whatever `write_rows` adds.
pub(super) fn write_table(
    out: &mut dyn Write,
    columns: &[&str],
    write_rows: impl FnOnce(&mut csv::Writer<&mut dyn Write>) -> csv::Result<()>,
) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record(columns).map_err(into_io_error)?;
    write_rows(&mut table).map_err(into_io_error)?;
    table.flush()
}

/// The crate's own conversion loses the kind, by which a full disk or a closed pipe is known.
fn into_io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

/// Keeps a spreadsheet from taking text for a formula, even one that splits cells at semicolons.
pub(super) fn guard_against_formulas(text: &str) -> String {
    let mut guarded = String::new();
    for part in text.split_inclusive([';', '\t', '\r', '\n']) {
        if part.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            guarded.push('\'');
        }
        guarded.push_str(part);
    }
    guarded
}
