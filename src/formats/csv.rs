//! Cells as the CSV of the `sweep` command, and what every writer of CSV shares.

use std::io::{self, Write};

use crate::{
    analysis::{
        Detail, ShortRule,
        difficulty::{Cases, Difficulty, Explanation, RatedCell, Topic},
    },
    game::print::joined,
};

/// A column that takes a search of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    Calls,
    Cases,
    Strategy,
}

impl Column {
    pub fn topic(self) -> Topic {
        match self {
            Self::Calls => Topic::Calls,
            Self::Cases => Topic::Cases,
            Self::Strategy => Topic::Strategy,
        }
    }

    fn value(self, difficulty: Difficulty) -> String {
        match (self, difficulty) {
            (Self::Calls, Difficulty { calls: Some(calls), .. }) => calls.to_string(),
            (Self::Cases, Difficulty { cases: Some(Cases::Found(cases)), .. }) => cases.to_string(),
            (Self::Strategy, _) => strategy_word(difficulty.explanation).to_owned(),
            _ => String::new(),
        }
    }
}

fn strategy_word(explanation: Option<Explanation>) -> &'static str {
    match explanation {
        Some(Explanation::Rule(ShortRule::Finish)) => "finish",
        Some(Explanation::Rule(_)) => "rule",
        Some(Explanation::Card) => "card",
        Some(Explanation::NoneFound) => "none",
        Some(Explanation::NoRule | Explanation::PastLimit) | None => "",
    }
}

/// A value that is not known is left blank.
///
/// # Errors
/// If writing fails.
pub fn write_cells(
    out: &mut dyn Write,
    games: &[RatedCell],
    detail: Detail,
    more: &[Column],
) -> io::Result<()> {
    let mut columns = vec!["max", "total", "winner"];
    if detail == Detail::Length {
        columns.extend(["length", "winning_openings"]);
    }
    columns.extend(more.iter().map(<&str>::from));
    write_table(out, &columns, |table| {
        for RatedCell { cell, difficulty } in games {
            let max = cell.rules.max();
            let total = cell.rules.total();
            let more: Vec<String> = more.iter().map(|column| column.value(*difficulty)).collect();
            match detail {
                Detail::Winner => table.serialize((max, total, cell.winner, more))?,
                Detail::Length => {
                    let openings = joined(cell.winning_openings, " ");
                    table.serialize((max, total, cell.winner, cell.length, openings, more))?;
                }
            }
        }
        Ok(())
    })
}

/// How many games of one max are of some kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowCount {
    pub max: u8,
    /// In the whole row, however little of it is in sight.
    pub count: usize,
    /// How many games it is counted among.
    pub games: usize,
    /// Whether every game that could count is computed.
    pub is_complete: bool,
}

/// A row with nothing to count has a blank.
///
/// # Errors
/// If writing fails.
pub fn write_counts(out: &mut dyn Write, counted: &str, rows: &[RowCount]) -> io::Result<()> {
    write_table(out, &["max", counted, "complete", "of"], |table| {
        for row in rows {
            let count = if row.games > 0 { Some(row.count) } else { None };
            table.serialize((row.max, count, row.is_complete, row.games))?;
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
