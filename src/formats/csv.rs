//! Cells as the CSV of the `sweep` command.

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
    let more = if detail == Detail::Length { ",length,winning_openings" } else { "" };
    writeln!(out, "max,total,winner{more}")?;
    for cell in cells {
        write!(out, "{},{},{}", cell.rules.max(), cell.rules.total(), cell.winner)?;
        if detail == Detail::Length {
            write!(out, ",{},{}", joined(cell.length, ""), joined(cell.winning_openings, " "))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
